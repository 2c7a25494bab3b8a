// A search's values are hundredths of a pawn for the side to move, or mates.

export const MOST_PLIES = 96;
/** The value of mating now. Each ply until the mate takes one off. */
export const MATE = 30_000;
export const INFINITE = 32_000;

export const isMate = (value: number) => Math.abs(value) > MATE - 2 * MOST_PLIES;

/** The table counts a mate's plies from its own position, and the search from the root. */
export const fromTable = (value: number, ply: number) =>
  isMate(value) ? (value > 0 ? value - ply : value + ply) : value;
export const toTable = (value: number, ply: number) => fromTable(value, 0 - ply);
