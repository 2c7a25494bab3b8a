// Whose each kind of piece is.
import type { Piece } from '../../../../match/board.js';
import { indexOf } from '../fields/fields.js';
import { groupBy, mostCommon } from '../row.js';
import type { Sample } from '../sample.js';
import { isCount } from './counts.js';
import type { NamedMoves } from './moves.js';
import type { Placed, Placement } from './placement.js';

/** A piece that is not there at the start may be one role's by chance, in fewer moves than this. */
const FEWEST_VOTES = 7;

/** What a fact says by itself: a piece belongs to the role that it names. */
export function pieceFor({ name, rest }: Placed, roles: string[]): Piece {
  const role = rest.find((symbol) => roles.includes(symbol));
  const value = rest.filter((symbol) => symbol !== role).join(' ') || (role ?? name);
  return role ? { role, value } : { value };
}

/** For each label, the roles that could move such a piece or that put one down. */
function votesIn({ steps }: Sample, placement: Placement, named: NamedMoves) {
  const votes: { label: string; role: string }[] = [];
  for (const { before, moves, after } of steps) {
    const [standing, arrived] = [placement.piecesIn(before), placement.arrivals(before, after)];
    const choosers = moves.filter(({ legal }) => legal.length > 1);
    for (const { role, move, legal } of moves) {
      const paths = named.slides ? legal.map((option) => named.spots(option) ?? []) : [];
      const origins = new Set(
        paths.flatMap((path) => (path.length > 1 ? indexOf(placement.frame, path[0]) : [])),
      );
      const goal = named.spots(move)?.at(-1);
      const isAlone = choosers.length === 1 && choosers[0].role === role && arrived.length <= 2;
      const played = [
        ...standing.filter(({ field }) => origins.has(field)),
        ...arrived.filter(({ field }) =>
          goal ? field === indexOf(placement.frame, goal) : isAlone,
        ),
      ];
      votes.push(...played.map(({ label }) => ({ label, role })));
    }
  }
  return groupBy(votes, ({ label }) => label);
}

/** A piece that never moved in the sample may still be spelt like its fellows: `wk` like `wp`. */
function adoptBySpelling(pieces: Piece[], roles: string[]): void {
  const words = pieces.filter(({ value }) => /^\p{L}\S/u.test(String(value)));
  const owned = words.filter(({ role, value }) => role && role !== value);
  const byInitial = groupBy(owned, ({ value }) => String(value)[0]);
  for (const piece of words.filter(({ role }) => !role)) {
    const word = String(piece.value);
    const fellows = byInitial.get(word[0]) ?? [];
    const isAlike = ({ role, value }: Piece) =>
      role === fellows[0].role &&
      (word.length <= 3 ? String(value).length <= 3 : String(value).startsWith(word.slice(0, 3)));
    const role =
      roles.find((name) => name.length > 2 && word.startsWith(name)) ??
      (fellows.length > 0 && fellows.every(isAlike) ? fellows[0].role : undefined);
    if (role) piece.role = role;
  }
}

/** By label. A piece that names no role belongs to the only role that plays it. */
export function learnPieces(sample: Sample, placement: Placement, named: NamedMoves) {
  const { roles, initial, facts, declared } = sample;
  const met = placement.piecesIn([...facts, ...declared]);
  const pieces = new Map(met.map((placed) => [placed.label, pieceFor(placed, roles)]));
  const counts = met.filter(({ layer }) => !layer).map(({ label }) => label);
  if (isCount(counts)) {
    for (const label of counts) pieces.set(label, { value: Number(/\d+$/.exec(label)) });
    return pieces;
  }
  if (roles.length === 1) return pieces;

  const first = new Set(placement.piecesIn(initial).map(({ label }) => label));
  for (const [label, votes] of votesIn(sample, placement, named)) {
    const player = mostCommon(votes.map(({ role }) => role))!;
    const isSure = (votes.length >= FEWEST_VOTES || first.has(label)) && player.share > 0.85;
    if (isSure) pieces.get(label)!.role ??= player.item;
  }
  adoptBySpelling([...pieces.values()], roles);
  return pieces;
}
