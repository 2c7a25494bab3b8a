import type { Board, Spot } from '../../../match/board.js';
import type { ViewHost } from '../view.js';
import type { Former } from './change.js';
import type { Parts } from './part.js';

/** How the pieces of one match are told apart. */
export interface Looks {
  roles: readonly string[];
  /** Every kind of piece seen so far, so that each keeps its colour. */
  kinds: readonly string[];
  captions?: Map<string, string>;
  picture: ViewHost['picture'];
  parts: Parts;
}

/** One moment of the board, with what is marked on it. */
export interface Scene {
  board: Board;
  looks: Looks;
  /** Turned by half a circle. */
  flipped: boolean;
  cursor: Spot;
  picked: Spot[];
  /** Places in `fields`. */
  targets: Set<number>;
  last: Spot[];
  /** Kept in sight until the piece that took them has passed. */
  captured: Former[];
  /** A finger has chosen this field, and a second tap will play it. */
  aim?: Spot;
  arrows: (readonly Spot[])[];
  label: string;
  /** How to play by keys. */
  help: string;
  describe(spot: Spot, isTarget: boolean): string;
}
