import { checkGivenOptions } from '../../games/options.js';
import { SHORT_FORMS } from '../../games/registry.js';
import { quote } from '../../match/errors.js';
import type { GameInfo, GameOptions } from '../../match/game.js';
import { isObject } from '../../match/record.js';
import { withDefaults } from '../../match/with-defaults.js';
import { isUnset, readNumber, type BoardElement } from '../contracts/attributes.js';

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
export function optionsFor(
  element: BoardElement,
  game: GameInfo,
  isNamed: boolean,
  chosen?: GameOptions,
): GameOptions {
  const all = readGameOptions(element);
  if (isNamed) checkGivenOptions(game, all);
  const fits = ([name]: [string, unknown]) => isNamed || Object.hasOwn(game.options ?? {}, name);
  return { ...Object.fromEntries(Object.entries(all).filter(fits)), ...stillValid(game, chosen) };
}
