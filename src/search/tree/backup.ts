import type { Path } from './descent.js';
import { LANE_WORDS, type Batch } from './expander.js';
import { ACTION, AMAF_COUNT, AMAF_TOTAL, CHOOSER, EDGE, EDGE_VISITS } from './nodes.js';
import { FLOOR, GUESS, LEAD, SAMPLES, SEVERAL, TOTAL, type Nodes } from './nodes.js';
import type { Proofs } from './proofs.js';

/** The subsets of a leaf's lanes, of which there are four at most. */
const SUBSETS = 16;
const SUBSET_SIZES = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
/** Beyond this a 32-bit float would round a playout away. */
const MOST_AMAF = 100_000;

/** Carries a leaf's result up its path. */
export class Backup {
  /** The values to carry, laid out as a node's. */
  readonly sample: Float64Array;
  /** By role and subset of the leaf's lanes: the sum of their playouts' scores. */
  private readonly subsetTotals: Float64Array;

  constructor(
    private readonly nodes: Nodes,
    private readonly proofs: Proofs,
    private readonly batch: Batch,
  ) {
    this.sample = new Float64Array(2 * nodes.roles);
    this.subsetTotals = new Float64Array(nodes.roles * SUBSETS);
  }

  /** For want of a result, every role gets that score and an equal share of the wins. */
  takeScore(score: number): void {
    const { roles } = this.nodes;
    this.sample.fill(score, 0, roles).fill(1 / roles, roles);
  }

  takeValuesOf(node: number): void {
    const { sample, nodes } = this;
    const values = nodes.valuesOf(node);
    for (let role = 0; role < sample.length; role++) sample[role] = nodes.doubles[values + role];
  }

  /** Adds the sample to a node's mean. */
  learn(node: number): void {
    const { sample } = this;
    const { ints, doubles } = this.nodes;
    const values = this.nodes.valuesOf(node);
    const rate = 1 / ++ints[node + SAMPLES];
    for (let role = 0; role < sample.length; role++) {
      doubles[values + role] += rate * (sample[role] - doubles[values + role]);
    }
  }

  /** Carries the sample up from `child`, which is 0 after a repetition. */
  carry(path: Path, child: number, virtualLoss: number): void {
    const { nodes, sample } = this;
    const { ints, floats, doubles, roles } = nodes;
    for (let depth = path.length - 1; depth >= 0; depth--) {
      const node = path.nodes[depth];
      const chooser = ints[node + CHOOSER];
      const edges = depth * (roles + 1);
      if (chooser === SEVERAL) {
        for (let seat = 0; seat < roles; seat++) {
          const edge = path.edges[edges + seat];
          if (edge !== 0) doubles[(edge + TOTAL) >> 1] += sample[seat] - virtualLoss;
        }
        this.learn(node);
        const values = nodes.valuesOf(node);
        if (roles === 2) floats[node + LEAD] = doubles[values] - doubles[values + 1];
      } else if (child === 0) {
        doubles[(path.edges[edges + chooser] + TOTAL) >> 1] += sample[chooser] - virtualLoss;
        if (!nodes.isProved(node)) this.learn(node);
      } else this.choose(node, chooser, path.edges[edges + chooser], child);
      child = node;
    }
  }

  /** An edge takes its child's mean, which other parents of that child may have added to. */
  private choose(node: number, chooser: number, edge: number, child: number): void {
    const { nodes } = this;
    const { ints, floats, doubles } = nodes;
    const mean = doubles[nodes.valuesOf(child) + chooser];
    doubles[(edge + TOTAL) >> 1] = mean * ints[edge + EDGE_VISITS];
    const before = floats[edge + GUESS];
    const sign = chooser === 0 ? 1 : -1;
    floats[edge + GUESS] = sign * floats[child + LEAD];

    if (nodes.isProved(child) && !nodes.isProved(node)) this.proofs.settle(node);
    if (nodes.isProved(node)) return this.takeValuesOf(node);
    if (floats[edge + GUESS] >= sign * floats[node + LEAD]) {
      floats[node + LEAD] = floats[child + LEAD];
    } else if (before >= sign * floats[node + LEAD]) this.minimax(node, chooser);

    // A proved blunder will not be played, so it says nothing of the node. Counted, it would make
    // every threat look like a win, since most replies to a threat are blunders.
    const isBlunder = nodes.isProved(child) && mean < doubles[nodes.valuesOf(node) + chooser];
    const floor = ints[node + FLOOR];
    if (isBlunder && ints[node + SAMPLES] > 0) this.takeValuesOf(node);
    else if (floor !== 0 && mean <= doubles[nodes.valuesOf(floor) + chooser]) {
      // The chooser would fall back on what it is sure of.
      this.takeValuesOf(floor);
    }
    this.learn(node);
  }

  minimax(node: number, chooser: number): void {
    const { nodes } = this;
    const { floats } = nodes;
    let best = -Infinity;
    const end = nodes.edgesOf(node, chooser + 1);
    for (let edge = nodes.edgesOf(node, chooser); edge < end; edge += EDGE) {
      if (floats[edge + GUESS] > best) best = floats[edge + GUESS];
    }
    floats[node + LEAD] = chooser === 0 ? best : -best;
  }

  /** All moves as first: an action is credited with each playout in which it was made later on. */
  credit(path: Path, child: number, leaf: number): void {
    const { nodes, subsetTotals } = this;
    const { roles, lanesPerLeaf, scores, played } = this.batch;
    const lane = leaf * lanesPerLeaf;
    for (let role = 0; role < roles; role++) {
      for (let subset = 1; subset < 1 << lanesPerLeaf; subset++) {
        const last = 31 - Math.clz32(subset);
        subsetTotals[role * SUBSETS + subset] =
          subsetTotals[role * SUBSETS + subset - (1 << last)] +
          scores[(lane + last) * roles + role];
      }
    }
    const own = ((1 << lanesPerLeaf) - 1) << lane;
    this.creditNode(child, lane);
    for (let depth = path.length - 1; depth >= 0; depth--) {
      const node = path.nodes[depth];
      const chooser = nodes.ints[node + CHOOSER];
      if (chooser === SEVERAL) continue;
      const action = nodes.ints[path.edges[depth * (roles + 1) + chooser] + ACTION];
      played![LANE_WORDS * action + (lane >> 5)] |= own;
      this.creditNode(node, lane);
    }
  }

  private creditNode(node: number, lane: number): void {
    const { nodes, subsetTotals } = this;
    const { ints, floats } = nodes;
    const seat = ints[node + CHOOSER];
    if (seat === SEVERAL) return;
    const played = this.batch.played!;
    const word = lane >> 5;
    const mask = (1 << this.batch.lanesPerLeaf) - 1;
    const end = nodes.edgesOf(node, seat + 1);
    for (let edge = nodes.edgesOf(node, seat); edge < end; edge += EDGE) {
      const subset = (played[LANE_WORDS * ints[edge + ACTION] + word] >>> lane) & mask;
      floats[edge + AMAF_TOTAL] += subsetTotals[seat * SUBSETS + subset];
      if ((floats[edge + AMAF_COUNT] += SUBSET_SIZES[subset]) < MOST_AMAF) continue;
      floats[edge + AMAF_TOTAL] /= 2;
      floats[edge + AMAF_COUNT] /= 2;
    }
  }
}
