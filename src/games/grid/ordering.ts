const urges = new Int32Array(256);

/**
 * Puts a move in its place in the list that runs from `at` to `end`, most urgent first, and gives
 * the list's new end. A list that already has `most` moves loses its last.
 */
export function insertMove(
  moves: Int32Array,
  at: number,
  end: number,
  move: number,
  urge: number,
  most = urges.length,
): number {
  const full = end - at === most;
  if (full && urge <= urges[most - 1]) return end;
  let place = full ? end - 1 : end;
  for (; place > at && urges[place - at - 1] < urge; place--) {
    moves[place] = moves[place - 1];
    urges[place - at] = urges[place - at - 1];
  }
  moves[place] = move;
  urges[place - at] = urge;
  return full ? end : end + 1;
}
