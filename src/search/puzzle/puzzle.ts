import type { SearchModel, Position, Transition } from '../model.js';
import type { Random } from '../../match/random.js';
import type { Slices } from '../../match/slices.js';

/** Bounds on memory: the positions in one layer, and those remembered as seen. */
const WIDEST = 32_768;
const MOST_SEEN = 600_000;
const WIDEST_WITH_PLAYOUTS = 512;
const PARENTS_AT_ONCE = 256;

/** The actions that led somewhere, last first. */
interface Trail {
  pick: number;
  before?: Trail;
}

interface Candidate {
  position: Position;
  trail?: Trail;
  /** The score of a random playout from here. */
  promise: number;
  /** How much guessing it took to get here; see `guessesFor`. */
  guesses: number;
}

export interface Plan {
  score: number;
  picks: number[];
}

/** Thrown when chance turns up, which no plan can allow for. */
export class NotAPuzzle extends Error {}

/**
 * Solves one-role games by a beam that widens each time it fails, until it is a breadth-first
 * search. Half of the beam follows good playouts and half follows forced moves.
 */
export class PuzzleSearch {
  best?: Plan;
  /** The best score known to follow from each first action. */
  readonly scores: number[] = [];

  constructor(
    private readonly model: SearchModel,
    private readonly root: Position,
    private readonly topScore = Infinity,
  ) {}

  async run(slices: Slices, random: Random): Promise<void> {
    const byLayout = (position: Position) => this.model.layout?.(position) ?? position.key;
    // The same layout at a later step is nearly always worse, but not in a puzzle about waiting.
    for (const identify of [byLayout, ({ key }: Position) => key]) {
      for (let width = 1, whole = false; !whole; width = this.widthAfter(width)) {
        if (this.solved || slices.expired) return;
        whole = await this.sweep(width, identify, slices, random);
      }
    }
  }

  /** Once playouts are given up, a puzzle with few actions can afford a much wider beam at once. */
  private widthAfter(width: number): number {
    const affordable = width < WIDEST_WITH_PLAYOUTS ? 0 : (4 * WIDEST) / this.root.choices[0];
    return Math.min(Math.max(width * 8, Math.floor(affordable)), WIDEST);
  }

  private get solved(): boolean {
    return this.best !== undefined && this.best.score >= this.topScore;
  }

  /** Returns whether it left nothing out. */
  private async sweep(
    width: number,
    identify: (position: Position) => string,
    slices: Slices,
    random: Random,
  ) {
    const seen = new Set<string>();
    let layer: Candidate[] = [{ position: this.root, promise: 0, guesses: 0 }];
    let whole = true;
    while (layer.length > 0) {
      let next: Candidate[] = [];
      if (seen.size > MOST_SEEN) seen.clear();
      // Playouts cost many steps each, and a wide beam gains least from them.
      const playouts = width <= WIDEST_WITH_PLAYOUTS ? random : undefined;
      for (let at = 0; at < layer.length; at += PARENTS_AT_ONCE) {
        const children = await this.expand(layer.slice(at, at + PARENTS_AT_ONCE), slices, playouts);
        if (this.solved || slices.expired) return false;
        for (const child of children) {
          const { size } = seen;
          if (seen.add(identify(child.position)).size > size) next.push(child);
        }
        if (next.length > 2 * WIDEST) {
          next = narrow(next, width, random);
          whole = false;
        }
      }
      whole &&= next.length <= width;
      layer = narrow(next, width, random);
    }
    return whole;
  }

  /** The children in which the game goes on; the others are noted as plans. */
  private async expand(parents: Candidate[], slices: Slices, random?: Random) {
    const { model } = this;
    const transitions: Transition<Position>[] = [];
    for (const { position } of parents) {
      if (position.choices[1] > 0) throw new NotAPuzzle();
      for (let pick = 0; pick < position.choices[0]; pick++) {
        transitions.push({ from: position, picks: [pick, 0] });
      }
    }
    const successors = [];
    for (let at = 0; at < transitions.length; at += model.width) {
      if (slices.expired) return [];
      if (slices.due) await slices.rest();
      successors.push(
        ...(await model.advance(transitions.slice(at, at + model.width), slices, random)),
      );
    }
    const children: Candidate[] = [];
    let offset = 0;
    for (const parent of parents) {
      const own = successors.slice(offset, (offset += parent.position.choices[0]));
      const guesses =
        random &&
        model.layout &&
        guessesFor(
          model.layout(parent.position),
          own.map(({ position }) => model.layout!(position)),
        );
      own.forEach(({ position, playout }, pick) => {
        const trail = { pick, before: parent.trail };
        if (position.scores) return this.note(trail, position.scores[0]);
        const promise = playout?.[0] ?? 0;
        children.push({
          position,
          trail,
          promise,
          guesses: parent.guesses + (guesses?.[pick] ?? 0),
        });
      });
    }
    return children;
  }

  private note(last: Trail, score: number): void {
    const picks: number[] = [];
    for (let trail: Trail | undefined = last; trail; trail = trail.before) picks.push(trail.pick);
    picks.reverse();
    this.scores[picks[0]] = Math.max(this.scores[picks[0]] ?? -Infinity, score);
    if (!this.best || score > this.best.score) this.best = { score, picks };
  }
}

/**
 * For each child, the logarithm of the fewest actions that remove one of the facts that its own
 * action removes. It is 0 for the only way to fill some blank: an action that is no guess.
 */
function guessesFor(parent: string, children: string[]): number[] {
  const removers = new Array<number>(parent.length).fill(0);
  const removals = children.map((child) => {
    const removed: number[] = [];
    for (let at = 0, other = 0; at < parent.length; at++) {
      while (child.charCodeAt(other) < parent.charCodeAt(at)) other++;
      if (child.charCodeAt(other) === parent.charCodeAt(at)) continue;
      removed.push(at);
      removers[at]++;
    }
    return removed;
  });
  return removals.map((removed) =>
    Math.log(removed.reduce((fewest, at) => Math.min(fewest, removers[at]), children.length)),
  );
}

function narrow(candidates: Candidate[], width: number, random: Random): Candidate[] {
  if (candidates.length <= width) return candidates;
  for (let at = candidates.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [candidates[at], candidates[other]] = [candidates[other], candidates[at]];
  }
  candidates.sort((a, b) => a.guesses - b.guesses || b.promise - a.promise);
  const forced = candidates.splice(0, Math.ceil(width / 2));
  candidates.sort((a, b) => b.promise - a.promise);
  return [...forced, ...candidates.slice(0, width - forced.length)];
}
