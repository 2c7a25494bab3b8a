import { css } from 'lit';

/**
 * A host sets `--board-game-NAME`; the styles in here read `--NAME`, which adds the default.
 * `--seat-N` is the colour of the Nth role, and a view may set it on `.table:has(.its-class)`.
 */
export const palette = css`
  .table {
    --surface: var(--board-game-surface, light-dark(#fbf8f3, #1b1a19));
    --raised: var(--board-game-raised, light-dark(#efe9df, #2b2927));
    --text: var(--board-game-text, light-dark(#27211b, #f0ebe3));
    --muted: var(--board-game-muted, light-dark(#6a6054, #aba398));
    --line: var(--board-game-line, light-dark(#ddd4c6, #403c38));
    --accent: var(--board-game-accent, light-dark(#1c6b58, #62c9ab));
    --on-accent: var(--board-game-on-accent, light-dark(#fff, #0d231d));
    --danger: var(--board-game-danger, light-dark(#b3261e, #ff9c91));
    --warning: var(--board-game-warning, light-dark(#8a5a00, #f0c060));
    --highlight: var(--board-game-highlight, #ffd54a);
    --arrow: var(--board-game-arrow, #4cc3ff);
    --radius: var(--board-game-radius, 14px);
    --seat-0: var(--board-game-seat-1, #d2453a);
    --seat-1: var(--board-game-seat-2, #2f6fd0);
    --seat-2: var(--board-game-seat-3, #2e9a5c);
    --seat-3: var(--board-game-seat-4, #e3ac1c);
    --seat-4: var(--board-game-seat-5, #8e54c9);
    --seat-5: var(--board-game-seat-6, #1ba3ad);
  }
`;
