import type { HTMLAttributes } from 'svelte/elements';
import type { BoardGame } from '../index.js';
import type { BoardGameListeners, BoardGameProps } from './props.js';

export * from '../index.js';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'board-game': HTMLAttributes<BoardGame> & BoardGameProps & BoardGameListeners;
  }
}
