// Backgammon with the doubling cube, the Crawford rule in matches and an optional Jacoby rule for
// money. House rules add beavers and raccoons as GNU Backgammon plays them, start from nackgammon's
// position, or take the cube away. There are no automatic doubles.
import { lossMultiple, STARTING_LAYOUT, startingLayout } from './checkers.js';
import { parsePlay } from './notation.js';
import { afterHops, legalPlays } from './plays.js';
import { CHECKERS, OFF, opponent } from './state.js';
import type { BackgammonState, Cube, Dice, HouseRules, Multiple, Side } from './state.js';

export const MAX_CUBE = 1024;
export const MAX_MATCH_LENGTH = 32767;
export const CENTRED_CUBE: Cube = { value: 1, owner: null };
/** The answers that double again at once, in their order. */
export const RAISES = ['beaver', 'raccoon'];

/** The side that owes an action; none while chance acts or when the game is over. */
export function sideToAct({ phase }: BackgammonState): Side | undefined {
  if (phase.kind === 'deciding' || phase.kind === 'moving') return phase.side;
  if (phase.kind === 'doubled' && phase.raises === 1) return phase.side;
  if (phase.kind === 'doubled' || phase.kind === 'resigned') return opponent(phase.side);
  return undefined;
}

export function legalActions(state: BackgammonState): string[] {
  const { phase, checkers } = state;
  switch (phase.kind) {
    case 'deciding':
      return ['roll', 'double'];
    case 'moving':
      return legalPlays(checkers, phase.side, phase.dice).map((play) => play.notation);
    case 'doubled':
      return ['take', 'drop', ...raisesOpen(state, phase.raises)];
    case 'resigned':
      return ['accept', 'reject'];
    default:
      return [];
  }
}

function raisesOpen({ beavers, cube }: BackgammonState, raises = 0): string[] {
  return beavers && 4 * cube.value <= MAX_CUBE ? RAISES.slice(raises, raises + 1) : [];
}

/** Why the side may not double at the start of its turn, if it may not. */
export function whyNoDouble(state: BackgammonState, side: Side): string | undefined {
  const { cube, matchLength, score } = state;
  if (state.cubeless) return 'This match is played without the cube.';
  if (state.crawford) return 'There is no doubling in the Crawford game.';
  if (cube.owner === opponent(side)) return 'You cannot double: your opponent owns the cube.';
  if (matchLength > 0 && score[side] + cube.value >= matchLength) {
    return 'The cube is dead: this game already wins you the match.';
  }
  return cube.value >= MAX_CUBE ? `The cube goes no higher than ${MAX_CUBE}.` : undefined;
}

export function beginTurn(state: BackgammonState, side: Side): BackgammonState {
  return { ...state, phase: { kind: whyNoDouble(state, side) ? 'rolling' : 'deciding', side } };
}

/** The points for a single game, a gammon or a backgammon as the cube stands. */
export function stake(state: BackgammonState, multiple: Multiple): number {
  const gammonsCount = !state.jacoby || state.cube.owner !== null;
  return state.cube.value * (gammonsCount ? multiple : 1);
}

function award(state: BackgammonState, winner: Side, points: number): BackgammonState {
  const score: [number, number] = [...state.score];
  score[winner] += points;
  return { ...state, score, phase: { kind: 'over', winner } };
}

/** A side that runs out of time or leaves loses the match; for money, the game as the cube stands. */
export function forfeited(state: BackgammonState, loser: Side): BackgammonState {
  const winner = opponent(loser);
  return award(
    state,
    winner,
    state.matchLength ? state.matchLength - state.score[winner] : state.cube.value,
  );
}

/** Ends a side's turn with the checkers where it left them. */
function endTurn(state: BackgammonState, side: Side): BackgammonState {
  if (state.checkers[side][OFF] < CHECKERS) return beginTurn(state, opponent(side));
  return award(state, side, stake(state, lossMultiple(state.checkers[opponent(side)])));
}

export const sortedDice = (first: number, second: number): Dice =>
  first >= second ? [first, second] : [second, first];

/** Applies a legal action or chance's outcome within one game. A decided game stays `over`. */
export function playOn(state: BackgammonState, action: string): BackgammonState {
  const { phase, cube } = state;
  if (action === 'double' && 'side' in phase)
    return { ...state, phase: { kind: 'doubled', side: phase.side } };
  switch (phase.kind) {
    case 'opening':
    case 'rolling': {
      const [first, second] = [...action].map(Number);
      const side = phase.kind === 'rolling' ? phase.side : first > second ? 0 : 1;
      return { ...state, phase: { kind: 'moving', side, dice: sortedDice(first, second) } };
    }
    case 'deciding':
      return { ...state, phase: { kind: 'rolling', side: phase.side } };
    case 'moving': {
      const hops = parsePlay(action);
      if (!hops) throw new Error(`"${action}" is not a backgammon play.`);
      const checkers = afterHops(state.checkers, phase.side, hops);
      return endTurn({ ...state, checkers }, phase.side);
    }
    case 'doubled': {
      if (action === 'drop') return award(state, opponent(sideToAct(state)!), cube.value);
      const taken = { ...state, cube: { value: cube.value * 2, owner: opponent(phase.side) } };
      if (action === 'take') return { ...taken, phase: { kind: 'rolling', side: phase.side } };
      return { ...taken, phase: { ...phase, raises: phase.raises ? 2 : 1 } };
    }
    case 'resigned':
      if (action === 'reject') return { ...state, phase: phase.resume };
      return award(state, opponent(phase.side), stake(state, phase.multiple));
    case 'over':
      throw new Error('The match is over.');
  }
}

/** Sets up the next game when `after` has decided one and the match goes on. */
export function carryOn(before: BackgammonState, after: BackgammonState): BackgammonState {
  if (after.phase.kind !== 'over') return after;
  const { matchLength } = after;
  const lead = Math.max(...after.score);
  if (matchLength > 0 ? lead >= matchLength : after.gamesLeft <= 1) return after;
  return {
    ...after,
    checkers: startingLayout(after),
    phase: { kind: 'opening' },
    cube: CENTRED_CUBE,
    crawford: lead === matchLength - 1 && Math.max(...before.score) < lead,
    gamesLeft: matchLength > 0 ? after.gamesLeft : after.gamesLeft - 1,
  };
}

export function startingState(
  matchLength: number,
  jacoby: boolean,
  gamesLeft: number,
): BackgammonState {
  return {
    checkers: STARTING_LAYOUT,
    phase: { kind: 'opening' },
    cube: CENTRED_CUBE,
    score: [0, 0],
    matchLength,
    crawford: false,
    jacoby: jacoby && matchLength === 0,
    gamesLeft,
  };
}

/** Adds house rules to a state. No position's text can hold them all. */
export function underRules(state: BackgammonState, rules: HouseRules): BackgammonState {
  const ruled = { ...state };
  if (rules.nackgammon) ruled.nackgammon = true;
  if (rules.beavers && state.matchLength === 0) ruled.beavers = true;
  // Under the Jacoby rule, a gammon would never count.
  if (rules.cubeless) Object.assign(ruled, { cubeless: true, jacoby: false });
  if (state.phase.kind === 'opening') ruled.checkers = startingLayout(ruled);
  return state.phase.kind === 'deciding' ? beginTurn(ruled, state.phase.side) : ruled;
}
