import { svg } from 'lit';
import type { Piece } from '../../../match/board.js';
import type { ViewHost } from '../view.js';

const FOOT = 'M24 88h52a3 3 0 0 0 3-3v-2a6 6 0 0 0-6-6H27a6 6 0 0 0-6 6v2a3 3 0 0 0 3 3z';
const PAWN_FOOT = 'M29 88h42a3 3 0 0 0 3-3v-2a6 6 0 0 0-6-6H32a6 6 0 0 0-6 6v2a3 3 0 0 0 3 3z';
const ball = (x: number, y: number) => `M${x - 5} ${y}a5 5 0 1 0 10 0a5 5 0 1 0-10 0`;

/** On a square of 100: the outline, and the lines inside it. */
const SHAPES: Record<string, [outline: string, lines: string]> = {
  king: [
    'M29 77l1-9C8 50 22 28 42 39c0-6 3-10 5-12v-5h-6v-6h6V9h6v7h6v6h-6v5c2 2 5 6 5 12C78 28 92 50 70 68l1 9z',
    'M33 67Q50 62 67 67M42 41Q48 47 50 58Q52 47 58 41',
  ],
  queen: [
    `M29 77l2-9L18 35l16 18-1-27 12 24 5-29 5 29 12-24-1 27 16-18-13 33 2 9z${ball(16, 31)}${ball(32, 21)}${ball(50, 16)}${ball(68, 21)}${ball(84, 31)}`,
    'M34 67Q50 62 66 67',
  ],
  rook: ['M29 77l5-9 2-28-8-7V16h11v7h6v-7h10v7h6v-7h11v17l-8 7 2 28 5 9z', 'M39 40h22M37 68h26'],
  bishop: [
    'M32 77c3-4 7-6 8-10C26 60 28 42 46 23a6 6 0 1 1 8 0C72 42 74 60 60 67c1 4 5 6 8 10z',
    'M42 67h16M58 37l-9 13',
  ],
  knight: [
    'M30 77C30 64 43 59 47 47c-4 4-9 5-13 7-3 3-5 7-9 6-5-1-10-5-8-11 4-7 9-14 12-21 2-4 5-6 7-7l1-10 8 7 5-8 3 9c18 3 25 26 21 58z',
    'M35 34l2-2M23 51v1M56 27c10 7 13 25 12 42',
  ],
  pawn: [
    'M34 77c5-8 8-16 9-24h-5a3.5 3.5 0 0 1 0-7h4a13 13 0 1 1 16 0h4a3.5 3.5 0 0 1 0 7h-5c1 8 4 16 9 24z',
    '',
  ],
};

/** With a `host`, its theme may give a picture in place of the shape. */
export function drawShape({ role, value }: Piece, host?: ViewHost) {
  const picture = host?.picture(`${role}-${value}`);
  if (picture) return svg`<image href=${picture} width="100" height="100" />`;
  const [outline, lines] = SHAPES[value!];
  return svg`<g class="shape ${role}">
    <path d=${outline} /><path d=${value === 'pawn' ? PAWN_FOOT : FOOT} /><path class="lines" d=${lines} />
  </g>`;
}
