// The states that fit what a role has seen, each with its weight: a particle filter that is exact
// while there are few of them.
import type { Random } from '../../match/random.js';
import { choicesIn, drawFrom } from './choices.js';
import { repair, vary } from './vary.js';
import { firstWorld, type Evidence, type World } from './worlds.js';

const WORLDS = { least: 8, most: 256 };
/** How often each world is varied, at most, once some have had to be left out. */
const VARIATIONS = 12;
/** A guess that has fitted so often, never failing while all others did, is taken to be the truth. */
const CERTAIN_AFTER = 4;
const LONGEST_LEAD_IN = 200;

export interface Weighted<Thing> {
  it: Thing;
  weight: number;
}

/** One role's belief. It is kept from one question to the next, so that only new steps cost anything. */
export class Belief<State> {
  /** The match began in a position that no fitting state was found for, so the view stands in for it. */
  isMadeUp = false;
  #worlds: Weighted<World<State>>[] = [];
  #isExact = true;
  #key?: string;

  /** None if none was found in time; the next call goes on looking. */
  async states(evidence: Evidence<State>, random: Random): Promise<Weighted<State>[]> {
    const sampled = await sampleByGame(evidence, random);
    if (sampled.length > 0) return sampled;

    const depthOf = () => this.#worlds[0]?.it.depth ?? 0;
    if (depthOf() > evidence.depth || this.#key !== evidence.keyAt(depthOf()))
      await this.#begin(evidence, random);
    const affordable = evidence.effort.left / (8 * Math.max(evidence.depth - depthOf(), 1));
    const count = Math.floor(Math.min(Math.max(affordable, WORLDS.least), WORLDS.most));
    try {
      while (depthOf() < evidence.depth) {
        const next = await this.#filter(evidence, count, random);
        if (next.length > 0) this.#worlds = next;
        else if (!(await this.#repair(evidence, random))) return [];
      }
      if (!this.#isExact) await this.#spread(evidence, count, random);
      return this.#worlds.map(({ it, weight }) => ({ it: it.state, weight }));
    } finally {
      this.#key = evidence.keyAt(depthOf());
    }
  }

  async #begin(evidence: Evidence<State>, random: Random): Promise<void> {
    const { game, history } = evidence;
    const usual = game.initial(history.options);
    const starts = evidence.fits(usual, 0) ? [usual] : await leadIns(evidence, usual, random);
    this.isMadeUp = starts.length === 0;
    if (this.isMadeUp) starts.push(history.steps[0]?.before ?? evidence.state);
    this.#worlds = starts.map((state) => ({ it: firstWorld(state), weight: 1 }));
    this.#isExact = true;
  }

  /** One step on. Priority sampling (Duffield, Lund and Thorup) keeps the weights fair. */
  async #filter(evidence: Evidence<State>, count: number, random: Random) {
    const { effort } = evidence;
    const { slices } = effort;
    const total = this.#worlds.reduce((sum, { weight }) => sum + weight, 0);
    const queue = [];
    for (const { it: world, weight: whole } of this.#worlds) {
      if (slices.due) await slices.rest();
      if (slices.expired) return [];
      const guesses = evidence.guessesAfter(world);
      for (const guess of guesses) {
        const weight = (whole / total) * guess.odds;
        queue.push({
          world,
          guess,
          weight,
          isOpen: guesses.length > 1,
          priority: weight / random(),
        });
      }
    }
    queue.sort((a, b) => b.priority - a.priority);

    const stepsLeft = evidence.depth - this.#worlds[0].it.depth;
    const floor = effort.left * (1 - Math.min(2 / stepsLeft, 1));
    const found: Weighted<World<State>>[] = [];
    const fitted = new Set<string>();
    const failed = new Set<string>();
    let threshold = 0;
    for (const { world, guess, weight, isOpen, priority } of queue) {
      const hasEnough =
        found.length >= count || (found.length >= WORLDS.least && effort.left < floor);
      if (hasEnough || slices.expired) {
        threshold = priority;
        break;
      }
      const name = guess.actions.join('\n');
      const [sole] = fitted;
      const isCertain = fitted.size === 1 && found.length >= CERTAIN_AFTER && !failed.has(sole);
      if (isCertain && name !== sole && queue.length > count) {
        this.#isExact = false;
        continue;
      }
      if (slices.due) await slices.rest();
      const next = evidence.follow(world, guess, isOpen);
      (next ? fitted : failed).add(name);
      if (next) found.push({ it: next, weight });
    }
    this.#isExact &&= threshold === 0;
    // A choice that always came out the same was seen in the state, and is not worth varying.
    const wasSeen =
      fitted.size === 1 && found.length >= CERTAIN_AFTER && !failed.has([...fitted][0]);
    return found.map(({ it, weight }) => ({
      it: wasSeen ? { ...it, isOpen: false } : it,
      weight: Math.max(weight, threshold),
    }));
  }

  /** Says whether it got to the end. */
  async #repair(evidence: Evidence<State>, random: Random): Promise<boolean> {
    if (evidence.effort.slices.expired) return false;
    const world = await repair(evidence, this.#worlds[0].it, random);
    this.#worlds = [{ it: world, weight: 1 }];
    this.#isExact = false;
    return world.depth === evidence.depth;
  }

  /** Worlds that descend from few are much alike. Each is copied until there are enough, and varied. */
  async #spread(evidence: Evidence<State>, count: number, random: Random): Promise<void> {
    const { effort } = evidence;
    const worlds = this.#worlds;
    for (let turn = 0; turn < VARIATIONS * count && !effort.isSpent; turn++) {
      if (effort.slices.due) await effort.slices.rest();
      const one = worlds.length < count ? worlds.reduce(heavier) : worlds[turn % worlds.length];
      const varied = vary(evidence, one.it, random);
      if (worlds.length < count) worlds.push({ it: varied, weight: (one.weight /= 2) });
      else one.it = varied;
    }
  }
}

const heavier = <One extends { weight: number }>(a: One, b: One) => (b.weight >= a.weight ? b : a);

async function sampleByGame<State>(evidence: Evidence<State>, random: Random) {
  const { game, state, role, history, effort } = evidence;
  const found: Weighted<State>[] = [];
  for (let tries = 0; game.sample && tries < 8 * WORLDS.most && !effort.isSpent; tries++) {
    if (effort.slices.due) await effort.slices.rest();
    const it = game.sample(state, role, random, history.steps);
    if (it !== undefined && evidence.fits(it, evidence.depth)) found.push({ it, weight: 1 });
    if (found.length >= 2 * WORLDS.most) break;
  }
  return found;
}

/** For a match that began in a position: the states that look like it, in random games from the usual start. */
async function leadIns<State>(evidence: Evidence<State>, usual: State, random: Random) {
  const { game, effort } = evidence;
  const floor = effort.left / 2;
  const found: State[] = [];
  while (found.length < WORLDS.most && effort.left > floor && !effort.slices.expired) {
    let state = usual;
    for (let steps = 0, choices; steps < LONGEST_LEAD_IN; steps++) {
      effort.spend();
      if ((choices = choicesIn(game, state)).length === 0) break;
      if (effort.slices.due) await effort.slices.rest();
      state = game.next(state, ...choices.map((choice) => drawFrom(choice, random())));
      if (evidence.fits(state, 0) && found.push(state)) break;
    }
  }
  return found;
}
