import { checkersOn, mirror, rulesStartingAt, type Layout } from './checkers.js';
import { settle } from './setup.js';
import { sortedDice, underRules } from './rules.js';
import { BAR, opponent, turnOf, type BackgammonState, type Phase, type Side } from './state.js';

const FIELDS = 'checkers:cube:owner:turn:dice:score:score:rules:length:limit';

/** In place of the dice: a double, a beaver or a raccoon waits for its answer. */
const OFFERS = ['D', 'B', 'R'];

/** The XGID's sign for a side; 0 stands for nobody. */
const signOf = (side: Side | null) => (side === null ? 0 : 1 - 2 * side);

function letter(count: number, first: string): string {
  return count > 0 ? String.fromCharCode(first.charCodeAt(0) + count - 1) : '';
}

export function makeXgidBoard(checkers: Layout): string {
  const points = Array.from({ length: BAR + 1 }, (_, point) => {
    const white = point > 0 ? letter(checkers[0][point], 'A') : '';
    const black = point < BAR ? letter(checkers[1][mirror(point)], 'a') : '';
    return white || black || '-';
  });
  return points.join('');
}

/** Nobody is on turn before the opening roll and after the end. An XGID holds no resignation. */
export function makeXgid(state: BackgammonState): string {
  const { checkers, score, matchLength } = state;
  const phase = turnOf(state);
  const raises = phase.kind === 'doubled' ? (phase.raises ?? 0) : 0;
  const waiting = phase.kind === 'doubled' ? OFFERS[raises] : '00';
  // After a beaver, an XGID still shows the cube as it was before the double.
  const value = state.cube.value / 2 ** raises;
  const owner = raises === 0 ? state.cube.owner : value > 1 ? opponent(state.cube.owner!) : null;
  const fields = [
    makeXgidBoard(checkers),
    Math.log2(value),
    signOf(owner),
    signOf('side' in phase ? phase.side : null),
    phase.kind === 'moving' ? phase.dice.join('') : waiting,
    ...score,
    matchLength > 0 ? Number(state.crawford) : Number(state.jacoby) + (state.beavers ? 2 : 0),
    matchLength,
    10,
  ];
  return `XGID=${fields.join(':')}`;
}

function refuse(cause: string): never {
  throw new Error(`This XGID cannot be read: ${cause}.`);
}

export function parseXgidBoard(text: string): Layout {
  if (text.length !== BAR + 1) refuse(`its board has ${text.length} characters, not 26`);
  const white: Record<number, number> = {};
  const black: Record<number, number> = {};
  [...text].forEach((mark, point) => {
    if (/[A-O]/.test(mark) && point > 0) white[point] = parseInt(mark, 36) - 9;
    else if (/[a-o]/.test(mark) && point < BAR) black[mirror(point)] = parseInt(mark, 36) - 9;
    else if (mark !== '-') refuse(`"${mark}" cannot be character ${point + 1} of its board`);
  });
  return [checkersOn(white), checkersOn(black)];
}

function readCount(text: string, name: string): number {
  return /^\d{1,9}$/.test(text) ? Number(text) : refuse(`its ${name} "${text}" is not a number`);
}

function readSide(text: string, name: string): Side | null {
  if (!/^(-1|0|\+?1)$/.test(text)) refuse(`its ${name} must be 1, 0 or -1, not "${text}"`);
  return text === '0' ? null : text === '-1' ? 1 : 0;
}

function readTurn(side: Side, dice: string): Phase {
  if (/^0?0$/.test(dice)) return { kind: 'rolling', side };
  if (/^d$/i.test(dice)) return { kind: 'doubled', side };
  if (/^[br]$/i.test(dice)) return { kind: 'doubled', side, raises: /b/i.test(dice) ? 1 : 2 };
  if (!/^[1-6]{2}$/.test(dice)) refuse(`"${dice}" is not a roll of two dice`);
  return { kind: 'moving', side, dice: sortedDice(Number(dice[0]), Number(dice[1])) };
}

export function parseXgid(text: string): BackgammonState {
  const fields = text
    .trim()
    .replace(/^xgid\s*[=:]\s*/i, '')
    .split(':');
  if (fields.length !== 9 && fields.length !== 10) {
    refuse(`it has ${fields.length} fields, not the ten of ${FIELDS}`);
  }
  const [board, cube, owner, turn, dice, white, black, rules, length] = fields;
  const checkers = parseXgidBoard(board);
  const score = [readCount(white, 'score'), readCount(black, 'score')] as const;
  const matchLength = readCount(length, 'match length');
  // For money this field is a sum: 1 for the Jacoby rule, 2 for beavers.
  const sum = readCount(rules, 'Crawford or Jacoby field');
  const rule = sum % 2 === 1;
  const side = readSide(turn, 'turn');

  let phase: Phase;
  if (side !== null) phase = readTurn(side, dice);
  else if (dice !== '00') refuse('it has dice, but nobody is on turn');
  else if (rulesStartingAt(checkers)) phase = { kind: 'opening' };
  else if (score[0] + score[1] > 0) phase = { kind: 'over', winner: score[0] > score[1] ? 0 : 1 };
  else refuse('nobody is on turn');

  const raises = phase.kind === 'doubled' ? (phase.raises ?? 0) : 0;
  const state = {
    checkers,
    phase,
    cube: {
      value: 2 ** (readCount(cube, 'cube') + raises),
      owner: raises ? opponent(side!) : readSide(owner, 'cube owner'),
    },
    score,
    matchLength,
    crawford: rule && matchLength > 0,
    jacoby: rule && matchLength === 0,
    gamesLeft: 1,
  };
  const start = phase.kind === 'opening' && rulesStartingAt(checkers);
  return underRules(settle(state, refuse), { ...start, beavers: raises > 0 || (sum & 2) > 0 });
}
