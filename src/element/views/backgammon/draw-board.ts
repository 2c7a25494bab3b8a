import { svg } from 'lit';
import type { Side } from '../../../games/backgammon/state.js';
import {
  BAR_WIDTH,
  FIELD_HEIGHT,
  HALF_WIDTH,
  MIDDLE,
  POINT_WIDTH,
  RIM,
  type Geometry,
} from './geometry.js';

const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

const POINT_LENGTH = 272;

/** Light and shade are laid over flat colours, so that a theme has only the colours to set. */
export const shading = svg`<defs>
  <linearGradient id="wood" x2="0.35" y2="1">
    <stop stop-color="#fff" stop-opacity=".16" />
    <stop offset=".45" stop-color="#fff" stop-opacity=".02" />
    <stop offset=".55" stop-opacity=".02" />
    <stop offset="1" stop-opacity=".24" />
  </linearGradient>
  <pattern id="grain" width="460" height="46" patternUnits="userSpaceOnUse">
    <path d="M0 4q115-5 230 0t230 0M0 13q115 4 230 0t230 0M0 19q115 6 230 1t230-1M0 31q115-4 230 0t230 0M0 39q115-7 230-1t230 1"
      fill="none" stroke="#000" stroke-opacity=".09" stroke-width="1.3" />
  </pattern>
  <radialGradient id="felt" r=".78">
    <stop offset=".35" stop-opacity="0" />
    <stop offset="1" stop-opacity=".26" />
  </radialGradient>
  <linearGradient id="hinge">
    <stop stop-color="#8d6a2c" />
    <stop offset=".45" stop-color="#ecd08c" />
    <stop offset="1" stop-color="#8d6a2c" />
  </linearGradient>
  <radialGradient id="shadow">
    <stop offset=".74" stop-opacity=".5" />
    <stop offset="1" stop-opacity="0" />
  </radialGradient>
  <linearGradient id="dome" x1=".2" x2=".8" y2="1">
    <stop stop-color="#fff" stop-opacity=".26" />
    <stop offset=".5" stop-color="#fff" stop-opacity="0" />
    <stop offset=".5" stop-opacity="0" />
    <stop offset="1" stop-opacity=".2" />
  </linearGradient>
  <linearGradient id="dish" href="#dome" x1=".8" y1="1" x2=".2" y2="0" />
</defs>`;

function drawPoint(geometry: Geometry, point: number) {
  const { x, y, way } = geometry.base(geometry.bottom, point);
  const half = POINT_WIDTH / 2 - 1.5;
  return svg`<path class=${point % 2 ? 'point odd' : 'point even'} part="point"
    d="M${x - half} ${y}h${2 * half}l${-half} ${way * POINT_LENGTH}z" />`;
}

function drawHalves(geometry: Geometry, name: string) {
  return geometry.halves.map(
    (x) =>
      svg`<rect class=${name} x=${x - HALF_WIDTH / 2} y=${RIM} width=${HALF_WIDTH} height=${FIELD_HEIGHT} rx="3" />`,
  );
}

function drawTray(geometry: Geometry, side: Side) {
  const { x, y, width, height } = geometry.tray(side);
  return svg`<rect class="tray" part="tray" x=${x} y=${y} width=${width} height=${height} rx="6" />`;
}

/** The empty board. */
export function drawBoard(geometry: Geometry) {
  const { barX } = geometry;
  const { x, y, width, height } = geometry.frame;
  const hinges = [-1, 1].map((way) => MIDDLE + way * (FIELD_HEIGHT / 2 - BAR_WIDTH) - 24);
  return svg`
    <rect class="frame" part="frame" x=${x} y=${y} width=${width} height=${height} rx="16" />
    <rect class="grain" x=${x} y=${y} width=${width} height=${height} rx="16" fill="url(#grain)" />
    <rect class="bevel" x=${x + 1} y=${y + 1} width=${width - 2} height=${height - 2} rx="15" fill="url(#wood)" />
    ${drawHalves(geometry, 'field')}
    ${POINTS.map((point) => drawPoint(geometry, point))}
    ${drawHalves(geometry, 'field-shade')}
    <path class="seam" d="M${barX} ${y}v${height}" />
    ${hinges.map((top) => svg`<rect class="hinge" x=${barX - 6} y=${top} width="12" height="48" rx="3" fill="url(#hinge)" />`)}
    ${drawTray(geometry, 0)} ${drawTray(geometry, 1)}`;
}

/** The numbers of the points, as `side` counts them. */
export function drawNumbers(geometry: Geometry, side: Side) {
  return POINTS.map((point) => {
    const { x, y, way } = geometry.base(side, point);
    return svg`<text class="number" part="number" x=${x} y=${y - (way * RIM) / 2}>${point}</text>`;
  });
}
