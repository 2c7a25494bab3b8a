import { svg } from 'lit';
import { moveChecker, type Layout } from '../../../games/backgammon/checkers.js';
import type { Hop } from '../../../games/backgammon/notation.js';
import { OFF, type Side } from '../../../games/backgammon/state.js';
import { at } from './draw-pieces.js';
import { RADIUS, type Geometry, type Place } from './geometry.js';
import type { Snapshot } from './scene.js';

/** A ring round a stack's last checker. */
export function drawRing(name: string, place: Place) {
  return svg`<circle class=${name} part=${name} transform=${at(place)} r=${RADIUS} />`;
}

/** Where a checker would land. */
export function drawDestination(geometry: Geometry, layout: Layout, side: Side, point: number) {
  if (point !== OFF) {
    const place = geometry.checker(side, point, layout[side][point]);
    return svg`<circle class="destination" part="destination" transform=${at(place)} r=${RADIUS - 3} />`;
  }
  const { x, y, width, height } = geometry.tray(side);
  return svg`<rect class="destination" part="destination" x=${x} y=${y} width=${width} height=${height} rx="6" />`;
}

/** The last play of this game: a dot on each checker that arrived, and a trace where each left. */
export function drawLastPlay(geometry: Geometry, snapshot: Snapshot) {
  for (const { before, after, actions, events } of snapshot.stepsBack()) {
    if (events.some(({ type }) => type === 'start' || type === 'win')) break;
    if (before.phase.kind !== 'moving' || actions[0]?.unlisted || !actions[0]) continue;
    const { side } = before.phase;
    const [was, now] = [before.checkers[side], after.checkers[side]];
    const marks = now.flatMap((count, point) =>
      Array.from({ length: point === OFF ? 0 : Math.abs(count - was[point]) }, (_, nth) => {
        const place = geometry.checker(side, point, Math.min(count, was[point]) + nth);
        const [kind, radius] = count > was[point] ? ['came', 8] : ['left', RADIUS - 6];
        return svg`<circle class=${kind} transform=${at(place)} r=${radius} />`;
      }),
    );
    return svg`<g class="last-move" part="last-move">${marks}</g>`;
  }
}

function drawArrow(from: Place, to: Place) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - 26;
  return svg`<path class="arrow" part="arrow" transform="${at(from)} rotate(${degrees})"
    d="M0-5.5H${neck}V-16L${length} 0L${neck} 16V5.5H0a5.5 5.5 0 0 1 0-11z" />`;
}

export function drawArrows(geometry: Geometry, start: Layout, side: Side, hops: readonly Hop[]) {
  let layout = start;
  return hops.map(({ from, to }) => {
    const tail = geometry.checker(side, from, layout[side][from] - 1);
    const head = geometry.checker(side, to, layout[side][to]);
    layout = moveChecker(layout, side, from, to);
    return drawArrow(tail, head);
  });
}
