// A word is on its piece in full or not at all. Then initials stand for it, and a key explains them.
import { html, nothing } from 'lit';
import type { Board, Piece } from '../../../../match/board.js';
import type { Text } from '../../../text/text.js';
import { COLOURS } from '../../list/colours.js';
import { drawPiece } from '../draw-piece.js';
import { kindOf } from '../names.js';
import type { Looks } from '../scene.js';

/** So many letters can be read across all the pieces of one row, on a phone. */
const LETTERS_IN_A_ROW = 36;
const FEWEST_LETTERS = 3;
const MOST_LETTERS = 8;

function roomOn({ width, height, places, shape, look }: Board): number {
  const across = places
    ? 2 * Math.sqrt(places.length)
    : Math.max(width, height) * (shape ? 1.5 : 1);
  const room = look === 'stacks' ? MOST_LETTERS : Math.floor(LETTERS_IN_A_ROW / across);
  return Math.min(Math.max(room, FEWEST_LETTERS), MOST_LETTERS);
}

export const colourNamed = (kind: string) => COLOURS.get(kind.toLowerCase());

/** `silver general` is SG, and `disc_12` is D12. */
function initialsOf(kind: string, room: number): string {
  const words = kind.match(/\d+|\p{Lu}?[^\p{Lu}\d\s_()-]+|\p{Lu}/gu) ?? [kind];
  const initials = words.map((word) => (/^\d/.test(word) ? word : [...word][0].toUpperCase()));
  const choices = [initials.join(''), initials.at(-1)!];
  return choices.find((choice) => [...choice].length <= room) ?? [...initials[0]][0];
}

/** Kinds come in the order in which they were met, so a caption never changes. */
export function captionsFor(kinds: Iterable<string>, board: Board, roles: readonly string[]) {
  const room = roomOn(board);
  const captions = new Map<string, string>();
  const used = new Set<string>();
  for (const kind of kinds) {
    const fits = [...kind].length <= room || /^-?\d+$/.test(kind);
    // The colour already says `red` in `redDisc`, so two sides may share a caption.
    const owner = (!fits && roles.find((role) => role.length > 2 && kind.startsWith(role))) || '';
    const wanted = fits ? kind : initialsOf(kind.slice(owner.length) || kind, room);
    let caption = wanted;
    for (let count = 2; used.has(owner + caption); count++) caption = `${[...wanted][0]}${count}`;
    used.add(owner + caption);
    captions.set(kind, caption);
  }
  return captions;
}

export function drawLegend({ fields }: Board, looks: Looks, text: Text) {
  const shortened = new Map<string, Piece>();
  for (const piece of fields) {
    const kind = piece && !piece.figure && kindOf(piece);
    if (!kind || (!piece.role && colourNamed(kind))) continue;
    if (looks.captions?.get(kind) !== kind) shortened.set(kind, piece);
  }
  if (shortened.size === 0) return nothing;
  const entries = looks.kinds.filter((kind) => shortened.has(kind));
  return html`<ul class="legend" part="legend" aria-label=${text('legend')}>
    ${entries.map((kind) => html`<li>${drawPiece(shortened.get(kind)!, looks, 'sample')}${kind}</li>`)}
  </ul>`;
}
