import type { HTMLAttributes, PublicProps } from 'vue';
import type { BoardGame, BoardGameEventMap } from '../index.js';
import type { BoardGameProps } from './props.js';

export * from '../index.js';

/** Vue looks `@match-end` up as `onMatchEnd`. */
type Listeners = {
  [
    Type in keyof BoardGameEventMap as Type extends `match-${infer Name}`
      ? `onMatch${Capitalize<Name>}`
      : never
  ]?: (event: BoardGameEventMap[Type]) => void;
};

declare module 'vue' {
  interface GlobalComponents {
    'board-game': new () => BoardGame & {
      $props: HTMLAttributes & PublicProps & BoardGameProps & Listeners;
    };
  }
}
