import type { Spot } from '../../../match/board.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import { sameSpot } from './change.js';

interface Option {
  action: string;
  clicks: readonly Spot[];
}

/** The fields picked so far for one role's next action. */
export class Draft {
  picked: Spot[] = [];
  /** The legal actions that no field stands for. */
  readonly buttons: string[] = [];
  readonly #options: Option[] = [];

  constructor(
    readonly snapshot: MatchSnapshot,
    readonly role: string | undefined,
  ) {
    const { lines, places, shape } = snapshot.board ?? {};
    const isDotted = lines && !places && !shape;
    for (const action of role === undefined ? [] : snapshot.legal(role)) {
      const clicks = snapshot.clicks(role!, action);
      if (clicks?.length) this.#options.push({ action, clicks });
      else this.buttons.push(action);
      // A line between two dots may be drawn from either end.
      if (clicks?.length === 2 && isDotted)
        this.#options.push({ action, clicks: clicks.toReversed() });
    }
  }

  /** Some action takes more than one field, and so may be dragged. */
  get movesPieces(): boolean {
    return this.#options.some(({ clicks }) => clicks.length > 1);
  }

  /** The fields that may be picked next. */
  get targets(): Spot[] {
    return this.#open.flatMap(({ clicks }) => clicks[this.picked.length] ?? []);
  }

  /** The actions that the picked fields already spell out. */
  get complete(): string[] {
    const whole = this.#open.filter(({ clicks }) => clicks.length === this.picked.length);
    return whole.map(({ action }) => action);
  }

  /**
   * Picks a field, or starts over from it. Returns the action, once only one can be meant. The
   * last field of a long jump stands for all of it.
   */
  pick(spot: Spot): string | undefined {
    if (this.snapshot.board?.drops && !this.leadsOn(spot)) {
      spot = this.targets.find(({ x }) => x === spot.x) ?? spot;
    }
    if (!this.leadsOn(spot)) {
      const shortCuts = this.#open.filter(({ clicks }) => sameSpot(spot, clicks.at(-1)));
      if (this.picked.length > 0 && shortCuts.length === 1 && shortCuts[0].clicks.length > 2) {
        this.picked = [];
        return shortCuts[0].action;
      }
      const again = sameSpot(spot, this.picked.at(-1));
      this.picked = [];
      if (again || !this.leadsOn(spot)) return undefined;
    }
    this.picked.push(spot);
    const [action] = this.complete;
    if (action === undefined || this.#open.length > 1) return undefined;
    this.picked = [];
    return action;
  }

  /** The field is the first of an action that goes on to another. */
  startsMove(spot: Spot): boolean {
    const starting = this.#options.filter(({ clicks }) => sameSpot(spot, clicks[0]));
    return starting.length > 0 && starting.every(({ clicks }) => clicks.length > 1);
  }

  leadsOn(spot: Spot): boolean {
    return this.targets.some((target) => sameSpot(target, spot));
  }

  get #open(): Option[] {
    return this.#options.filter(({ clicks }) =>
      this.picked.every((spot, at) => sameSpot(spot, clicks[at])),
    );
  }
}
