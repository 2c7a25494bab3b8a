import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Piece } from '../../../match/board.js';
import { SEATS } from '../list/colours.js';
import { kindOf } from './names.js';

/** How the pieces of one match are told apart. */
export interface Looks {
  roles: readonly string[];
  captions: Map<string, string>;
}

/** A host styles a piece by `::part(piece-SYMBOL)`, for its role and for each word of its kind. */
function partsOf(piece: Piece): string {
  const symbols = [piece.role ?? '', ...kindOf(piece).split(' ')].filter(Boolean);
  const names = symbols.map((symbol) => `piece-${symbol.replace(/[^\p{L}\p{N}_-]/gu, '_')}`);
  return ['piece', ...names].join(' ');
}

export function drawPiece(piece: Piece, { roles, captions }: Looks) {
  const kind = kindOf(piece);
  const caption = captions.get(kind) ?? '';
  const seat = piece.role === undefined ? -1 : roles.indexOf(piece.role);
  const shape = seat >= 0 ? 'disc' : /^-?\d+$/.test(kind) ? 'number' : 'tile';
  const style = {
    '--body': seat >= 0 ? `var(--seat-${seat % SEATS})` : undefined,
    '--ink': seat >= 0 ? `var(--ink-${seat}, #fff)` : undefined,
    '--hue': shape === 'tile' ? (210 + 137 * [...captions.keys()].indexOf(kind)) % 360 : undefined,
    '--letters': Math.max(1, [...caption].length),
  };
  return html`<span
    class="piece ${shape}"
    part=${partsOf(piece)}
    style=${styleMap(style)}
    data-caption=${caption}
    aria-hidden="true"
  ></span>`;
}
