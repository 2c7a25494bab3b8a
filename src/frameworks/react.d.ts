import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { BoardGame } from '../index.js';
import type { BoardGameListeners, BoardGameProps } from './props.js';

export * from '../index.js';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'board-game': DetailedHTMLProps<HTMLAttributes<BoardGame>, BoardGame> &
        BoardGameProps &
        BoardGameListeners;
    }
  }
}
