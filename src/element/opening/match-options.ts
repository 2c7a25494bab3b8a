import { checkGivenOptions } from '../../games/options.js';
import { SHORT_FORMS } from '../../games/registry.js';
import { freshSeed } from '../../match/dice.js';
import { quote } from '../../match/errors.js';
import type { GameInfo, GameOptions } from '../../match/game.js';
import { withDefaults, type MatchOptions } from '../../match/options.js';
import { isObject } from '../../match/record.js';
import { isUnset, readNames, readNumber, type BoardElement } from '../contracts/attributes.js';
import { choicesFor, shifted } from '../session/choices.js';

/** A game's options may have changed since a visitor chose among them. */
function stillValid(game: GameInfo, chosen: GameOptions = {}): GameOptions {
  try {
    return withDefaults(game, chosen) && chosen;
  } catch {
    return {};
  }
}

function readBag({ options }: BoardElement): GameOptions {
  if (isUnset(options)) return {};
  let bag: unknown = options;
  try {
    if (typeof options === 'string') bag = JSON.parse(options);
  } catch {
    // The refusal below quotes it.
  }
  if (isObject(bag)) return bag;
  throw new Error(`The attribute options must be JSON like {"size": 9}, not ${quote(options)}.`);
}

/** A flag's property is false, and a number's undefined, until the attribute is set. */
function readShortForms(element: BoardElement): GameOptions {
  const given = SHORT_FORMS.map((name) => {
    const value: unknown = Reflect.get(element, name);
    const attribute = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return [name, typeof value === 'boolean' ? value || undefined : readNumber(attribute, value)];
  });
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

/** The game's options, and the position, that the attributes ask for. */
export function readGameOptions(element: BoardElement): GameOptions {
  const position = element.position ? { position: element.position } : {};
  return { ...readShortForms(element), ...readBag(element), ...position };
}

/** The same for a match of `game`. If the attributes name another game, their options are not its. */
export function readMatchOptions(element: BoardElement, game: GameInfo, isNamed: boolean) {
  const all = readGameOptions(element);
  if (isNamed) checkGivenOptions(game, all);
  const fits = ([name]: [string, unknown]) => isNamed || Object.hasOwn(game.options ?? {}, name);
  const { options, clock = element.clock, shift } = choicesFor(element, game);
  const names = readNames(element);
  const seed = isUnset(element.seed) ? undefined : element.seed;
  return {
    ...Object.fromEntries(Object.entries(all).filter(fits)),
    ...stillValid(game, options),
    clock: (!element.readonly && !element.quiz && clock) || undefined,
    seed,
    // Every match of one seed has the same dice, and yet is a match of its own.
    matchId: seed === undefined ? undefined : freshSeed(),
    // A rulesheet's roles are not known yet, and the screen names its players itself.
    names: game.roles.length > 0 || shift ? shifted(names, game.roles.length, shift) : names,
  } satisfies MatchOptions;
}
