// Trains the reversi evaluation by self-play, and rewrites src/games/reversi/trained.ts.
// Usage: npm run train:reversi -- [GAMES_PER_ROUND]
import { writeFileSync } from 'node:fs';
import { ReversiForm } from '../src/games/reversi/fast-form.js';
import { COUNTS, mirrorWeight, PATTERNS } from '../src/games/reversi/features.js';
import { Features, WEIGHT_COUNT } from '../src/games/reversi/features.js';
import reversi from '../src/games/reversi/game.js';
import { makeWeights } from '../src/games/reversi/weights.js';
import { seededRandom } from '../src/match/random.js';
import { Slices } from '../src/match/slices.js';
import { INFINITE, Negamax, TO_THE_END } from '../src/search/alpha-beta/negamax.js';

const GAMES_PER_ROUND = Number(process.argv[2] ?? 8000);
/** The search depth of each round's games. */
const DEPTHS = [1, 1, 2, 2, 2, 2];
const ROUNDS_KEPT = 3;
const EMPTIES_TO_SOLVE = 7;
/** How much of a position's target comes from the rest of its game, and not from its search. */
const LAMBDA = 0.8;
const EXPLORATION = 0.05;

interface Lesson {
  features: Features;
  /** The mover's final lead in discs. */
  target: number;
}

const random = seededRandom(1);
const weights = new Float32Array(WEIGHT_COUNT);
const mirrors = Int32Array.from(weights.keys(), mirrorWeight);

async function bestMove(form: ReversiForm, search: Negamax, moves: Int32Array, depth: number) {
  const reach = form.empties <= EMPTIES_TO_SOLVE ? TO_THE_END : depth;
  let best = { move: moves[0], value: -INFINITE };
  for (const move of moves) {
    const value = (await search.valueOf(move, reach, best.value, INFINITE, new Slices()))!;
    if (value > best.value) best = { move, value };
  }
  return best;
}

async function playGame(form: ReversiForm, search: Negamax, depth: number): Promise<Lesson[]> {
  const buffer = new Int32Array(64);
  const randomPlies = 4 + random() * 12;
  const turns: (Lesson & { move: number; greedy: boolean })[] = [];
  while (form.outcome() === undefined) {
    const moves = buffer.subarray(0, form.listMoves(buffer, 0, 0));
    const features = form.read(new Features());
    const best = await bestMove(form, search, moves, depth);
    const greedy = turns.length > randomPlies && random() > EXPLORATION;
    const move = greedy ? best.move : moves[Math.floor(random() * moves.length)];
    turns.push({ features, target: form.lead(best.value), move, greedy });
    form.make(move);
  }
  let later = form.lead(form.outcome()!);
  for (const turn of turns.toReversed()) {
    form.unmake(turn.move);
    if (turn.greedy) turn.target += LAMBDA * (-later - turn.target);
    later = turn.target;
  }
  return turns;
}

/** Least squares by stochastic gradient descent. A pattern and its mirror image learn together. */
function fit(lessons: readonly Lesson[]): number {
  const steps = 4 * lessons.length;
  let squares = 0;
  for (let step = 0; step < steps; step++) {
    const { features, target } = lessons[Math.floor(random() * lessons.length)];
    const error = target - features.weigh(weights);
    const nudge = 0.012 * (1 - step / steps) * error;
    for (let i = 0; i < PATTERNS; i++) {
      const weight = features.patterns[i];
      weights[mirrors[weight]] = weights[weight] += nudge;
    }
    for (let i = 0; i < COUNTS; i++)
      weights[features.firstCount + i] += 0.1 * nudge * features.counts[i];
    squares += error * error;
  }
  return Math.sqrt(squares / steps);
}

const rounds: Lesson[][] = [];
for (const depth of DEPTHS) {
  const form = new ReversiForm(reversi.initial({}), weights);
  const search = new Negamax(form, 10);
  const games: Lesson[][] = [];
  while (games.length < GAMES_PER_ROUND) games.push(await playGame(form, search, depth));
  rounds.push(games.flat());
  if (rounds.length > ROUNDS_KEPT) rounds.shift();
  console.log(`depth ${depth}: error ${fit(rounds.flat()).toFixed(2)} discs`);
}
writeFileSync(
  new URL('../src/games/reversi/trained.ts', import.meta.url),
  `// Written by \`npm run train:reversi\`.\nexport default ${JSON.stringify(makeWeights(weights))};\n`,
);
