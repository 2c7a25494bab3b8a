import { readLevel, type Level } from '../../search/analyst.js';
import { quote } from '../../match/errors.js';
import type { MatchOptions } from '../../match/options.js';
import type { BoardGame } from '../board-game.js';

/** The settings that apply to a running match, checked and with their defaults. */
export interface Settings {
  level: Level;
  automove: boolean;
  pace: number;
  startClock?: number;
  playClock?: number;
  mirrored: boolean;
  names: readonly string[];
}

/** The children that stand in for `src` and for `record`. */
export const GDL_SCRIPT = 'script[type="text/gdl"]';
export const RECORD_SCRIPT = 'script[type="text/plain"], script[type="application/json"]';

const isUnset = (value: unknown) => value === undefined || value === null || value === '';

function readNumber(attribute: string, value: unknown): number | undefined {
  if (isUnset(value)) return undefined;
  const number = Number(value);
  if (Number.isFinite(number) && number >= 0) return number;
  throw new Error(`The attribute ${attribute} must be a number from 0, not ${quote(value)}.`);
}

/** Whether an attribute has the second of its two values. */
function isSecond(attribute: string, value: unknown, words: [string, string]): boolean {
  if (isUnset(value)) return false;
  const index = words.indexOf(String(value).trim().toLowerCase());
  if (index >= 0) return index === 1;
  throw new Error(`The attribute ${attribute} must be ${words.join(' or ')}, not ${quote(value)}.`);
}

function readNames({ names }: BoardGame): string[] {
  const list = typeof names === 'string' ? names.split(',') : (names ?? []);
  return list.map((name) => String(name ?? '').trim());
}

/** A bad value gets its default, and its error is returned. */
export function readSettings(element: BoardGame): { settings: Settings; errors: unknown[] } {
  const errors: unknown[] = [];
  function attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      errors.push(error);
    }
  }
  const { level, automove, direction } = element;
  const manual = () =>
    typeof automove === 'boolean' ? !automove : isSecond('automove', automove, ['on', 'off']);
  const settings = {
    level: attempt(() => readLevel(level || 'expert')) ?? 'expert',
    automove: !attempt(manual),
    pace: attempt(() => readNumber('pace', element.pace)) ?? 1,
    startClock: attempt(() => readNumber('start-clock', element.startClock)),
    playClock: attempt(() => readNumber('play-clock', element.playClock)),
    mirrored: !!attempt(() => isSecond('direction', direction, ['counterclockwise', 'clockwise'])),
    names: attempt(() => readNames(element)) ?? [],
  };
  return { settings, errors };
}

/** How a new match starts. */
export function readMatchOptions(element: BoardGame): MatchOptions {
  return {
    matchLength: readNumber('match-length', element.matchLength),
    games: readNumber('games', element.games),
    jacoby: element.jacoby || undefined,
    position: element.position || undefined,
    seed: isUnset(element.seed) ? undefined : element.seed,
    names: readNames(element),
  };
}

/** Text that is no number stays text, so that the error can quote it. */
export const numberAttribute = {
  fromAttribute(text: string | null): number | string | undefined {
    if (!text?.trim()) return undefined;
    return Number.isNaN(Number(text)) ? text : Number(text);
  },
};

/** Frameworks write `tutor="false"`, and people write `jacoby="off"`. */
export const flagAttribute = {
  fromAttribute: (text: string | null) => text !== null && !/^(false|off)$/i.test(text.trim()),
};

/** A framework hands over a new array with the same items each time that it renders. */
export function listChanged(next: unknown, last: unknown): boolean {
  if (!Array.isArray(next) || !Array.isArray(last)) return next !== last;
  return next.length !== last.length || next.some((item, index) => item !== last[index]);
}
