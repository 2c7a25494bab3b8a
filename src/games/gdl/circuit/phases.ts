import { pick, seededRandom } from '../../../match/random.js';
import type { Reasoner } from '../reasoner/reasoner.js';
import type { Job } from './budget.js';
import type { Assumptions } from './circuit.js';
import type { Signature } from './signature.js';

const GAMES = 2;
const STEPS = 13;
const LONGEST_ROUND = 6;

function* openings(reasoner: Reasoner): Job<Set<number>[][]> {
  const random = seededRandom(1);
  const games: Set<number>[][] = [];
  while (games.length < GAMES) {
    const states: Set<number>[] = [];
    for (let state = reasoner.initial(); states.push(new Set(state)) < STEPS; yield) {
      reasoner.enter(state);
      if (reasoner.isTerminal()) break;
      state = reasoner.next(reasoner.roles.map((_, seat) => pick(reasoner.legal(seat), random)));
    }
    games.push(states);
  }
  return games;
}

/**
 * Finds the facts that come round every few steps, such as whose turn it is, and gives their values
 * at each step of the round. A circuit for one such phase is about half the size. It is only a
 * guess from two openings: a phase's circuit is run only when every lane is seen to be in it.
 */
export function* findPhases(reasoner: Reasoner, { facts }: Signature): Job<Assumptions[]> {
  const games = yield* openings(reasoner);
  const [longest] = games.toSorted((a, b) => b.length - a.length);
  let phases: Assumptions[] = [];
  for (let length = 2; length <= LONGEST_ROUND && 2 * length < longest.length; length++) {
    const round = longest.slice(0, length);
    const repeats = (term: number) =>
      games.every((states) =>
        states.every((state, step) => state.has(term) === round[step % length].has(term)),
      );
    const turning = facts
      .map(({ term }, at) => ({ term, at }))
      .filter(
        ({ term }) =>
          round.some((state) => state.has(term) !== round[0].has(term)) && repeats(term),
      );
    if (turning.length <= (phases[0]?.size ?? 0)) continue;
    phases = round.map((state) => new Map(turning.map(({ term, at }) => [at, state.has(term)])));
  }
  return phases;
}
