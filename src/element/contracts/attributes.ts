import type { LitElement } from 'lit';
import { quote } from '../../match/errors.js';
import type { Game, GameOptions } from '../../match/game.js';
import type { Player } from '../../players/player.js';
import { readLevel, type Level } from '../../search/analyst.js';

export type FileContent = string | ArrayBuffer | Uint8Array | Blob;

export type PlayersSetting = string | readonly (string | Player)[];

/** The element as the code beneath it sees it. `BoardGame` says what each attribute means. */
export interface BoardElement extends LitElement {
  game: string | Game;
  src?: string;
  module?: string;
  record?: string;
  step?: number | string;
  options?: string | GameOptions;
  clock?: string;
  controls?: string;
  ticket?: string;
  seed?: string | number;
  position?: string;
  persist?: string;
  room?: string;
  hints: boolean;
  players?: PlayersSetting;
  names?: string | readonly string[];
  level?: Level;
  automove: 'on' | 'off' | boolean;
  startClock?: number;
  playClock?: number;
  pace: number;
  orientation?: string;
  direction?: string;
  readonly: boolean;
  tutor: boolean;
  quiz: boolean;
  analysis: boolean;
  editor: boolean;
  arrows?: string;
  caption?: string;
  theme?: string;
  sound: boolean;
}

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

export const opensRecord = (element: BoardElement): boolean =>
  Boolean(element.record || element.querySelector(RECORD_SCRIPT));

/** Nobody plays on it, and no dice are thrown for it. */
export const isStill = ({ readonly, quiz, room }: BoardElement): boolean =>
  readonly && !quiz && !room;

const CONTROLS = ['undo', 'hint', 'moves', 'resign', 'settings', 'help'] as const;

export type Control = (typeof CONTROLS)[number];

const controlsOf = ({ controls }: BoardElement) =>
  typeof controls === 'string' ? (controls.toLowerCase().match(/[^\s,]+/g) ?? []) : CONTROLS;

export const hasControl = (element: BoardElement, control: Control): boolean =>
  controlsOf(element).some((word) => word === control);

function checkControls(element: BoardElement): void {
  const odd = controlsOf(element).find((word) => !['none', ...CONTROLS].includes(word));
  if (odd)
    throw new Error(`The attribute controls takes ${CONTROLS.join(', ')}, not ${quote(odd)}.`);
}

export const isUnset = (value: unknown) => value === undefined || value === null || value === '';

export function readNumber(attribute: string, value: unknown): number | undefined {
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

export function readNames({ names }: BoardElement): string[] {
  const list = typeof names === 'string' ? names.split(',') : (names ?? []);
  return list.map((name) => String(name ?? '').trim());
}

/** A bad value gets its default, and its error is returned. */
export function readSettings(element: BoardElement): { settings: Settings; errors: unknown[] } {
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
  attempt(() => checkControls(element));
  return { settings, errors };
}

/** Text that is no number stays text, so that the error can quote it. */
export const numberAttribute = {
  fromAttribute(text: string | null): number | string | undefined {
    if (!text?.trim()) return undefined;
    return Number.isNaN(Number(text)) ? text : Number(text);
  },
};

/** Frameworks write `tutor="false"`, and people write `sound="off"`. */
export const flagAttribute = {
  fromAttribute: (text: string | null) => text !== null && !/^(false|off)$/i.test(text.trim()),
};

/** A framework hands over a new array with the same items each time that it renders. */
export function listChanged(next: unknown, last: unknown): boolean {
  if (!Array.isArray(next) || !Array.isArray(last)) return next !== last;
  return next.length !== last.length || next.some((item, index) => item !== last[index]);
}

/** And a new object with the same members. */
export const dataChanged = (next: unknown, last: unknown): boolean =>
  JSON.stringify(next) !== JSON.stringify(last);
