export const STARTS = 960;

const KNIGHT_PLACES = [0, 1, 2, 3].flatMap((first) =>
  [1, 2, 3, 4].filter((second) => second > first).map((second) => [first, second]),
);

/** The FEN of a start position by Scharnagl's number, in which 518 is that of ordinary chess. */
export function startFen(number: number): string {
  const rank: string[] = Array(8).fill('');
  const put = (letter: string, place: number) => {
    rank[[...rank.keys()].filter((file) => !rank[file])[place]] = letter;
  };
  rank[2 * (number % 4) + 1] = 'b';
  rank[2 * ((number >> 2) % 4)] = 'b';
  put('q', (number >> 4) % 6);
  for (const place of KNIGHT_PLACES[Math.floor(number / 96)].toReversed()) put('n', place);
  for (const letter of 'rkr') put(letter, 0);
  const black = rank.join('');
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`;
}
