import type { Layout } from '../../../games/backgammon/checkers.js';
import type { Draft, Route } from './draft.js';
import type { Place } from './geometry.js';

export interface HandListener {
  /** A checker was picked up. */
  picked(point: number): void;
  /** A checker went along a route. When it was dragged there, it needs no animation. */
  moved(route: Route, before: Layout, dragged: boolean): void;
}

/** What the person at the board is doing with a roll, by pointer or by keys. */
export class Hand {
  /** The point whose checker is picked up. */
  held?: number;
  /** Where the held checker is, while it is dragged. */
  dragged?: Place;
  #cursor?: number;

  constructor(
    readonly draft: Draft,
    private readonly listener: HandListener,
  ) {}

  get destinations(): number[] {
    return this.held === undefined ? [] : [...this.draft.routesFrom(this.held).keys()];
  }

  /** The points that the keyboard's cursor visits. */
  get stops(): number[] {
    return this.held === undefined ? this.draft.sources : this.destinations;
  }

  get cursor(): number | undefined {
    const { stops } = this;
    return stops.find((stop) => stop === this.#cursor) ?? stops[0];
  }

  set cursor(point: number | undefined) {
    this.#cursor = point;
  }

  pickUp(point: number): void {
    this.held = point;
    this.#cursor = undefined;
    this.listener.picked(point);
  }

  putDown(): void {
    this.#cursor = this.held;
    this.held = this.dragged = undefined;
  }

  /** Whether a tap on the point would pick a checker up or move one. */
  answers(point: number): boolean {
    const { draft, held } = this;
    const reached =
      held === undefined ? draft.onlyRouteTo(point) : draft.routesFrom(held).has(point);
    return Boolean(reached) || (draft.sources.includes(point) && (!this.dragged || point === held));
  }

  /** A tap picks up, puts down, or brings the one checker that can come. A second tap plays. */
  tap(point: number): void {
    const { draft, held } = this;
    if (held === point) return this.playDie(point);
    const route = held === undefined ? undefined : draft.routesFrom(held).get(point);
    if (route) return this.#play(route);
    if (draft.sources.includes(point)) return this.pickUp(point);
    const only = held === undefined && draft.onlyRouteTo(point);
    if (only) this.#play(only);
    else this.putDown();
  }

  drop(point: number | undefined): void {
    const { held } = this;
    const route =
      point === undefined || held === undefined
        ? undefined
        : this.draft.routesFrom(held).get(point);
    if (route) this.#play(route);
    // A tap that slipped a little still picks the checker up.
    else if (point === held) this.dragged = undefined;
    else this.putDown();
  }

  /** Moves a point's checker by a die, or by the larger one that it can use. */
  playDie(point: number, die?: number): void {
    const step = this.draft.nextSteps.find(
      (next) => next.from === point && next.die === (die ?? next.die),
    );
    if (step) this.#play([step]);
  }

  takeBack(): void {
    this.putDown();
    this.draft.takeBack();
  }

  #play(route: Route): void {
    const before = this.draft.layout;
    const dragged = this.dragged !== undefined;
    this.draft.play(route);
    this.putDown();
    this.listener.moved(route, before, dragged);
  }
}
