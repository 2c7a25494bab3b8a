import { Slices } from '../../../match/slices.js';
import type { Analyst, Judgement, Question } from '../../../search/analyst.js';
import { parseFen } from '../fen.js';
import { legalMoves } from '../moves.js';
import { ROLES } from '../pieces.js';
import type { Position } from '../position.js';
import { canMate, endingOf, type ChessState } from '../rules.js';
import { makeSan } from '../san.js';
import { Evaluator } from './evaluation.js';
import { handicapOf, SKILLS } from './levels.js';
import { loadNet } from './net.js';
import { rootReduction, Search } from './search.js';
import { INFINITE, isMate, MATE, MOST_PLIES } from './values.js';

declare module '../../../search/analyst.js' {
  interface Judgement {
    /** Chess: the evaluation in hundredths of a pawn, unless a mate was found. */
    centipawns?: number;
    /** Chess: the moves until mate, and negative if it is the role that is mated. */
    mate?: number;
  }
}

const DEFAULT_TIME_MS = 1000;
/** The share of the time in which every move gets a value of its own, where all are asked for. */
const EVERY_MOVE_SHARE = 0.6;
/** The lead in hundredths of a pawn at which the odds of winning are e to 1, as the net learned it. */
const ODDS_SCALE = 160;
const WINDOW = 16;
const LONGEST_LINE = 12;

interface RootMove {
  move: number;
  value: number;
}

/** One serves all analysts. */
let evaluator: Promise<Evaluator> | undefined;

export async function loadAnalyst(): Promise<ChessAnalyst> {
  evaluator ??= loadNet().then(Evaluator.create, (error: unknown) => {
    // A download that failed is tried again for the next analyst.
    evaluator = undefined;
    throw error;
  });
  return new ChessAnalyst(await evaluator);
}

/** The chess engine. Its values are the expected lead in points, from -1 to 1. */
export class ChessAnalyst implements Analyst<ChessState> {
  /** Of the last question, for benchmarks. */
  depth = 0;
  nodes = 0;

  /** The expert's search keeps its table from move to move. */
  private expert?: Search;

  constructor(private readonly evaluator: Evaluator) {}

  analyse(question: Question<ChessState>): Promise<Judgement[]> {
    return this.judge(question, true);
  }

  async choose(question: Question<ChessState>): Promise<string> {
    const [best] = await this.judge(question, false);
    if (!best) throw new Error(`It is not ${question.role}'s turn.`);
    return best.action;
  }

  private async judge(question: Question<ChessState>, everyMove: boolean): Promise<Judgement[]> {
    const { state, role, level, limitMs, seed = 0, signal } = question;
    const skill = SKILLS[level];
    const deepest = Math.min(Math.max(question.depth ?? skill.depth, 1), MOST_PLIES / 2);
    const ownTimeMs = question.depth === undefined ? (limitMs ?? DEFAULT_TIME_MS) : Infinity;
    const slices = new Slices(Math.min(question.timeMs ?? ownTimeMs, limitMs ?? Infinity), signal);
    const position = parseFen(state.fen);
    if (role !== ROLES[position.turn] || state.unshuffled || endingOf(state)) return [];

    const handicap = handicapOf(skill, seed);
    const search = handicap
      ? new Search(this.evaluator, 14, handicap)
      : (this.expert ?? new Search(this.evaluator, 18));
    // Another question may come while this one rests, and must not share the search.
    if (!handicap) this.expert = undefined;
    try {
      search.begin(position, state.earlier);
      const moves = legalMoves(position).map((move) => ({ move, value: -INFINITE }));
      await valueEach(search, position, moves, 1, new Slices(Infinity, signal));
      const early = question.depth === undefined ? slices.share(EVERY_MOVE_SHARE) : slices;
      let depth = 1;
      while (
        everyMove &&
        depth < deepest &&
        (await valueEach(search, position, moves, depth + 1, early))
      )
        depth++;
      const isSettled = () =>
        MATE - Math.abs(moves[0].value) < depth / 2 || (moves.length === 1 && !everyMove);
      while (depth < deepest && !isSettled() && (await findBest(search, moves, depth + 1, slices)))
        depth++;
      // After a search that was cut short, the others may still have values from a shallower one.
      for (const other of moves) other.value = Math.min(other.value, moves[0].value);
      moves.sort((a, b) => b.value - a.value);
      [this.depth, this.nodes] = [depth, search.nodes];
      return moves
        .slice(0, everyMove ? undefined : 1)
        .map((move) => judgementOf(search, position, move));
    } finally {
      if (!handicap) this.expert = search;
    }
  }
}

/** Gives every move its own value, unless the time runs out first: then all keep their old ones. */
async function valueEach(
  search: Search,
  position: Position,
  moves: RootMove[],
  depth: number,
  slices: Slices,
) {
  const values: number[] = [];
  for (const { move } of moves) {
    position.make(move);
    const isDead = !canMate(position, 0) && !canMate(position, 1);
    position.unmake(move);
    const value = isDead ? 0 : await search.valueOf(move, depth, -INFINITE, INFINITE, slices);
    if (value === undefined || slices.expired) return false;
    values.push(value);
  }
  moves.forEach((move, at) => (move.value = values[at]));
  moves.sort((a, b) => b.value - a.value);
  return true;
}

/** Brings the best move to the front. What it has learned counts even if the time runs out. */
async function findBest(search: Search, moves: RootMove[], depth: number, slices: Slices) {
  for (const [rank, candidate] of [...moves].entries()) {
    const { move } = candidate;
    const mark = moves[0].value;
    let bound: number | undefined;
    if (rank > 0) {
      const reduced = depth - rootReduction(depth, rank);
      bound = await search.valueOf(move, reduced, mark, mark + 1, slices);
      if (bound !== undefined && bound > mark && reduced < depth)
        bound = await search.valueOf(move, depth, mark, mark + 1, slices);
      if (bound === undefined) return false;
      if (bound <= mark) {
        candidate.value = Math.min(candidate.value, bound);
        if (slices.expired) return false;
        continue;
      }
    }
    const value = await valueNear(search, move, depth, mark, rank > 0, slices);
    candidate.value = value ?? bound ?? mark;
    if (rank > 0 && candidate.value > mark) moves.unshift(...moves.splice(rank, 1));
    if (value === undefined) return false;
  }
  moves.push(...moves.splice(1).sort((a, b) => b.value - a.value));
  return true;
}

/** Searches in a window around `mark` that widens until it holds the value, or only above it. */
async function valueNear(
  search: Search,
  move: number,
  depth: number,
  mark: number,
  onlyAbove: boolean,
  slices: Slices,
) {
  let [alpha, beta] = [onlyAbove ? mark : mark - WINDOW, mark + WINDOW];
  for (let width = 2 * WINDOW; ; width *= 3) {
    const value = await search.valueOf(move, depth, alpha, beta, slices);
    if (value === undefined || (value < beta && (value > alpha || onlyAbove))) return value;
    if (value >= beta) beta = Math.min(value + width, INFINITE);
    else alpha = Math.max(value - width, -INFINITE);
  }
}

function judgementOf(search: Search, position: Position, { move, value }: RootMove): Judgement {
  const moves = search.lineFrom(move, LONGEST_LINE);
  const [action, ...line] = moves.map((next) => {
    const text = makeSan(position, next);
    position.make(next);
    return text;
  });
  for (const made of moves.reverse()) position.unmake(made);
  const winChance = isMate(value) ? Number(value > 0) : 1 / (1 + Math.exp(-value / ODDS_SCALE));
  const mate = Math.sign(value) * Math.ceil((MATE - Math.abs(value)) / 2);
  const measure = isMate(value) ? { mate } : { centipawns: value };
  return { action, value: 2 * winChance - 1, winChance, ...measure, line };
}
