import { html, nothing } from 'lit';
import type { Board, Piece } from '../../../match/board.js';
import { SEATS } from '../list/colours.js';
import { kindOf } from './names.js';

/** How the pieces of one match are told apart. */
export interface Looks {
  roles: readonly string[];
  captions: Map<string, string>;
  look: Board['look'];
  pictures: readonly (string | undefined)[];
}

const CROSS = 'M22 20Q50 47 79 80M80 21Q48 50 21 79';
const NOUGHT = 'M56 18C12 14 8 80 48 82C90 84 94 20 44 20';
const CROWN = 'M29 66L24 37L39 48L50 29L61 48L76 37L71 66Z';

/** A drawing in place of the caption, as a path in a box of 100 by 100. */
function emblemOf({ value }: Piece, seat: number, look: Board['look']): string | undefined {
  if (look === 'paper' && value === undefined) return [CROSS, NOUGHT][seat];
  if (look === 'wood') return value === 'king' ? CROWN : value === 'man' ? '' : undefined;
}

export const colourOf = (seat: number) => `var(--seat-${seat % SEATS})`;

/** A host styles a piece by `::part(piece-SYMBOL)`, for its role and for each word of its kind. */
function partsOf(piece: Piece): string {
  const symbols = [piece.role ?? '', ...kindOf(piece).split(' ')].filter(Boolean);
  const names = symbols.map((symbol) => `piece-${symbol.replace(/[^\p{L}\p{N}_-]/gu, '_')}`);
  return ['piece', ...names].join(' ');
}

/** A `shade` is not on the board: it has just been captured, or shows what a move would bring. */
export function drawPiece(
  piece: Piece,
  { roles, captions, look, pictures }: Looks,
  shade?: 'captured' | 'preview',
) {
  const kind = kindOf(piece);
  const seat = piece.role === undefined ? -1 : roles.indexOf(piece.role);
  const picture = pictures[seat];
  const emblem = picture && look === 'paper' ? '' : emblemOf(piece, seat, look);
  const caption = emblem === undefined ? (captions.get(kind) ?? kind) : '';
  const shape = picture
    ? 'pictured'
    : seat >= 0
      ? 'disc'
      : /^-?\d+$/.test(kind)
        ? 'number'
        : 'tile';
  const paint =
    seat >= 0
      ? `--body: ${colourOf(seat)}; --ink: var(--ink-${seat}, #fff)`
      : `--hue: ${(210 + 137 * [...captions.keys()].indexOf(kind)) % 360}`;
  return html`<span
    class="${shade ?? 'piece'} body ${shape}"
    part=${shade === 'preview' ? 'preview' : partsOf(piece)}
    data-seat=${seat}
    .style=${`${paint}; --letters: ${[...caption].length || 1}${picture ? `; background: var(--board-game-piece-${seat + 1}) center / contain no-repeat` : ''}`}
    data-caption=${caption}
    aria-hidden="true"
    >${emblem ? html`<svg viewBox="0 0 100 100"><path d=${emblem} /></svg>` : nothing}</span
  >`;
}
