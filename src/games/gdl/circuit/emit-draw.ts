import {
  add64,
  addIntegers,
  and,
  andNot,
  anyTrue,
  below,
  integer,
  load,
  loadInteger,
  Locals,
  not,
  or,
  repeatWhile,
  select,
  sequence,
  shiftLeft64,
  shiftRight64,
  store,
  storeInteger,
  VECTOR,
  when,
  xor,
  ZERO,
  type Code,
  type Local,
} from './simd.js';

/** A group's count of legal moves then fits four bits. */
const LARGEST_GROUP = 15;
/** In vectors: the group's address, its count, and the lanes that draw from it. */
const ENTRY = 6;
const COUNT = VECTOR;
const CHOSEN = 5 * VECTOR;

const bitsFor = (value: number) => 32 - Math.clz32(value);

export function groupsFor(moves: number) {
  const groups = Math.ceil(moves / LARGEST_GROUP);
  const size = Math.ceil(moves / groups);
  return { groups, size, padded: groups * size, scratch: groups * ENTRY };
}

/** Addresses in memory. `legal` and `does` are padded to whole groups. */
export interface DrawPlaces {
  legal: number;
  does: number;
  scratch: number;
  /** The lanes that are to draw; and, afterwards, those that had a legal move. */
  drawing: number;
  moved: number;
  /** Two vectors: the state of the random generator. */
  seed: number;
}

/**
 * Draws one legal move in each lane, uniformly, without ever taking the lanes apart. A number is a
 * list of vectors, lowest bit first. It counts the legal moves group by group, draws a rank below
 * the total by rejection, finds each lane's group, and then its move within the group.
 */
class Draw {
  readonly locals = new Locals();
  private readonly size: number;
  private readonly groups: number;
  private readonly total: Local[];
  private readonly rank: Local[];
  private readonly count: Local[];
  private readonly carry = this.locals.vector();
  private readonly spare = this.locals.vector();
  /** The lanes for which a stage has yet to find its answer. */
  private readonly open = this.locals.vector();
  /** A group's offset from `legal` and `does`. */
  private readonly group = this.locals.integer();
  /** Offsets into the scratch list, which has an entry for each group with any legal move. */
  private readonly entry = this.locals.integer();
  private readonly end = this.locals.integer();

  constructor(
    moves: number,
    private readonly places: DrawPlaces,
  ) {
    ({ size: this.size, groups: this.groups } = groupsFor(moves));
    this.total = this.locals.vectors(bitsFor(moves));
    this.rank = this.locals.vectors(bitsFor(moves));
    this.count = this.locals.vectors(bitsFor(this.size));
  }

  code(): Code {
    const moved = this.total.reduce<Code>((any, bit) => or(any, bit), ZERO);
    const members = this.locals.vectors(this.size);
    const within = this.locals.vectors(this.count.length);
    const rest = sequence(
      this.drawRank(),
      this.findGroups(members, within),
      this.findMoves(members, within),
    );
    return sequence(this.countGroups(), store(this.places.moved, moved), when(this.end, rest));
  }

  private countGroups(): Code {
    const { places, group, end, count, total, carry, spare } = this;
    const legal = this.locals.vectors(this.size);
    const drawing = load(places.drawing);
    const entry = addIntegers(end, integer(places.scratch));
    const addToTotal = total.map((bit, at) =>
      at < count.length
        ? sequence(
            spare.set(xor(bit, count[at])),
            bit.set(xor(spare, carry)),
            carry.set(select(carry, count[at], spare)),
          )
        : sequence(spare.set(and(bit, carry)), bit.set(xor(bit, carry)), carry.set(spare)),
    );
    const note = sequence(
      this.addUp(legal),
      ...count.map((bit) => bit.set(and(bit, drawing))),
      storeInteger(entry, group),
      ...count.map((bit, at) => store(places.scratch + COUNT + at * VECTOR, bit, end)),
      end.set(addIntegers(end, integer(ENTRY * VECTOR))),
      carry.set(ZERO),
      ...addToTotal,
    );
    const clear = sequence(...legal.map((_, at) => store(places.does + at * VECTOR, ZERO, group)));
    const body = sequence(
      ...legal.map((bit, at) => bit.set(load(places.legal + at * VECTOR, group))),
      when(
        anyTrue(
          and(
            legal.reduce<Code>((any, bit) => or(any, bit), ZERO),
            drawing,
          ),
        ),
        note,
        clear,
      ),
      group.set(addIntegers(group, integer(this.size * VECTOR))),
    );
    return repeatWhile(body, below(group, integer(this.groups * this.size * VECTOR)));
  }

  /** Sets `count` to the number of ones, by adders that turn three bits of one weight into two. */
  private addUp(bits: Local[]): Code {
    const { spare, locals } = this;
    const code: Code[] = [];
    let column = [...bits];
    for (const result of this.count) {
      const carries: Local[] = [];
      while (column.length > 1) {
        const [a, b, c] = column.splice(0, 3);
        const [sum, carry] = locals.vectors(2);
        code.push(spare.set(xor(a, b)), sum.set(c ? xor(spare, c) : spare));
        code.push(carry.set(c ? select(c, a, spare) : and(a, b)));
        column.push(sum);
        carries.push(carry);
      }
      code.push(result.set(column[0] ?? ZERO));
      column = carries;
    }
    return sequence(...code);
  }

  /** Subtracts one where `carry` is set, and leaves there the lanes that fall below zero. */
  private decrement(number: Local[]): Code {
    const { carry, spare } = this;
    return sequence(
      ...number.map((bit) =>
        sequence(spare.set(andNot(carry, bit)), bit.set(xor(bit, carry)), carry.set(spare)),
      ),
    );
  }

  /** Sets `rank` below `total`: random bits as wide as the highest rank, again while too high. */
  private drawRank(): Code {
    const { places, total: highest, rank, open, carry, spare, locals } = this;
    const [first, second, random] = locals.vectors(3);
    const masks = locals.vectors(rank.length);
    const widen = masks
      .map((mask, at) => mask.set(or(highest[at], masks[at + 1] ?? ZERO)))
      .reverse();
    // xorshift128+, one generator in each half of the vectors.
    const generate = sequence(
      random.set(add64(first, second)),
      spare.set(xor(first, shiftLeft64(first, integer(23)))),
      first.set(second),
      second.set(
        xor(
          xor(spare, second),
          xor(shiftRight64(spare, integer(18)), shiftRight64(second, integer(5))),
        ),
      ),
    );
    const drawBits = rank.reduceRight<Code>((higher, bit, at) => {
      const tooHigh = carry.set(select(bit, carry, xor(bit, highest[at])));
      const drawBit = bit.set(select(and(random, masks[at]), bit, open));
      return when(anyTrue(masks[at]), sequence(generate, drawBit, tooHigh, higher));
    }, []);
    return sequence(
      open.set(load(places.moved)),
      carry.set(open),
      this.decrement(highest),
      ...widen,
      first.set(load(places.seed)),
      second.set(load(places.seed + VECTOR)),
      repeatWhile(sequence(carry.set(ZERO), drawBits, open.set(carry)), anyTrue(open)),
      store(places.seed, first),
      store(places.seed + VECTOR, second),
    );
  }

  private eachEntry(...body: Code[]): Code {
    const { entry, end, group, places } = this;
    const start = group.set(loadInteger(addIntegers(entry, integer(places.scratch))));
    const advance = entry.set(addIntegers(entry, integer(ENTRY * VECTOR)));
    return sequence(
      entry.set(integer(0)),
      repeatWhile(sequence(start, ...body, advance), below(entry, end)),
    );
  }

  /** Gathers, for each lane, the legal moves of the group that its rank falls in, and the rank there. */
  private findGroups(members: Local[], within: Local[]): Code {
    const { places, rank, count, open, carry, spare, entry, group } = this;
    const subtract = rank.map((bit, at) =>
      at < count.length
        ? sequence(
            spare.set(xor(bit, count[at])),
            bit.set(xor(spare, carry)),
            carry.set(select(count[at], carry, spare)),
          )
        : this.decrement([bit]),
    );
    const search = this.eachEntry(
      ...count.map((bit, at) => bit.set(load(places.scratch + COUNT + at * VECTOR, entry))),
      ...within.map((bit, at) => bit.set(select(rank[at], bit, open))),
      carry.set(ZERO),
      ...subtract,
      carry.set(and(carry, open)),
      open.set(andNot(open, carry)),
      store(places.scratch + CHOSEN, carry, entry),
      ...members.map((bit, at) =>
        bit.set(or(bit, and(carry, load(places.legal + at * VECTOR, group)))),
      ),
    );
    return sequence(open.set(not(ZERO)), search);
  }

  /** Counts down through the group's legal moves: the one that passes zero is drawn. */
  private findMoves(members: Local[], within: Local[]): Code {
    const { places, carry, entry, group } = this;
    return sequence(
      ...members.map((bit) => sequence(carry.set(bit), this.decrement(within), bit.set(carry))),
      this.eachEntry(
        carry.set(load(places.scratch + CHOSEN, entry)),
        ...members.map((bit, at) => store(places.does + at * VECTOR, and(bit, carry), group)),
      ),
    );
  }
}

export function emitDraw(moves: number, places: DrawPlaces): { code: Code; locals: Locals } {
  const draw = new Draw(moves, places);
  return { code: draw.code(), locals: draw.locals };
}
