import { pieceAt, type Board, type Piece, type Spot } from '../../../match/board.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';

/** A piece that is no longer where it was. */
export interface Former {
  spot: Spot;
  piece: Piece;
}

/** What the last step did to the board. */
export interface Change {
  earlier(spot: Spot): Piece | undefined;
  later(spot: Spot): Piece | undefined;
  /** The fields that hold something else now. */
  changed: Spot[];
  /** The fields that each of its actions named. */
  paths: (readonly Spot[])[];
  /** All of those; or else the changed ones. */
  marked: Spot[];
}

export const sameSpot = (a: Spot, b: Spot | undefined) => a.x === b?.x && a.y === b.y;

export const samePiece = (a?: Piece, b?: Piece) =>
  a?.role === b?.role && a?.value === b?.value && !a === !b;

export function spotsOf({ width, height }: Board): Spot[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: at % width,
    y: Math.floor(at / width),
  }));
}

/** What the step that led to a snapshot did. */
export function changeIn(after: MatchSnapshot): Change {
  const { step, before } = after;
  const earlier = ({ x, y }: Spot) => pieceAt(before?.board, x, y);
  const later = ({ x, y }: Spot) => pieceAt(after.board, x, y);
  const spots = before?.board && after.board ? spotsOf(after.board) : [];
  const changed = spots.filter((spot) => !samePiece(earlier(spot), later(spot)));
  const paths = (step?.actions ?? []).flatMap(({ role, action }) => {
    const clicks = role === undefined ? undefined : before?.clicks(role, action);
    return clicks?.length ? [clicks] : [];
  });
  return { earlier, later, changed, paths, marked: paths.length > 0 ? paths.flat() : changed };
}

/** More steps than this that change nothing on the board, such as passes, leave no mark. */
const MARK_LASTS = 4;

/** The fields of the last step that marked any. */
export function lastMarked(snapshot: MatchSnapshot): Spot[] {
  let earlier: MatchSnapshot | undefined = snapshot;
  for (let steps = 0; earlier && steps < MARK_LASTS; steps++, earlier = earlier.before) {
    const { marked } = changeIn(earlier);
    if (marked.length > 0) return marked;
  }
  return [];
}
