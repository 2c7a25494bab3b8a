// What a player sees at a glance, and a net would need very many games to work out from the bare
// squares. A term is the size of a set of squares. What it is worth is learned, so any change here
// needs a new net.
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../pieces.js';
import { Formulas, type Direction, type Program, type SquareSet } from './square-sets.js';

const formulas = new Formulas();
const { and, beyond, constant, ifAny, men, or, ranks, slide, step, theirs, without } = formulas;

const bothWays = (...directions: Direction[]) =>
  directions.flatMap(([right, up]): Direction[] => [
    [right, up],
    [-right, -up],
  ]);
const DIAGONAL = bothWays([1, 1], [-1, 1]);
const STRAIGHT = bothWays([0, 1], [1, 0]);
const JUMPS = bothWays([1, 2], [-1, 2], [2, 1], [-2, 1]);

const ahead = (set: SquareSet) => step(set, [0, 1]);
const behind = (set: SquareSet) => step(set, [0, -1]);
const beside = (set: SquareSet) => or(step(set, [1, 0]), step(set, [-1, 0]));
const widened = (set: SquareSet) => or(set, beside(set));
const around = (set: SquareSet) => or(widened(set), ahead(widened(set)), behind(widened(set)));
const filesOf = (set: SquareSet) => or(set, beyond(set, 1), beyond(set, -1));

const [pawns, knights, bishops, rooks, queens, king] = [
  PAWN,
  KNIGHT,
  BISHOP,
  ROOK,
  QUEEN,
  KING,
].map(men);
const minors = or(knights, bishops);
const majors = or(rooks, queens);
const officers = or(minors, majors);
const own = or(pawns, officers, king);
const empty = without(ranks(1, 8), own, theirs(own));

const jumps = (from: SquareSet) => or(...JUMPS.map((jump) => step(from, jump)));
const slides = (from: SquareSet, directions: Direction[]) =>
  or(...directions.map((direction) => slide(from, direction, empty)));

const byPawns = ahead(beside(pawns));
const byKnights = jumps(knights);
const byBishops = slides(bishops, DIAGONAL);
const byRooks = slides(rooks, STRAIGHT);
const byQueens = or(slides(queens, DIAGONAL), slides(queens, STRAIGHT));
const byKing = without(around(king), king);
const byMinors = or(byKnights, byBishops);
const byOfficers = [byKnights, byBishops, byRooks, byQueens];
const byKinds = [byPawns, ...byOfficers, byKing];
const attacked = or(...byKinds);
/** By two kinds, that is. */
const attackedTwice = or(
  ...byKinds.slice(1).map((set, at) => and(set, or(...byKinds.slice(0, at + 1)))),
);
/** Where an officer may go without being lost. */
const safe = without(
  ranks(1, 8),
  own,
  theirs(or(byPawns, byMinors, byRooks, attackedTwice)),
  without(theirs(attacked), attackedTwice),
);

function activity(): SquareSet[] {
  const room = without(ranks(1, 8), theirs(byPawns), pawns, king);
  const outposts = without(and(byPawns, ranks(4, 6)), theirs(beyond(beside(pawns), 1)));
  return [
    ...byOfficers.map((set) => and(set, room)),
    ...byOfficers.map((set) => and(set, safe)),
    without(and(attacked, ranks(5, 8)), theirs(byPawns)),
    and(minors, outposts),
    without(rooks, filesOf(pawns)),
    without(rooks, filesOf(pawns), theirs(filesOf(pawns))),
  ];
}

function bishopShades(): SquareSet[] {
  const shade = constant(0x55aa55aa55aa55aan);
  const [one, other] = [ifAny(and(bishops, shade)), ifAny(without(bishops, shade))];
  const reachable = or(and(one, shade), without(other, shade));
  return [
    and(king, one, other),
    and(pawns, reachable),
    and(king, ifAny(bishops), ifAny(without(theirs(bishops), reachable))),
  ];
}

function threats(): SquareSet[] {
  const loose = without(attacked, theirs(attacked));
  const pushes = without(
    and(ahead(pawns), empty),
    theirs(byPawns),
    without(theirs(attacked), attacked),
  );
  return [
    and(byPawns, theirs(officers)),
    or(and(byMinors, theirs(majors)), and(byRooks, theirs(queens))),
    and(byMinors, theirs(minors)),
    and(loose, theirs(officers)),
    and(loose, theirs(pawns)),
    without(and(attackedTwice, theirs(own)), theirs(byPawns)),
    and(ahead(beside(pushes)), theirs(officers)),
    without(officers, attacked),
  ];
}

function kingSafety(): SquareSet[] {
  const home = or(around(king), ahead(around(king)));
  const [diagonals, lines] = [slides(king, DIAGONAL), slides(king, STRAIGHT)];
  const checks = [jumps(king), diagonals, lines, or(diagonals, lines)];
  // A piece is pinned where a ray from its king meets one from a slider.
  const pinsAlong = (directions: Direction[], sliders: SquareSet) =>
    directions.map(([right, up]) => {
      const ray = (from: SquareSet) => slide(from, [-right, up], empty);
      return and(slide(king, [right, up], empty), theirs(or(ray(sliders), ray(queens))));
    });
  return [
    ...[byPawns, ...byOfficers].map((set) => and(set, theirs(home))),
    ...byOfficers.map((set, at) => and(set, theirs(checks[at]), safe)),
    and(attackedTwice, theirs(byKing)),
    without(and(attacked, theirs(byKing)), theirs(attackedTwice)),
    without(byKing, own, theirs(attacked)),
    and(or(diagonals, lines), empty),
    and(pawns, home),
    without(widened(king), filesOf(pawns)),
    and(own, or(...pinsAlong(DIAGONAL, bishops), ...pinsAlong(STRAIGHT, rooks))),
  ];
}

function pawnStructure(): SquareSet[] {
  return [
    without(pawns, beside(filesOf(pawns))),
    and(pawns, beyond(pawns, 1)),
    and(pawns, byPawns),
    and(pawns, beside(pawns)),
    without(and(ahead(pawns), theirs(byPawns)), beyond(beside(pawns), 1)),
    and(ahead(pawns), theirs(pawns)),
  ];
}

function passedPawns(): SquareSet[] {
  const passed = without(pawns, theirs(beyond(widened(pawns), 1)), beyond(pawns, -1));
  const advanced = and(passed, ranks(5, 7));
  const nearKing = around(around(king));
  const barred = or(theirs(own), without(theirs(attacked), attacked));
  const caught = beyond(theirs(nearKing), -1);
  return [
    ...[ranks(2, 4), ranks(5), ranks(6), ranks(7)].map((set) => and(passed, set)),
    and(passed, or(byPawns, beside(pawns))),
    without(ahead(advanced), barred),
    without(advanced, beyond(barred, -1)),
    and(ahead(passed), nearKing),
    without(passed, caught),
    without(advanced, beyond(theirs(around(king)), -1)),
  ];
}

export const TERMS: Program = {
  counted: [
    ...[pawns, knights, bishops, rooks, queens],
    ...[activity, bishopShades, threats, kingSafety, pawnStructure, passedPawns].flatMap((list) =>
      list(),
    ),
  ],
  operations: formulas.operations,
};
