/**
 * The loops that the net spends its time in. All places count bytes in one memory, which begins with
 * the net. A row is a number of 16 bits for each unit of its layer. Both loops end by clipping their
 * sums, and give the squares weighed by the row `outputs`.
 */
export interface Kernel {
  memory: ArrayBuffer;
  /** Applies a list to the row `sums`. It has pairs of 32-bit places: a row to add, and one to subtract. */
  advance(sums: number, list: number, listEnd: number, outputs: number): number;
  /** `men` has white's and black's set of squares for each kind, and each side has a row for each term. */
  weighTerms(men: number, whiteRows: number, blackRows: number, outputs: number): number;
}
