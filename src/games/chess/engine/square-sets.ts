// Sets of squares as formulas without branches, so that one definition can be compiled to
// WebAssembly, interpreted, or written out as C++ for the trainer. A set is 64 bits from a1 to h8.
// Each formula is worked out for both sides at once, and each side sees itself playing upwards.

/** A place in a `Program`. */
export type SquareSet = number;

export type Operation =
  | { op: 'men'; kind: number }
  | { op: 'constant'; bits: bigint }
  | { op: 'and' | 'or' | 'without'; a: SquareSet; b: SquareSet }
  /** Towards h8, or towards a1 if `by` is negative. Never by 0. */
  | { op: 'shift'; a: SquareSet; by: number }
  /** The other side's set, as this side sees it. */
  | { op: 'theirs'; a: SquareSet }
  /** The whole board if the set has any square, or else nothing. */
  | { op: 'ifAny'; a: SquareSet };

export interface Program {
  /** Each uses only earlier ones. */
  operations: Operation[];
  /** The sets whose squares are to be counted. */
  counted: SquareSet[];
}

/** Files to the right, and ranks up. */
export type Direction = readonly [number, number];

const A_FILE = 0x0101010101010101n;

/** Collects operations, each only once however often it is asked for. */
export class Formulas {
  readonly operations: Operation[] = [];
  private readonly places = new Map<string, SquareSet>();

  men = (kind: number) => this.add({ op: 'men', kind });
  constant = (bits: bigint) => this.add({ op: 'constant', bits });
  theirs = (a: SquareSet) => this.add({ op: 'theirs', a });
  ifAny = (a: SquareSet) => this.add({ op: 'ifAny', a });
  and = (...sets: SquareSet[]) => sets.reduce((a, b) => this.add({ op: 'and', a, b }));
  or = (...sets: SquareSet[]) => sets.reduce((a, b) => this.add({ op: 'or', a, b }));
  /** The first, less all others. */
  without = (...sets: SquareSet[]) => sets.reduce((a, b) => this.add({ op: 'without', a, b }));

  /** Counted from 1. */
  ranks = (first: number, last = first) =>
    this.constant((1n << BigInt(8 * last)) - (1n << BigInt(8 * first - 8)));

  step = (from: SquareSet, [right, up]: Direction) => {
    const moved = this.shift(from, 8 * up + right);
    return right === 0 ? moved : this.without(moved, this.wrappedFiles(right));
  };

  /** What a slider attacks in one direction, by Kogge and Stone's doubling. */
  slide = (from: SquareSet, direction: Direction, empty: SquareSet) => {
    const [right, up] = direction;
    let open = right === 0 ? empty : this.without(empty, this.wrappedFiles(right));
    for (const length of [1, 2, 4]) {
      const by = length * (8 * up + right);
      from = this.or(from, this.and(open, this.shift(from, by)));
      if (length < 4) open = this.and(open, this.shift(open, by));
    }
    return this.step(from, direction);
  };

  /** All squares above these, or below if `up` is -1. */
  beyond = (from: SquareSet, up: number) =>
    [8, 16, 32].reduce(
      (set, by) => this.or(set, this.shift(set, up * by)),
      this.shift(from, 8 * up),
    );

  private shift(a: SquareSet, by: number): SquareSet {
    return this.add({ op: 'shift', a, by });
  }

  /** Where a step sideways lands only by running off the other edge. */
  private wrappedFiles(right: number): SquareSet {
    const files = (1 << Math.abs(right)) - 1;
    return this.constant(A_FILE * BigInt(right > 0 ? files : files << (8 + right)));
  }

  private add(operation: Operation): SquareSet {
    const key = Object.values(operation).join();
    if (!this.places.has(key)) this.places.set(key, this.operations.push(operation) - 1);
    return this.places.get(key)!;
  }
}
