import { pieceAt, type Board, type Piece, type Spot } from '../../../match/board.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';

/** What the last step did to the board. */
export interface Change {
  /** The fields that its actions named; or else those that it changed. */
  marked: Spot[];
  /** The ways that pieces took, from first field to last. */
  slides: (readonly Spot[])[];
  /** Fields whose piece is new without having slid there. */
  arrivals: Spot[];
}

export const NO_CHANGE: Change = { marked: [], slides: [], arrivals: [] };

const samePiece = (a?: Piece, b?: Piece) =>
  a?.role === b?.role && a?.value === b?.value && !a === !b;

export function spotsOf({ width, height }: Board): Spot[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: at % width,
    y: Math.floor(at / width),
  }));
}

/** `before` is the match when the roles were asked for the actions that led to `after`. */
export function changeBetween(before: MatchSnapshot, after: MatchSnapshot): Change {
  const [was, now] = [before.board, after.board];
  if (!was || !now) return NO_CHANGE;
  const earlier = ({ x, y }: Spot) => pieceAt(was, x, y);
  const later = ({ x, y }: Spot) => pieceAt(now, x, y);
  const changed = spotsOf(now).filter((spot) => !samePiece(earlier(spot), later(spot)));
  const paths = after.events.slice(before.event.index + 1).flatMap((event) => {
    const clicks = event.type === 'move' ? before.clicks(event.role, event.action) : undefined;
    return clicks?.length ? [clicks] : [];
  });

  const slides: (readonly Spot[])[] = [];
  const arrivals: Spot[] = [];
  const left = changed.filter((spot) => earlier(spot));
  for (const spot of changed.filter(later)) {
    const path = paths.find(
      (clicks) => clicks.length > 1 && clicks.at(-1)!.x === spot.x && clicks.at(-1)!.y === spot.y,
    );
    const sources = left.filter((source) => samePiece(earlier(source), later(spot)));
    if (path && earlier(path[0])?.role === later(spot)!.role && earlier(path[0])) slides.push(path);
    else if (sources.length === 1 && !later(sources[0])) slides.push([sources[0], spot]);
    else arrivals.push(spot);
  }
  return { marked: paths.length > 0 ? paths.flat() : changed, slides, arrivals };
}
