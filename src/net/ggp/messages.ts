import { LIST, parseInfix, parseKif, printInfix, printKif } from '../../games/gdl/terms.js';
import type { Term } from '../../games/gdl/terms.js';
import { quote } from '../../match/errors.js';

export type Notation = 'kif' | 'infix';

const KINDS = ['info', 'ping', 'preview', 'start', 'play', 'stop', 'abort'] as const;

/** The first words of a message: enough to answer it, or to hand it to its match. */
export interface Head {
  notation: Notation;
  kind: (typeof KINDS)[number];
  /** Empty in a message that names no match. */
  id: string;
}

/** Seconds. */
export interface Clocks {
  startClock: number;
  playClock: number;
}

export interface Start extends Clocks {
  role: Term;
  /** The rulesheet, as text. */
  rules: string;
}

const KIF_HEAD = /^\(\s*([^\s()]+)\s*([^\s()]*)/;
const INFIX_HEAD = /^(\w+)\s*(?:\(\s*([^\s,()[\]]*)|$)/;
const LONGEST_HEAD = 1000;

/** Looks only at the beginning, so that a large rulesheet is read by its own match's thread. */
export function readHead(message: string): Head {
  const text = message.trimStart().slice(0, LONGEST_HEAD);
  const notation = text.startsWith('(') ? 'kif' : 'infix';
  const [, name = '', id = ''] = (notation === 'kif' ? KIF_HEAD : INFIX_HEAD).exec(text) ?? [];
  const kind = KINDS.find((known) => known === name.toLowerCase());
  if (!kind) throw new Error(`${quote(text)} is none of the messages ${KINDS.join(', ')}.`);
  if (!id && KINDS.indexOf(kind) >= KINDS.indexOf('start')) {
    throw new Error(`The message ${kind} needs a match id.`);
  }
  return { notation, kind, id };
}

export const printTerm = (notation: Notation, term: Term) =>
  notation === 'kif' ? printKif(term) : printInfix(term);

/** The first term of a text. Whatever follows it, such as a taunt, is passed over. */
export function readTerm(notation: Notation, text: string): Term {
  const [first] = (notation === 'kif' ? parseKif : parseInfix)(text);
  if (!first) throw new Error('The text is empty.');
  return first.term;
}

function itemsOf(notation: Notation, list: Term): readonly Term[] | undefined {
  if (typeof list === 'string') return undefined;
  if (notation === 'kif') return list;
  return list[0] === LIST || list[0] === 'ruleset' ? list.slice(1) : undefined;
}

const listOf = (notation: Notation, items: readonly Term[]): Term =>
  notation === 'kif' ? items : [LIST, ...items];

function readClock(name: string, term: Term): number {
  const seconds = typeof term === 'string' ? Number(term) : NaN;
  if (seconds >= 0 && seconds < Infinity) return seconds;
  throw new Error(`The ${name} clock must be a number of seconds, not ${quote(term)}.`);
}

export function readStart(notation: Notation, message: string): Start {
  const [, , role, list, startClock, playClock] = readTerm(notation, message);
  const rules = playClock === undefined ? undefined : itemsOf(notation, list);
  if (!rules) throw new Error('start takes a match id, a role, a list of rules and two clocks.');
  return {
    role,
    rules: rules.map((rule) => printTerm(notation, rule)).join('\n'),
    startClock: readClock('start', startClock),
    playClock: readClock('play', playClock),
  };
}

/** The start clock of a `start` that ends in its clocks, as nearly all do, without its rules read. */
export function peekStartClock(message: string): number | undefined {
  const [, seconds] = /[)\]][\s,]*([\d.]+)[\s,]+[\d.]+\s*\)\s*$/.exec(message.slice(-100)) ?? [];
  return Number(seconds) || undefined;
}

/** The joint move of a `play` or a `stop`; empty before the first move. */
export function readMoves(notation: Notation, message: string): readonly Term[] {
  const [, , moves] = readTerm(notation, message);
  if (moves === undefined) throw new Error('The message needs the last moves, or nil.');
  return itemsOf(notation, moves) ?? (/^\??nil$/i.test(String(moves)) ? [] : [moves]);
}

/** A `play` or a `stop` of GDL-II: its number, then the player's last move and its percepts. */
export function readTurn(notation: Notation, message: string): { number: number; seen: Term[] } {
  const [, , number, move, percepts] = readTerm(notation, message);
  if (percepts === undefined || !/^\d+$/.test(String(number)))
    throw new Error('In GDL-II the message needs a turn, the last move and the percepts.');
  return { number: Number(number), seen: [move, ...(itemsOf(notation, percepts) ?? [])] };
}

// Names are written in lower case: ggp-base takes any, and Stanford's players take no other.

export function makeStart(
  notation: Notation,
  id: string,
  role: Term,
  rules: readonly Term[],
  clocks: readonly number[],
): string {
  const seconds = clocks.map((clock) => String(Math.max(1, Math.floor(clock))));
  return printTerm(notation, ['start', id, role, listOf(notation, rules), ...seconds]);
}

export function makeStep(
  notation: Notation,
  kind: 'play' | 'stop',
  id: string,
  moves: readonly Term[],
): string {
  return printTerm(notation, [kind, id, moves.length > 0 ? listOf(notation, moves) : 'nil']);
}

/** The same for GDL-II, as Dresden's GameController writes it. Turn 0 has no move. */
export function makeTurn(
  notation: Notation,
  kind: 'play' | 'stop',
  id: string,
  number: number,
  [move = 'nil', ...percepts]: readonly Term[],
): string {
  const seen = number > 0 ? listOf(notation, percepts) : 'nil';
  return printTerm(notation, [kind, id, String(number), move, seen]);
}

export const makeAbort = (notation: Notation, id: string) => printTerm(notation, ['abort', id]);
