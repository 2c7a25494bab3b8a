import { css } from 'lit';
import { quote } from '../../match/errors.js';

/** Each sets only public properties, so a page can do all that a theme does, and overrule it. */
const THEMES = {
  /** Walnut and green felt: the defaults. */
  club: css``,

  /** Ink on paper, for print and for a quiet page. */
  paper: css`
    :host {
      color-scheme: light;
      --board-game-surface: #fff;
      --board-game-raised: #f2f1ee;
      --board-game-text: #1c1b19;
      --board-game-muted: #5f5c56;
      --board-game-line: #d4d2cc;
      --board-game-accent: #1c1b19;
      --board-game-highlight: #d1410c;
      --board-game-arrow: #e8590c;
      --board-game-radius: 4px;
      --board-game-font: 16px/1.22 Charter, 'Bitstream Charter', Georgia, serif;
      --board-game-frame: #e4e1d9;
      --board-game-numbers: #35332f;
      --board-game-field: #fdfcf9;
      --board-game-field-dark: #8b877e;
      --board-game-point-odd: #e0ddd4;
      --board-game-point-even: #97938a;
      --board-game-white: #fff;
      --board-game-black: #232220;
      --board-game-cube: #fff;
      --board-game-shading: 0.25;
    }
  `,

  /** Dark whatever the page, in slate and indigo. */
  midnight: css`
    :host {
      color-scheme: dark;
      --board-game-surface: #10131c;
      --board-game-raised: #1d2333;
      --board-game-text: #e8ecf7;
      --board-game-muted: #9ea8c2;
      --board-game-line: #2e364c;
      --board-game-accent: #8fb0ff;
      --board-game-on-accent: #0b1430;
      --board-game-highlight: #5ff0d0;
      --board-game-arrow: #ffc857;
      --board-game-frame: #333c5a;
      --board-game-numbers: #ccd4ea;
      --board-game-field: #4a5680;
      --board-game-field-dark: #354065;
      --board-game-point-odd: #8492c4;
      --board-game-point-even: #2f3859;
      --board-game-white: #eef1fa;
      --board-game-black: #0c0e15;
      --board-game-cube: #dfe5f7;
      --board-game-shading: 0.6;
    }
  `,

  /** Sand, sea and coral. It follows the page into the dark. */
  coast: css`
    :host {
      --board-game-surface: light-dark(#f6fafb, #0f1d24);
      --board-game-raised: light-dark(#e2eef1, #1a2f39);
      --board-game-text: light-dark(#12303b, #e4f1f4);
      --board-game-muted: light-dark(#47656f, #9bb7c0);
      --board-game-line: light-dark(#c7dbe0, #2a4551);
      --board-game-accent: light-dark(#0b6580, #6fcbe3);
      --board-game-on-accent: light-dark(#fff, #06222b);
      --board-game-highlight: #0fb36b;
      --board-game-arrow: #ffd23f;
      --board-game-radius: 20px;
      --board-game-frame: light-dark(#246a83, #1f5a70);
      --board-game-numbers: #e4f1f4;
      --board-game-field: light-dark(#ecdfc2, #bfb397);
      --board-game-field-dark: light-dark(#6fb0bd, #4f8794);
      --board-game-point-odd: light-dark(#54a3b5, #3f8191);
      --board-game-point-even: light-dark(#e4805f, #b9664b);
      --board-game-white: #fffdf7;
      --board-game-black: #14303f;
      --board-game-cube: #fffdf7;
      --board-game-shading: 0.5;
    }
  `,
};

export type Theme = keyof typeof THEMES;

export function themeSheet(written?: string): CSSStyleSheet | undefined {
  const name = (written || 'club').trim().toLowerCase();
  if (Object.hasOwn(THEMES, name)) return THEMES[name as Theme].styleSheet;
  const known = Object.keys(THEMES).join(', ');
  throw new Error(`There is no theme ${quote(written)}; the themes are ${known}.`);
}
