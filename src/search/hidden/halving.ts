// Sequential halving: every action meets the same worlds and the same luck, and after each round the
// worse half is dropped. Comparing like with like needs far fewer playouts than a bandit does.
import { seededRandom, type Random } from '../../match/random.js';
import type { Judgement } from '../analyst.js';
import type { Weighted } from './belief.js';
import { placeByOdds } from './choices.js';
import type { Effort } from './effort.js';
import type { Playouts, Result } from './playout.js';

/** Steps by this visit the worlds more evenly than random draws would. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** Among equals, win soon and lose late. */
const HASTE = 1e-7;

class Candidate {
  samples = 0;
  merit = 0;
  #sum = 0;
  #squares = 0;
  #wins = 0;

  constructor(readonly action: string) {}

  add({ value, win, steps }: Result): void {
    this.samples++;
    this.merit += value + HASTE * steps * (0.5 - win);
    this.#sum += value;
    this.#squares += value ** 2;
    this.#wins += win;
  }

  get judgement(): Judgement {
    const { action, samples } = this;
    if (samples === 0) return { action, value: 0, samples };
    const value = this.#sum / samples;
    const error = Math.sqrt(Math.max(this.#squares / samples - value ** 2, 0) / samples);
    return { action, value, winChance: this.#wins / samples, samples, error };
  }
}

export async function rankActions<State>(
  legal: readonly string[],
  worlds: readonly Weighted<State>[],
  playouts: Playouts<State>,
  effort: Effort,
  random: Random,
  mostSamples = Infinity,
): Promise<Judgement[]> {
  const total = worlds.reduce((sum, { weight }) => sum + weight, 0);
  const odds = worlds.map(({ weight }) => weight / total);
  let fraction = random();
  let alive = legal
    .map((action) => ({ action, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ action }) => new Candidate(action));
  const dropped: Candidate[] = [];

  /** One playout for each. Says whether there was time for it. */
  async function sweep(): Promise<boolean> {
    const { it: state } = worlds[placeByOdds(odds, (fraction = (fraction + GOLDEN) % 1))];
    const seed = random() * 2 ** 32;
    const results = [];
    for (const { action } of alive) {
      const result = await playouts.play(state, action, seededRandom(seed));
      if (!result) break;
      results.push(result);
    }
    const isWhole = results.length === alive.length;
    if (isWhole || alive[0].samples === 0) results.forEach((result, at) => alive[at].add(result));
    return isWhole;
  }

  let rounds = Math.max(Math.ceil(Math.log2(legal.length)), 1);
  for (let hasTime = worlds.length > 0; hasTime && rounds > 0; rounds--) {
    const floor = effort.left * (1 - 1 / rounds);
    do hasTime = await sweep();
    while (hasTime && effort.left > Math.max(floor, 0) && alive[0].samples < mostSamples);
    alive.sort((a, b) => b.samples - a.samples || b.merit - a.merit);
    dropped.unshift(...alive.slice(Math.ceil(alive.length / 2)));
    alive = alive.slice(0, Math.ceil(alive.length / 2));
    if (effort.isSpent || alive[0].samples >= mostSamples) break;
  }

  // An action that was dropped early has a rough value, which must not lift it over those that beat it.
  const ranked = [...alive, ...dropped].map(({ judgement }) => judgement);
  ranked.forEach((judgement, at) => {
    const above = ranked[at - 1];
    if (above && (judgement.value > above.value || judgement.samples === 0))
      Object.assign(judgement, { value: above.value, winChance: above.winChance });
  });
  return ranked;
}
