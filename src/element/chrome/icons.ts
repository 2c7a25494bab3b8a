import { html } from 'lit';

/** Strokes on a square of 24. */
export const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  hint: 'M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.7 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z',
  moves: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  resign: 'M5 21V4h14l-3 4.5 3 4.5H5',
  newGame: 'M12 5v14M5 12h14',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.4-1.7 3M12 19h.01',
  more: 'M4.5 12h1M11.5 12h1M18.5 12h1',
  close: 'M6 6l12 12M18 6 6 18',
};

export type Icon = keyof typeof ICONS;

export function icon(strokes: string) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${strokes} />
  </svg>`;
}
