/** Backgammon's board is wider than it is tall. Any other is given a square. */
export const hasWideBoard = (game: unknown) => /^\s*(backgammon)?\s*$/i.test(String(game ?? ''));
