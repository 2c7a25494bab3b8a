import { layoutKey, type Layout } from '../../../games/backgammon/checkers.js';
import {
  afterHops,
  legalPlays,
  numbersOf,
  stepsOfDie,
  without,
} from '../../../games/backgammon/plays.js';
import type { Step } from '../../../games/backgammon/plays.js';
import type { Dice, Side } from '../../../games/backgammon/state.js';

/** The steps by which one checker gets somewhere. */
export type Route = readonly Step[];

/** A roll that is being played. It allows only steps that some legal play goes on from. */
export class Draft {
  readonly #plays: Map<string, string>;
  readonly #made: Route[] = [];
  #routes?: Route[];

  constructor(
    readonly start: Layout,
    readonly side: Side,
    readonly dice: Dice,
  ) {
    const plays = legalPlays(start, side, dice);
    this.#plays = new Map(plays.map((play) => [layoutKey(play.checkers), play.notation]));
  }

  get steps(): Step[] {
    return this.#made.flat();
  }

  get layout(): Layout {
    return afterHops(this.start, this.side, this.steps);
  }

  /** The numbers not yet played. */
  get numbers(): number[] {
    return this.steps.reduce((left, { die }) => without(left, die), numbersOf(this.dice));
  }

  /** The legal action that the steps so far add up to, if they do. */
  get action(): string | undefined {
    return this.#plays.get(layoutKey(this.layout));
  }

  /** The points from which a checker can move. */
  get sources(): number[] {
    return [...new Set(this.#allRoutes().map((route) => route[0].from))];
  }

  /** By destination. Of two ways there, the shorter is kept, then the one that hits. */
  routesFrom(point: number): Map<number, Route> {
    const hits = (route: Route) => route.filter((step) => step.hit).length;
    // Bearing off with the smaller die, when either will do, keeps the larger for the next.
    const pips = (route: Route) => route.reduce((sum, step) => sum + step.die, 0);
    const routes = this.#allRoutes()
      .filter((route) => route[0].from === point)
      .sort((a, b) => a.length - b.length || hits(b) - hits(a) || pips(a) - pips(b));
    const byEnd = new Map<number, Route>();
    for (const route of routes)
      if (!byEnd.has(route.at(-1)!.to)) byEnd.set(route.at(-1)!.to, route);
    return byEnd;
  }

  /** The single steps that can be made now, the larger die first. */
  get nextSteps(): Step[] {
    return this.#allRoutes().flatMap((route) => (route.length === 1 ? route : []));
  }

  /** The route to a point, when only one checker can take it or only one is a step away. */
  onlyRouteTo(point: number): Route | undefined {
    const routes = this.sources.map((source) => this.routesFrom(source).get(point));
    const all = routes.filter((route) => route !== undefined);
    const direct = all.filter((route) => route.length === 1);
    const candidates = direct.length > 0 ? direct : all;
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  play(route: Route): void {
    this.#made.push(route);
    this.#routes = undefined;
  }

  takeBack(): void {
    this.#made.pop();
    this.#routes = undefined;
  }

  #allRoutes(): Route[] {
    return (this.#routes ??= this.#routesOn(this.layout, this.numbers));
  }

  #routesOn(layout: Layout, numbers: number[], from?: number): Route[] {
    return this.#steps(layout, numbers).flatMap(({ step, after, rest }) => {
      if ((from !== undefined && step.from !== from) || !this.#completes(after, rest)) return [];
      return [[step], ...this.#routesOn(after, rest, step.to).map((route) => [step, ...route])];
    });
  }

  #completes(layout: Layout, numbers: number[]): boolean {
    if (this.#plays.has(layoutKey(layout))) return true;
    return this.#steps(layout, numbers).some(({ after, rest }) => this.#completes(after, rest));
  }

  #steps(layout: Layout, numbers: number[]) {
    return [...new Set(numbers)]
      .flatMap((die) => stepsOfDie(layout, this.side, die))
      .map((step) => ({
        step,
        after: afterHops(layout, this.side, [step]),
        rest: without(numbers, step.die),
      }));
  }
}
