import { WON } from '../fast-form.js';
import type { Slices } from '../../match/slices.js';
import { INFINITE, MOST_PLIES, TO_THE_END, type Negamax } from './negamax.js';

/** One action at the root, and what is known of it. */
export interface Line {
  action: string;
  move: number;
  /** From the deepest search so far. */
  guess: number;
  /** What has been proved of its true value. */
  least: number;
  most: number;
}

export interface Reach {
  depth: number;
  /** No deeper search is begun after this many nodes. */
  nodes: number;
}

export const valueOf = ({ guess, least, most }: Line) => Math.min(Math.max(guess, least), most);

export const isKnown = ({ least, most }: Line) => least === most;

/** Chooses what to search at the root, and keeps the actions in order, best first. */
export class Root {
  lines: Line[];
  /** The deepest search that was finished. */
  depth = 0;

  /** The lines that the game thinks worth a search. */
  readonly #listed: Set<number>;

  constructor(
    readonly search: Negamax,
    actions: readonly string[],
  ) {
    const { form } = search;
    const moves = new Int32Array(actions.length);
    this.#listed = new Set(moves.subarray(0, form.listMoves(moves, 0, TO_THE_END)));
    this.lines = actions.map((action) => this.#glance(action));
    this.sort();
  }

  /** No search could find a better move than the first. */
  get settled(): boolean {
    const [best, ...others] = this.lines;
    return others.every(({ most }) => most <= best.least);
  }

  /** Iterative deepening. With `everyLine`, each action gets its own value and not just a bound. */
  async deepen(reach: Reach, slices: Slices, everyLine: boolean): Promise<void> {
    const deepest = Math.min(reach.depth, MOST_PLIES);
    while (this.depth < deepest && this.search.nodes < reach.nodes) {
      if (everyLine ? this.lines.every(isKnown) : this.settled) return;
      // Going deeper finds no quicker win.
      if (!everyLine && this.depth > 0 && Math.abs(valueOf(this.lines[0])) >= WON) return;
      if (!(await this.#searchTo(this.depth + 1, slices, everyLine))) return;
      this.depth++;
    }
  }

  #glance(action: string): Line {
    const { form } = this.search;
    const { mover } = form;
    const move = form.moveOf(action);
    form.make(move);
    const sign = form.mover === mover ? 1 : -1;
    const outcome = form.outcome();
    const guess = sign * (outcome ?? form.evaluate()) + 0;
    form.unmake(move);
    const known = outcome !== undefined;
    return {
      action,
      move,
      guess,
      least: known ? guess : -INFINITE,
      most: known ? guess : INFINITE,
    };
  }

  /** False if the time ran out. What was learned until then still counts. */
  async #searchTo(depth: number, slices: Slices, everyLine: boolean): Promise<boolean> {
    const searched: Line[] = [];
    let best = -INFINITE;
    let finished = true;
    for (const line of this.lines) {
      if (depth > 1 && searched.length > 0 && !this.#listed.has(line.move)) continue;
      finished =
        isKnown(line) || (await this.#revise(line, depth, everyLine ? -INFINITE : best, slices));
      if (!finished) break;
      searched.push(line);
      best = Math.max(best, valueOf(line));
    }
    // A line that was left out, or not reached, must not overtake on the strength of an old guess.
    for (const line of searched.length > 0 ? this.lines : []) {
      if (!searched.includes(line)) line.guess = Math.min(line.guess, best - 1);
    }
    this.sort();
    return finished;
  }

  /** Finds the line's value if it is over `floor`, and else only that it is not. */
  async #revise(line: Line, depth: number, floor: number, slices: Slices): Promise<boolean> {
    const { search } = this;
    const { guesses } = search;
    let value: number | undefined = INFINITE;
    if (floor > -INFINITE) value = await search.valueOf(line.move, depth, floor, floor + 1, slices);
    if (value !== undefined && value > floor) {
      value = await search.valueOf(line.move, depth, floor, INFINITE, slices);
    }
    if (value === undefined) return false;
    line.guess = value > floor ? value : Math.min(line.guess, value, floor - 1);
    if (search.guesses === guesses) {
      line.most = value;
      if (value > floor) line.least = value;
    }
    return true;
  }

  sort(): void {
    this.lines.sort((a, b) => valueOf(b) - valueOf(a) || b.least - a.least);
  }
}
