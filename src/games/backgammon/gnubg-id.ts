// GNU Backgammon's Position ID and Match ID: strings of bits, least significant first, in Base64.
// Its player 1 is white, and its player 0 is black.
import { checkersOn, layoutFor, rulesStartingAt, type Layout } from './checkers.js';
import { sortedDice, underRules } from './rules.js';
import { settle } from './setup.js';
import { BAR, opponent } from './state.js';
import type { BackgammonState, Multiple, Phase, Side, TurnPhase } from './state.js';

/** The fields of a Match ID in order, with their widths in bits. */
export const MATCH_FIELDS = {
  cubeLog: 4,
  cubeOwner: 2,
  onRoll: 1,
  crawford: 1,
  gameState: 3,
  toAct: 1,
  doubled: 1,
  resigned: 2,
  firstDie: 3,
  secondDie: 3,
  matchLength: 15,
  blackScore: 15,
  whiteScore: 15,
  noJacoby: 1,
};

export type MatchFields = Record<keyof typeof MATCH_FIELDS, number>;

export const CENTRED = 3;
export const GAME_STATE = { none: 0, playing: 1, over: 2 };

/** Turns a side into a player number, and back. */
export const flip = (number: number) => (1 - number) as Side;

function refuse(cause: string): never {
  throw new Error(`This GNU Backgammon ID cannot be read: ${cause}.`);
}

function decode(text: string, length: number, name: string): string {
  if (text.length !== length || /[^A-Za-z0-9+/]/.test(text)) {
    refuse(`its ${name} must be ${length} letters, digits, + or /`);
  }
  return [...atob(text)].map((byte) => bitsOf(byte.charCodeAt(0), 8)).join('');
}

export function numberOf(bits: string): number {
  return parseInt([...bits].reverse().join(''), 2);
}

export function bitsOf(number: number, width: number): string {
  return Array.from({ length: width }, (_, bit) => (number >> bit) & 1).join('');
}

export function parsePositionId(text: string, onRoll: Side): Layout {
  const counts = decode(text, 14, 'Position ID')
    .split('0')
    .map((run) => run.length);
  if (counts.length <= 2 * BAR) refuse('it holds more than 30 checkers');
  const from = (start: number) => checkersOn([0, ...counts.slice(start, start + BAR)]);
  return layoutFor(onRoll, from(BAR), from(0));
}

function readMatchFields(text: string): MatchFields {
  const bits = decode(text, 12, 'Match ID');
  let end = 0;
  const entries = Object.entries(MATCH_FIELDS).map(([name, width]) => {
    end += width;
    return [name, numberOf(bits.slice(end - width, end))];
  });
  return Object.fromEntries(entries);
}

function readPhase(fields: MatchFields, checkers: Layout): Phase {
  const { firstDie, secondDie, gameState } = fields;
  const side = flip(fields.onRoll);
  if (gameState >= GAME_STATE.over) return { kind: 'over', winner: side };
  if (gameState === GAME_STATE.none && rulesStartingAt(checkers) && !firstDie) {
    return { kind: 'opening' };
  }
  let turn: TurnPhase = { kind: fields.doubled ? 'doubled' : 'rolling', side };
  // Only after a beaver can the side that was doubled own the cube already.
  if (fields.doubled && fields.cubeOwner === flip(fields.onRoll))
    turn = { kind: 'doubled', side, raises: fields.toAct === fields.onRoll ? 1 : 2 };
  if (firstDie || secondDie) {
    const dice = sortedDice(firstDie, secondDie);
    if (dice[0] > 6 || dice[1] < 1) refuse(`${dice.join('-')} is not a roll of two dice`);
    turn = { kind: 'moving', side, dice };
  }
  if (!fields.resigned) return turn;
  const multiple = fields.resigned as Multiple;
  return { kind: 'resigned', side: opponent(flip(fields.toAct)), multiple, resume: turn };
}

/** Reads `POSITION:MATCH`. A Position ID alone puts white on roll in the match of `fallback`. */
export function parseGnubgId(text: string, fallback: BackgammonState): BackgammonState {
  const parts = text
    .replace(/(gnu ?(bg|backgammon)|position|match)( ?id)? *[:=]|gnu backgammon/gi, ' ')
    .split(/[\s:]+/)
    .filter(Boolean);
  if (parts.length < 1 || parts.length > 2) refuse('it must be a Position ID and a Match ID');
  const [positionId, matchId] =
    parts.length === 2 && parts[1].length === 14 ? parts.reverse() : parts;
  if (matchId === undefined) {
    const checkers = parsePositionId(positionId, 0);
    return settle({ ...fallback, checkers, phase: { kind: 'rolling', side: 0 } }, refuse);
  }
  const fields = readMatchFields(matchId);
  const { cubeOwner, matchLength } = fields;
  const checkers = parsePositionId(positionId, flip(fields.onRoll));
  const phase = readPhase(fields, checkers);
  const state: BackgammonState = {
    checkers,
    phase,
    cube: { value: 2 ** fields.cubeLog, owner: cubeOwner > 1 ? null : flip(cubeOwner) },
    // For money these fields hold a session's running total, which is no part of the position.
    score: matchLength > 0 ? [fields.whiteScore, fields.blackScore] : [0, 0],
    matchLength,
    crawford: matchLength > 0 && fields.crawford === 1,
    jacoby: matchLength === 0 && fields.noJacoby === 0,
    gamesLeft: 1,
  };
  const start = phase.kind === 'opening' && rulesStartingAt(checkers);
  return underRules(settle(state, refuse), { ...start, beavers: 'raises' in phase });
}
