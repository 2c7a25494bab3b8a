import type { CSSResult } from 'lit';
import type { Board, Piece, Spot } from '../../../match/board.js';
import type { Text } from '../../text/text.js';
import type { Frame } from '../view.js';
import type { Change, Former } from './change.js';
import type { Draft } from './draft.js';
import type { Motion, Stage } from './motion.js';
import type { Looks, Scene } from './scene.js';

/** Where the fields lie: on the screen, and for the arrow keys. */
export interface Surface {
  draw(scene: Scene): unknown;
  /** Where a key takes the cursor, if it is one that moves it. */
  moveCursor(key: string, cursor: Spot, board: Board, flipped: boolean): Spot | undefined;
  /** The board's custom properties. */
  style(board: Board): string;
}

/** What a drag works on. */
export interface Hand {
  draft(): Draft;
  /** As a click on the field. `hopsMade` of the move need no animation. */
  pick(spot: Spot, hopsMade?: number): void;
}

/** What only some boards need, and so is loaded only for them. Each member has one source. */
export interface Part {
  styles: CSSResult;
  /** In place of squares. */
  surface?: Surface;
  /** The piece to draw on a field, where it is not always the one that stands there. */
  shownPiece?(scene: Scene, spot: Spot): Piece | undefined;
  /** A drawing on a piece in place of its caption; `undefined` keeps the caption. */
  emblem?(piece: Piece, seat: number, isPictured: boolean): unknown;
  /** A drawing that is the whole piece. */
  figure?(piece: Piece): unknown;
  /** The body and ink of a piece that has no owner, if its kind is the name of a colour. */
  colours?(kind: string): string[] | undefined;
  /** The word for a piece's kind, where it is not the kind itself. */
  kindName?(piece: Piece, text: Text): string | undefined;
  /** Shorter captions, by kind. */
  captions?(kinds: Iterable<string>, board: Board, roles: readonly string[]): Map<string, string>;
  /** Spells out the captions that were shortened. */
  legend?(board: Board, looks: Looks, text: Text): unknown;
  squareClasses?(scene: Scene, spot: Spot): Record<string, unknown>;
  /** Custom properties that make room for the names of rows and columns. */
  rimStyle?(board: Board): string;
  /** Lines and walls, in the units of one square. */
  scenery?(board: Board, centre: (spot: Spot) => number[]): unknown;
  /** Adds to a field's description what a seeing player has from the drawing round it. */
  surroundings?(field: string, spot: Spot, frame: Frame, text: Text): string;
  /** How a change is shown. The `captured` pieces stay in sight while its motions play. */
  displace?(change: Change): { captured: Former[]; motions(stage: Stage): Motion[] };
  /** Follows a press that may turn into a drag. */
  followDrag?(press: PointerEvent, hand: Hand): void;
  /** The actions that no field stands for, and the notes. */
  list?(buttons: readonly string[], frame: Frame, text: Text): unknown;
}

export type Parts = Omit<Part, 'styles'>;
