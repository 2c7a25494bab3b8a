import { html } from 'lit';
import type { Piece } from '../../../../match/board.js';
import type { Text } from '../../../text/text.js';
import { drawShape } from '../../chess/pieces.js';
import '../../chess/words.js';

export function drawFigure({ figure }: Piece) {
  if (!figure || figure === 'man' || figure === 'crowned') return undefined;
  return html`<svg viewBox="4 0 92 92">${drawShape({ role: '', value: figure })}</svg>`;
}

export function figureName({ figure }: Piece, text: Text): string | undefined {
  if (figure === 'man' || figure === 'crowned') return text(figure === 'man' ? 'man' : 'king');
  return figure && text(`chess.${figure}`);
}
