// The whole tree is one array of 32-bit words, so that a descent allocates nothing and reads each
// node from neighbouring memory. A node is named by the offset of its first word, and 0 is none:
//
//   the fields below | values | where each seat's edges begin | the state | edges

/** The seat that chooses here, or `SEVERAL` where roles choose at once or chance does. */
export const CHOOSER = 0;
export const VISITS = 1;
/** The steps to the end with best play once the values are proved, and until then `UNPROVED`. */
export const DISTANCE = 2;
/** The best of its proved children: the least that the chooser can be sure of. */
export const FLOOR = 3;
/** The last descent that passed through. A second pass is a repetition. */
export const DESCENT = 4;
const HASH = 5;
/** How many scores the values are the mean of. */
export const SAMPLES = 6;
/** A float: the first role's lead by minimax over the guesses below it. */
export const LEAD = 7;
/**
 * Each role's mean score, and then each role's share of the wins. Floats of 64 bits, so that a
 * proved value is the game's own score exactly.
 */
const VALUES = 8;

export const SEVERAL = -1;
export const UNPROVED = -1;

// An edge is one action of one seat.
export const ACTION = 0;
/** 0 until it has a node. Negated once the node's proof has been taken into account. */
export const CHILD = 1;
/** A float of 64 bits: the seat's scores over the edge's visits. */
export const TOTAL = 2;
export const EDGE_VISITS = 4;
/** A float: the seat's lead by minimax, or the weight of chance's action. */
export const GUESS = 5;
/** Floats: the playouts from the node in which the action was made at any time, and their scores. */
export const AMAF_COUNT = 6;
export const AMAF_TOTAL = 7;
export const EDGE = 8;

const FIRST_NODE = 2;
const FIRST_WORDS = 1 << 16;
/** Few and large steps, since memory that is not yet written costs nothing and copying does. */
const GROWTH = 8;
/** The table leaps to this size, since filling a new one from a large tree holds the thread. */
const LARGE_TABLE = 1 << 20;

export class Nodes {
  ints!: Int32Array;
  floats!: Float32Array;
  /** Indexed by half a word's offset. */
  doubles!: Float64Array;
  count = 0;
  /** The children of the nodes where `SEVERAL` choose, by the number of the joint action. */
  joints = new Map<number, Map<number, number>>();

  private used = FIRST_NODE;
  /** Nodes by their hash, with linear probing. */
  private table = new Int32Array(1 << 10);
  private readonly startsAt: number;
  private readonly stateAt: number;
  private readonly edgesAt: number;

  constructor(
    readonly roles: number,
    readonly stateWords: number,
  ) {
    this.startsAt = VALUES + 4 * roles;
    this.stateAt = this.startsAt + roles + 2;
    this.edgesAt = (this.stateAt + stateWords + 1) & ~1;
    this.adopt(new Int32Array(FIRST_WORDS));
  }

  get bytes(): number {
    return 4 * this.used;
  }

  /** Where the first role's value is in `doubles`. */
  valuesOf(node: number): number {
    return (node + VALUES) >> 1;
  }

  /** The seat's first edge. Its edges end where those of the next seat begin. */
  edgesOf(node: number, seat: number): number {
    return node + this.ints[node + this.startsAt + seat];
  }

  stateOf(node: number): Int32Array {
    return this.ints.subarray(node + this.stateAt, node + this.stateAt + this.stateWords);
  }

  copyState(node: number, states: Int32Array, at: number): void {
    const { ints, stateWords } = this;
    const from = node + this.stateAt;
    for (let word = 0; word < stateWords; word++) states[at + word] = ints[from + word];
  }

  isProved(node: number): boolean {
    return this.ints[node + DISTANCE] !== UNPROVED;
  }

  /** The node of the state at `states[at]`, or 0. */
  find(states: Int32Array, at: number): number {
    const { ints, table, stateWords, stateAt } = this;
    const hash = hashOf(states, at, stateWords);
    for (let slot = hash; ; slot++) {
      const node = table[slot & (table.length - 1)];
      if (node === 0) return 0;
      if (ints[node + HASH] !== hash) continue;
      let word = 0;
      while (word < stateWords && ints[node + stateAt + word] === states[at + word]) word++;
      if (word === stateWords) return node;
    }
  }

  /** A node for the state, with blank edges from `starts[first]` to the end of chance's. */
  add(states: Int32Array, at: number, starts: Int32Array, first: number): number {
    const { roles, stateWords, stateAt } = this;
    const node = this.allocate(starts[first + roles + 1] - starts[first]);
    const { ints } = this;
    for (let seat = 0; seat <= roles + 1; seat++) {
      ints[node + this.startsAt + seat] =
        this.edgesAt + EDGE * (starts[first + seat] - starts[first]);
    }
    for (let word = 0; word < stateWords; word++) ints[node + stateAt + word] = states[at + word];
    ints[node + HASH] = hashOf(states, at, stateWords);
    const slots = this.table.length;
    if (2 * this.count > slots) this.index(slots * (slots < LARGE_TABLE ? 32 : 4));
    else this.enter(node);
    return node;
  }

  /** A node with neither state nor edges, which `find` does not find. */
  addBare(): number {
    const node = this.allocate(0);
    this.ints.fill(this.edgesAt, node + this.startsAt, node + this.stateAt);
    return node;
  }

  *all(): Generator<number> {
    for (let node = FIRST_NODE; node < this.used; node = this.endOf(node)) yield node;
  }

  /** Keeps what the root reaches through its best nodes, that share at most. Gives the new root. */
  prune(root: number, share: number): number {
    const { ints, roles } = this;
    const least = this.leastWorth(share * this.used);
    const kept = new Int32Array(this.used);
    const joints: Nodes['joints'] = new Map();
    const origins: number[] = [];
    let used = FIRST_NODE;
    // A node that has been copied leaves its new name behind, negated, in place of its last descent.
    const moved = (node: number): number => {
      if (node === 0 || (node !== root && this.worthOf(node) < least)) return 0;
      if (ints[node + DESCENT] >= 0) {
        kept.set(ints.subarray(node, this.endOf(node)), used);
        ints[node + DESCENT] = -used;
        used += this.endOf(node) - node;
        origins.push(node);
      }
      return -ints[node + DESCENT];
    };
    moved(root);
    for (const origin of origins) {
      const node = -ints[origin + DESCENT];
      const end = node + this.edgesOf(origin, roles) - origin;
      // Proofs are taken into account anew, since some of the proved children may be gone.
      kept[node + FLOOR] = 0;
      for (let edge = node + this.edgesAt; edge < end; edge += EDGE) {
        kept[edge + CHILD] = moved(Math.abs(kept[edge + CHILD]));
      }
      const links = this.joints.get(origin);
      if (!links) continue;
      for (const [joint, child] of links) {
        if (moved(child)) links.set(joint, moved(child));
        else links.delete(joint);
      }
      joints.set(node, links);
    }
    ints.set(kept.subarray(0, used));
    ints.fill(0, used, this.used);
    [this.used, this.count, this.joints] = [used, origins.length, joints];
    this.index(this.table.length);
    return FIRST_NODE;
  }

  private endOf(node: number): number {
    return this.edgesOf(node, this.roles + 1);
  }

  /** The logarithm of its visits. A proof ends the visits early, so it counts for more. */
  private worthOf(node: number): number {
    return 32 - Math.clz32(this.ints[node + VISITS]) + (this.isProved(node) ? 3 : 0);
  }

  private leastWorth(words: number): number {
    const sizes = new Float64Array(36);
    for (let node = FIRST_NODE; node < this.used; node = this.endOf(node)) {
      sizes[this.worthOf(node)] += this.endOf(node) - node;
    }
    let least = sizes.length;
    while (least > 0 && (words -= sizes[least - 1]) >= 0) least--;
    return least;
  }

  private allocate(edges: number): number {
    const node = this.used;
    this.used += this.edgesAt + EDGE * edges;
    if (this.used > this.ints.length) {
      const larger = new Int32Array(Math.max(GROWTH * this.ints.length, 2 * this.used));
      larger.set(this.ints);
      this.adopt(larger);
    }
    this.ints[node + DISTANCE] = UNPROVED;
    this.count++;
    return node;
  }

  private adopt(ints: Int32Array): void {
    this.ints = ints;
    this.floats = new Float32Array(ints.buffer);
    this.doubles = new Float64Array(ints.buffer);
  }

  private index(slots: number): void {
    this.table = new Int32Array(slots);
    for (let node = FIRST_NODE; node < this.used; node = this.endOf(node)) {
      if (this.ints[node + HASH] !== 0) this.enter(node);
    }
  }

  private enter(node: number): void {
    const { table } = this;
    let slot = this.ints[node + HASH];
    while (table[slot & (table.length - 1)] !== 0) slot++;
    table[slot & (table.length - 1)] = node;
  }
}

/** Never 0, which marks a bare node. */
function hashOf(states: Int32Array, at: number, words: number): number {
  let hash = 0;
  for (let word = 0; word < words; word++) {
    hash = Math.imul(hash ^ states[at + word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (Math.imul(hash, 0x85ebca6b) >>> 3) + 1;
}
