import { pieceAt, type Board, type Piece, type Spot } from '../../../match/board.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';

/** A piece that is no longer where it was. */
export interface Former {
  spot: Spot;
  piece: Piece;
}

/** What the last step did to the board. */
export interface Change {
  /** The fields that its actions named; or else those that it changed. */
  marked: Spot[];
  /** The ways that pieces took, from first field to last. */
  slides: (readonly Spot[])[];
  /** Fields whose piece is new without having slid there. */
  arrivals: Spot[];
  /** Pieces that changed sides where they stand. */
  turned: Former[];
  /** Pieces that left the board. */
  captured: Former[];
}

export const NO_CHANGE: Change = { marked: [], slides: [], arrivals: [], turned: [], captured: [] };

export const sameSpot = (a: Spot, b: Spot | undefined) => a.x === b?.x && a.y === b.y;

const samePiece = (a?: Piece, b?: Piece) =>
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
  if (!step || !before) return NO_CHANGE;
  const [was, now] = [before.board, after.board];
  if (!was || !now) return NO_CHANGE;
  const earlier = ({ x, y }: Spot) => pieceAt(was, x, y);
  const later = ({ x, y }: Spot) => pieceAt(now, x, y);
  const changed = spotsOf(now).filter((spot) => !samePiece(earlier(spot), later(spot)));
  const paths = step.actions.flatMap(({ role, action }) => {
    const clicks = role === undefined ? undefined : before.clicks(role, action);
    return clicks?.length ? [clicks] : [];
  });

  const slides: (readonly Spot[])[] = [];
  const arrivals: Spot[] = [];
  const turned: Former[] = [];
  const left = changed.filter((spot) => earlier(spot));
  // A king's jumps may end where they began, so the paths come first.
  for (const path of paths) {
    const [from, to] = [earlier(path[0]), later(path[path.length - 1])];
    const moved = !later(path[0]) || sameSpot(path[0], path.at(-1));
    if (path.length > 1 && from && to && from.role === to.role && moved) slides.push(path);
  }
  for (const spot of changed.filter(later)) {
    if (slides.some((path) => sameSpot(spot, path.at(-1)))) continue;
    const piece = earlier(spot);
    const sources = left.filter((source) => samePiece(earlier(source), later(spot)));
    if (sources.length === 1 && !later(sources[0])) slides.push([sources[0], spot]);
    else if (piece?.role && later(spot)!.role && piece.role !== later(spot)!.role) {
      turned.push({ spot, piece });
    } else arrivals.push(spot);
  }
  const captured = left
    .filter((spot) => !later(spot) && !slides.some(([from]) => sameSpot(from, spot)))
    .map((spot) => ({ spot, piece: earlier(spot)! }));
  return { marked: paths.length > 0 ? paths.flat() : changed, slides, arrivals, turned, captured };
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
