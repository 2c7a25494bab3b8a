import { html } from 'lit';
import type { Piece } from '../../../match/board.js';
import { SEATS } from '../list/colours.js';
import { kindOf } from './names.js';
import type { Looks } from './scene.js';

export const colourOf = (seat: number) => `var(--seat-${seat % SEATS})`;

/** A host styles a piece by `::part(piece-SYMBOL)`, for its role and for each word of its kind. */
function partsOf(piece: Piece): string {
  const symbols = [piece.role ?? '', ...kindOf(piece).split(' ')].filter(Boolean);
  const names = symbols.map((symbol) => `piece-${symbol.replace(/[^\p{L}\p{N}_-]/gu, '_')}`);
  return ['piece', ...names].join(' ');
}

/** A `shade` is not on the board: it was just captured, previews a move, or is in the legend. */
export function drawPiece(
  piece: Piece,
  { roles, kinds, captions, picture: pictureOf, parts }: Looks,
  shade?: 'captured' | 'preview' | 'sample',
) {
  const kind = kindOf(piece);
  const seat = piece.role === undefined ? -1 : roles.indexOf(piece.role);
  const picture = pictureOf(`piece-${seat + 1}`);
  const figure = picture ? undefined : parts.figure?.(piece);
  const emblem = figure ?? parts.emblem?.(piece, seat, Boolean(picture));
  const named = seat < 0 ? parts.colours?.(kind) : undefined;
  const [body, ink] = seat < 0 ? (named ?? []) : [colourOf(seat), `var(--ink-${seat}, #fff)`];
  const caption = emblem === undefined && !named ? (captions?.get(kind) ?? kind) : '';
  const unowned = /^-?\d+$/.test(kind) ? 'number' : 'tile';
  const shape = picture ? 'pictured' : figure ? 'figure' : body ? 'disc' : unowned;
  const paint = body
    ? `--body: ${body}; --ink: ${ink}`
    : `--hue: ${(210 + 137 * kinds.indexOf(kind)) % 360}`;
  return html`<span
    class="${shade ?? 'piece'} body ${shape}"
    part=${shade === 'preview' ? 'preview' : partsOf(piece)}
    data-seat=${seat}
    .style=${`${paint}; --share: ${piece.size ?? 0}; --letters: ${[...caption].length || 1}${picture ? `; background: var(--board-game-piece-${seat + 1}) center / contain no-repeat` : ''}`}
    data-caption=${caption}
    aria-hidden="true"
    >${emblem}</span
  >`;
}

/** A path in a box of 100 by 100. */
export const drawEmblem = (path: string) =>
  html`<svg viewBox="0 0 100 100"><path d=${path} /></svg>`;
