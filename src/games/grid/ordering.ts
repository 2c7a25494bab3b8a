const priorities = new Int32Array(256);

/**
 * Puts a move in its place in the list that runs from `at` to `end`, most urgent first, and gives
 * the list's new end. A list that already has `most` moves loses its last.
 */
export function insertMove(
  moves: Int32Array,
  at: number,
  end: number,
  move: number,
  priority: number,
  most = priorities.length,
): number {
  const full = end - at === most;
  if (full && priority <= priorities[most - 1]) return end;
  let place = full ? end - 1 : end;
  for (; place > at && priorities[place - at - 1] < priority; place--) {
    moves[place] = moves[place - 1];
    priorities[place - at] = priorities[place - at - 1];
  }
  moves[place] = move;
  priorities[place - at] = priority;
  return full ? end : end + 1;
}
