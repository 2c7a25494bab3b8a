import type { StatedResult } from '../../../records/scoresheet.js';

/** Empty squares count for the winner, as in the rules. */
export function resultOf(black: number, white: number): Omit<StatedResult, 'text'> {
  const winner = black === white ? undefined : black > white ? 'black' : 'white';
  // Such as 1-0 and 2-0, which give no discs.
  if (black + white <= 2) return { winner };
  const final = !winner ? 32 : winner === 'black' ? 64 - white : black;
  return { winner, scores: { black: final, white: 64 - final } };
}
