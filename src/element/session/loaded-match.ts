import type { FileContent } from '../contracts/attributes.js';
import type { Collection } from '../contracts/commands.js';
import type { MatchHost } from './match-host.js';

export interface LoadedMatch {
  host: MatchHost;
  /** A `new` match shows its events from the first. A `saved` one goes on from its last. */
  origin: 'new' | 'saved';
  /** Nobody is asked to act, and no dice are thrown, until someone plays on. */
  waits?: boolean;
  /** It was opened to be read: the list of moves is out. */
  isRecord?: boolean;
  collection?: Collection & { open(index: number): Promise<LoadedMatch> };
}

/** Puts another match on screen. `mayReplace` is asked once that one is known to open. */
export interface Opener {
  /** Whatever the attributes name. */
  restart(): void;
  /** The same game again, from its start or from a position. */
  again(position?: string, mayReplace?: () => Promise<boolean>): Promise<void>;
  file(file: FileContent, mayReplace: () => Promise<boolean>): Promise<void>;
  /** Any other match. */
  replace(
    find: (signal: AbortSignal) => Promise<LoadedMatch>,
    mayReplace?: () => Promise<boolean>,
  ): Promise<void>;
}
