/** Above any class's round robin, and well below what would not fit in memory. */
const MOST_MATCHES = 100_000;

export interface Pairing {
  /** The index of the game, and of the entrant for each of its roles. */
  game: number;
  seats: number[];
}

function* groupsOf(size: number, count: number, from = 0): Generator<number[]> {
  if (size === 0) return yield [];
  for (let first = from; first <= count - size; first++) {
    for (const rest of groupsOf(size - 1, count, first + 1)) yield [first, ...rest];
  }
}

/**
 * In each round, every group of entrants plays every game with each of them in each role once.
 * More rounds only add to the end, so a finished tournament can be extended.
 */
export function roundRobin(roleCounts: number[], entrants: number, rounds: number): Pairing[] {
  const pairings: Pairing[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const [game, roles] of roleCounts.entries()) {
      for (const group of groupsOf(roles, entrants)) {
        for (let turn = 0; turn < roles; turn++) {
          pairings.push({ game, seats: [...group.slice(turn), ...group.slice(0, turn)] });
        }
        if (pairings.length > MOST_MATCHES) {
          throw new Error(`The tournament has more than the limit of ${MOST_MATCHES} matches.`);
        }
      }
    }
  }
  return pairings;
}
