// A weighted draw in all lanes at once. Each legal move passes a sieve with a chance that is in
// proportion to its weight, and a much finer sieve likewise; `legal` then keeps the moves of the
// best kind that the lane has (wins, blocks, those through the fine sieve, those through the
// coarse one, any), and the uniform draw picks among them. A sieve is a row of random bits of the
// right density, read at a random byte.
import {
  addIntegers,
  and,
  anyTrue,
  below,
  integer,
  load,
  loadInteger,
  Locals,
  multiplyIntegers,
  or,
  repeatWhile,
  select,
  sequence,
  shiftIntegerRight,
  store,
  storeInteger,
  VECTOR,
  when,
  type Code,
} from './simd.js';

const ROW_BITS = 10;
export const ROW_BYTES = 2 ** ROW_BITS + VECTOR;
/** Each row is half as dense as the one before, once past this many that are full. */
export const FINE_ROWS = 5;
/** The rows that a move may have as its coarse sieve. Its fine one is `FINE_ROWS` further on. */
export const LEVELS = 12;
export const NOISE_BYTES = (LEVELS + FINE_ROWS) * ROW_BYTES;

/** A move's entry in the policy is six addresses, at these words. */
export const ENTRY = {
  /** Its row where the fact at `trigger` holds, and its row elsewhere. */
  rowIf: 0,
  rowElse: 1,
  trigger: 2,
  /** The lanes in which it wins, and those in which the same move would win for the next player. */
  wins: 3,
  blocks: 4,
  played: 5,
} as const;
export const ENTRY_BYTES = 2 * VECTOR;
/** For each move that is legal anywhere: its offset, and its lanes of each kind. */
export const SCRATCH_VECTORS = 5;

export interface PolicyPlaces {
  legal: number;
  does: number;
  policy: number;
  wins: number;
  cursor: number;
  scratch: number;
}

/** A loop over a role's moves, with each one's offset in a row and the fields of its entry. */
function overMoves(moves: number, policy: number) {
  const locals = new Locals();
  const offset = locals.integer();
  const field = (word: number) => loadInteger(addIntegers(offset, offset), policy + 4 * word);
  const loop = (body: Code) =>
    repeatWhile(
      sequence(body, offset.set(addIntegers(offset, integer(VECTOR)))),
      below(offset, integer(moves * VECTOR)),
    );
  return { locals, offset, field, loop };
}

export function emitPrefer(moves: number, places: PolicyPlaces): { code: Code; locals: Locals } {
  const { locals, offset, field, loop } = overMoves(moves, places.policy);
  const [cursor, rowIf, rowElse, end, noted] = Array.from({ length: 5 }, () => locals.integer());
  const [legal, trigger, passed] = locals.vectors(3);
  const sieve = (rows: number) =>
    select(load(rows * ROW_BYTES, rowIf), load(rows * ROW_BYTES, rowElse), trigger);
  const decisive = places.wins ? [ENTRY.blocks, ENTRY.wins] : [];
  const kinds = [sieve(0), sieve(FINE_ROWS), ...decisive.map((word) => load(0, field(word)))];
  const lanesWith = locals.vectors(kinds.length);
  const kindAt = (kind: number) => places.scratch + (kind + 1) * VECTOR;
  const next = (place: Code) => addIntegers(place, integer(SCRATCH_VECTORS * VECTOR));
  const byte = shiftIntegerRight(cursor, integer(32 - ROW_BITS));

  const sift = sequence(
    cursor.set(addIntegers(multiplyIntegers(cursor, integer(1664525)), integer(1013904223))),
    rowIf.set(addIntegers(field(ENTRY.rowIf), byte)),
    rowElse.set(addIntegers(field(ENTRY.rowElse), byte)),
    trigger.set(load(0, field(ENTRY.trigger))),
    storeInteger(addIntegers(end, integer(places.scratch)), offset),
    ...kinds.map((lanes, kind) =>
      sequence(
        passed.set(and(legal, lanes)),
        lanesWith[kind].set(or(lanesWith[kind], passed)),
        store(kindAt(kind), passed, end),
      ),
    ),
    end.set(next(end)),
  );
  const best = lanesWith.reduce<Code>(
    (lesser, lanes, kind) => select(load(kindAt(kind), noted), lesser, lanes),
    load(places.legal, offset),
  );
  const keep = sequence(
    offset.set(loadInteger(noted, places.scratch)),
    store(places.legal, best, offset),
    noted.set(next(noted)),
  );
  const code = sequence(
    cursor.set(loadInteger(integer(places.cursor))),
    loop(sequence(legal.set(load(places.legal, offset)), when(anyTrue(legal), sift))),
    storeInteger(integer(places.cursor), cursor),
    when(end, repeatWhile(keep, below(noted, end))),
  );
  return { code, locals };
}

export function emitRecord(moves: number, places: PolicyPlaces): { code: Code; locals: Locals } {
  const { locals, offset, field, loop } = overMoves(moves, places.policy);
  const played = locals.integer();
  const note = store(0, or(load(0, played), load(places.does, offset)), played);
  return { code: loop(sequence(played.set(field(ENTRY.played)), note)), locals };
}
