import { SHORT_FORMS } from '../../games/registry.js';
import type { GameInfo } from '../../match/game.js';
import type { MatchOptions } from '../../match/options.js';
import { freshSeed } from '../../match/seed.js';
import { isUnset, readNames, type BoardElement } from '../contracts/attributes.js';
import { choicesFor, shifted } from '../session/choices.js';

/** A flag's property is false until its attribute is set. */
const setsOptions = (element: BoardElement) =>
  ['options', 'position', ...SHORT_FORMS].some(
    (name) => (Reflect.get(element, name) ?? false) !== false,
  );

/** What the attributes and the visitor's choices ask of a match. `isNamed`: they name this game. */
export async function readMatchOptions(element: BoardElement, game: GameInfo, isNamed: boolean) {
  const { options, clock = element.clock, shift } = choicesFor(element, game);
  const reader = options || setsOptions(element) ? await import('./game-options.js') : undefined;
  const names = readNames(element);
  return {
    ...reader?.optionsFor(element, game, isNamed, options),
    clock: (!element.readonly && !element.quiz && clock) || undefined,
    seed: isUnset(element.seed) ? undefined : element.seed,
    // Every match of one seed has the same dice, and yet is a match of its own.
    matchId: freshSeed(),
    // A rulesheet's roles are not known yet, and the screen names its players itself.
    names: game.roles.length > 0 || shift ? shifted(names, game.roles.length, shift) : names,
  } satisfies MatchOptions;
}
