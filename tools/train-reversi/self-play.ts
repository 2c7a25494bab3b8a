import { PASS, ReversiForm } from '../../src/games/reversi/fast-form.js';
import reversi from '../../src/games/reversi/game.js';
import type { Evaluation } from '../../src/games/reversi/weights.js';
import type { Random } from '../../src/match/random.js';
import { Slices } from '../../src/match/slices.js';
import { INFINITE, Negamax, TO_THE_END } from '../../src/search/alpha-beta/negamax.js';

const EMPTIES_TO_SOLVE = 10;
/** How much of a position's target comes from the rest of its game, and not from its search. */
const LAMBDA = 0.92;
const EXPLORATION = 0.03;

export interface Lesson {
  discs: [number, number, number, number];
  /** The mover's final lead in discs. */
  target: number;
}

export async function playGames(
  evaluation: Evaluation,
  games: number,
  depth: number,
  random: Random,
): Promise<Lesson[]> {
  const form = new ReversiForm(reversi.initial({}), evaluation);
  const search = new Negamax(form, 12);
  const buffer = new Int32Array(64);
  const lessons: Lesson[] = [];

  async function bestOf(moves: Int32Array) {
    const reach = form.empties <= EMPTIES_TO_SOLVE ? TO_THE_END : depth;
    const slices = new Slices();
    let best = { move: moves[0], value: -INFINITE };
    for (const move of moves) {
      const value = (await search.valueOf(move, reach, best.value, INFINITE, slices))!;
      if (value > best.value) best = { move, value };
    }
    return best;
  }

  for (let game = 0; game < games; game++) {
    const randomPlies = 4 + random() * 10;
    const turns: (Lesson & { move: number; greedy: boolean })[] = [];
    while (form.outcome() === undefined) {
      const moves = buffer.subarray(0, form.listMoves(buffer, 0, depth));
      const discs = [...form.discs] as Lesson['discs'];
      const best = await bestOf(moves);
      const greedy = turns.length > randomPlies && random() > EXPLORATION;
      const move = greedy ? best.move : moves[Math.floor(random() * moves.length)];
      turns.push({ discs, target: form.lead(best.value), move, greedy });
      form.make(move);
    }
    let later = form.lead(form.outcome()!);
    for (const { discs, target, move, greedy } of turns.toReversed()) {
      form.unmake(move);
      later = greedy ? target + LAMBDA * (-later - target) : target;
      if (move !== PASS) lessons.push({ discs, target: later });
    }
  }
  return lessons;
}
