import type { Spot } from '../../../../match/board.js';
import { samePiece, sameSpot, type Change, type Former } from '../change.js';

/** What became of the pieces in a step. */
export interface Displacement {
  /** The ways that pieces took, from first field to last. */
  slides: (readonly Spot[])[];
  /** Fields whose piece is new without having slid there. */
  arrivals: Spot[];
  /** Pieces that changed sides where they stand. */
  turned: Former[];
  /** Pieces that left the board. */
  captured: Former[];
}

export function displacementIn({ earlier, later, changed, paths }: Change): Displacement {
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
  return { slides, arrivals, turned, captured };
}
