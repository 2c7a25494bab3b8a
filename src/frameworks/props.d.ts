import type { BoardGame, BoardGameEventMap } from '../index.js';

/** What the element adds to any other, less its methods and what can only be read. */
type Settable = {
  [Name in keyof BoardGame]: Name extends keyof import('lit').LitElement | 'ready' | 'match'
    ? never
    : BoardGame[Name] extends (...values: never[]) => unknown
      ? never
      : Name;
}[keyof BoardGame] & {};

/** The element's properties, and its attributes that are spelled otherwise. */
export type BoardGameProps = Partial<Pick<BoardGame, Settable>> & {
  [Name in 'match-length' | 'start-clock' | 'play-clock']?: number | `${number}`;
};

/** `onmatch-end` and the rest, as React and Svelte write a listener on a custom element. */
export type BoardGameListeners = {
  [Type in keyof BoardGameEventMap as `on${Type}`]?: (event: BoardGameEventMap[Type]) => void;
};
