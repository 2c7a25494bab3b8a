import { nothing, svg } from 'lit';
import type { Layout } from '../../../games/backgammon/checkers.js';
import { OFF, ROLES, type Side } from '../../../games/backgammon/state.js';
import type { ViewHost } from '../view.js';
import {
  around,
  RADIUS,
  SLAB,
  stackLimit,
  TRAY_WIDTH,
  type Geometry,
  type Place,
} from './geometry.js';

export interface Die {
  face: number;
  /** Whose colour it has. */
  side: Side;
  spent: boolean;
}

export const at = ({ x, y }: Place) => `translate(${x} ${y})`;

/** What a theme puts on each side's checkers. */
export function definePictures(host: ViewHost) {
  const size = 2 * RADIUS;
  const image = (href?: string) =>
    href
      ? svg`<image href=${href} x=${-RADIUS} y=${-RADIUS} width=${size} height=${size} />`
      : nothing;
  return svg`<defs>${ROLES.map((_, side) => svg`<g id="picture-${side}">${image(host.picture(`piece-${side + 1}`))}</g>`)}</defs>`;
}

export function drawChecker(side: Side, place: Place, count?: number) {
  return svg`<g class="checker ${ROLES[side]}" part="checker" transform=${at(place)}>
    <circle class="shadow" cx="1" cy="3" r=${RADIUS + 5} fill="url(#shadow)" />
    <circle class="body" r=${RADIUS - 0.5} />
    <circle r=${RADIUS - 1} fill="url(#dome)" />
    <circle class="dish" r=${RADIUS - 9} fill="url(#dish)" />
    <use href="#picture-${side}" />
    ${count ? svg`<text class="count">${count}</text>` : nothing}
  </g>`;
}

function drawSlab(side: Side, place: Place, upright: boolean) {
  const { x, y, width, height } = upright
    ? around(place, SLAB - 2, TRAY_WIDTH - 12)
    : around(place, TRAY_WIDTH - 8, SLAB - 2);
  return svg`<g class="checker ${ROLES[side]}" part="checker">
    <rect class="body" x=${x} y=${y} width=${width} height=${height} rx="3.5" />
  </g>`;
}

function drawStack(geometry: Geometry, side: Side, point: number, count: number) {
  const shown = point === OFF ? count : Math.min(count, stackLimit(point));
  const checkers = Array.from({ length: shown }, (_, height) => {
    const place = geometry.checker(side, point, height);
    if (point === OFF) return drawSlab(side, place, geometry.upright);
    return drawChecker(side, place, height === shown - 1 && count > shown ? count : undefined);
  });
  // From the top of the picture down, so that no shadow falls on a checker.
  return point === OFF || geometry.base(side, point).way > 0 ? checkers : checkers.reverse();
}

export function drawCheckers(geometry: Geometry, layout: Layout) {
  return layout.map((checkers, side) =>
    checkers.map((count, point) =>
      count > 0 ? drawStack(geometry, side as Side, point, count) : nothing,
    ),
  );
}

/** Each face's spots on a grid of three by three, counted row by row. */
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const DIE_SIZE = 56;

function drawBlock(size: number) {
  const corner = -size / 2;
  return svg`
    <rect class="cast" x=${corner + 1} y=${corner + 4} width=${size + 1} height=${size} rx="12" />
    <rect class="body" x=${corner} y=${corner} width=${size} height=${size} rx="11" />
    <rect x=${corner} y=${corner} width=${size} height=${size} rx="11" fill="url(#dome)" />`;
}

export function drawDice(dice: readonly Die[], middle: Place) {
  return dice.map(({ face, side, spent }, index) => {
    const x = middle.x + (index - (dice.length - 1) / 2) * (DIE_SIZE + 14);
    const spots = SPOTS[face - 1].map(
      (spot) =>
        svg`<circle class="spot" cx=${((spot % 3) - 1) * 14} cy=${(Math.floor(spot / 3) - 1) * 14} r="5.4" />`,
    );
    return svg`<g transform=${at({ x, y: middle.y })}>
      <g class="die ${ROLES[side]} ${spent ? 'spent' : ''}" part="die">${drawBlock(DIE_SIZE)}${spots}</g>
    </g>`;
  });
}

export function drawCube(value: number, place: Place, offered: boolean) {
  return svg`<g transform=${at(place)}>
    <g class="cube ${offered ? 'offered' : ''}" part="cube">
      ${drawBlock(offered ? 64 : 52)}
      <text class=${value > 64 ? 'long' : ''}>${value}</text>
    </g>
  </g>`;
}
