import {
  layoutFor,
  mirror,
  moveChecker,
  opposing,
  type Layout,
} from '../../../games/backgammon/checkers.js';
import type { Hop } from '../../../games/backgammon/notation.js';
import { BAR, opponent, type Side } from '../../../games/backgammon/state.js';
import { pause } from '../../pause.js';
import type { ViewHost } from '../view.js';
import type { Geometry, Place } from './geometry.js';

const EASE = 'cubic-bezier(0.3, 0, 0.2, 1)';

export interface Tempo {
  pace: number;
  signal: AbortSignal;
}

/** The layout with one checker in the air. */
export function lift(layout: Layout, side: Side, point: number): Layout {
  const own = layout[side].with(point, layout[side][point] - 1);
  return layoutFor(side, own, layout[opponent(side)]);
}

/** Moves things over the board. Timers pace it, since a hidden tab plays no animations. */
export class Motion {
  /** While checkers move: those at rest, and the one in the air with the place where it lands. */
  flight?: { layout: Layout; side: Side; place: Place; signal: AbortSignal };

  constructor(private readonly host: ViewHost) {}

  async hops(geometry: Geometry, start: Layout, side: Side, hops: readonly Hop[], tempo: Tempo) {
    let layout = start;
    for (const { from, to } of hops) {
      const after = moveChecker(layout, side, from, to);
      const origin = geometry.checker(side, from, layout[side][from] - 1);
      const landing = geometry.checker(side, to, layout[side][to]);
      await this.#fly(lift(layout, side, from), side, origin, landing, tempo);
      if (opposing(layout, side, to) === 1) {
        const victim = opponent(side);
        const bar = geometry.checker(victim, BAR, layout[victim][BAR]);
        const blot = geometry.checker(victim, mirror(to), 0);
        await this.#fly(lift(after, victim, BAR), victim, blot, bar, tempo);
      }
      layout = after;
    }
    if (this.flight?.signal === tempo.signal) this.flight = undefined;
    await this.host.redraw();
  }

  /** Throws the dice in from the roller's edge. */
  async dice(fromBelow: boolean, tempo: Tempo): Promise<void> {
    await this.host.redraw();
    const way = fromBelow ? 1 : -1;
    const throws = this.#all('.die').map((die, index) => {
      const thrown = `translate(${way * (70 - 30 * index)}px, ${way * 190}px) rotate(${way * (200 + 90 * index)}deg) scale(1.3)`;
      const frames = [
        { transform: thrown, opacity: 0 },
        { opacity: 1, offset: 0.25 },
        { transform: 'none' },
      ];
      return this.#play(die, frames, 460, tempo, 'cubic-bezier(0.15, 0.7, 0.3, 1)');
    });
    await Promise.all(throws);
  }

  async cube(from: Place, to: Place, tempo: Tempo): Promise<void> {
    await this.host.redraw();
    const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, 'none'];
    await this.#play(this.#all('.cube')[0], { transform }, 420, tempo);
  }

  async setUp(tempo: Tempo): Promise<void> {
    await this.host.redraw();
    await this.#play(this.#all('.checkers')[0], { opacity: [0, 1] }, 350, tempo);
  }

  async #fly(layout: Layout, side: Side, from: Place, to: Place, tempo: Tempo): Promise<void> {
    if (tempo.signal.aborted || tempo.pace === 0) return;
    this.flight = { layout, side, place: to, signal: tempo.signal };
    await this.host.redraw();
    const [dx, dy] = [from.x - to.x, from.y - to.y];
    const transform = [
      `translate(${dx}px, ${dy}px) scale(1)`,
      `translate(${dx / 2}px, ${dy / 2}px) scale(1.14)`,
      'translate(0, 0) scale(1)',
    ];
    await this.#play(
      this.#all('.flying')[0],
      { transform },
      210 + Math.hypot(dx, dy) * 0.25,
      tempo,
    );
  }

  async #play(
    element: Element | undefined,
    frames: Keyframe[] | PropertyIndexedKeyframes,
    ms: number,
    { pace, signal }: Tempo,
    easing = EASE,
  ): Promise<void> {
    if (!element || signal.aborted) return;
    const animation = element.animate(frames, { duration: ms * pace, easing });
    await pause(ms * pace, signal);
    animation.cancel();
  }

  #all(selector: string): Element[] {
    return [...this.host.root.querySelectorAll(`.backgammon ${selector}`)];
  }
}
