import type { Random } from '../../match/random.js';
import { AMAF_COUNT, AMAF_TOTAL, CHILD, CHOOSER, DESCENT, EDGE, EDGE_VISITS } from './nodes.js';
import { GUESS, SEVERAL, TOTAL, VISITS, type Nodes } from './nodes.js';

/** How an action's worth is put together. The figures were found by self-play. */
interface Selection {
  /** The factor of the confidence bound where one seat chooses, and where several do at once. */
  exploration: number;
  blindExploration: number;
  /** The visits that an untried action is taken to have had, in its bound. */
  untried: number;
  /** In playouts: what one visit counts for, and what the node's own mean counts for. */
  visitWeight: number;
  priorWeight: number;
}

/** Plain playouts are noisy and nothing else says which action to try, so each is tried once. */
const PLAIN: Selection = {
  exploration: 0.6,
  blindExploration: 0.6,
  untried: 1e-4,
  visitWeight: 1,
  priorWeight: 1e-4,
};
const GUIDED: Selection = {
  exploration: 0.1,
  blindExploration: 0.15,
  untried: 1,
  visitWeight: 4,
  priorWeight: 4,
};
/** An action's playouts from later on never count for more than this many of its own. */
const MOST_AMAF_WEIGHT = 50;
/** How much of an action's worth is its minimax guess, where there are guesses. */
const GUESS_SHARE = 0.33;
/** Seats that pick at once by a fixed rule fall into step and never try most pairs of actions. */
const RANDOM_PICKS = 0.1;
/** Every action at the root gets this share of the root of all visits, so that each has a value. */
const LEAST_SHARE = 0.25;

/** The way from the root to a leaf. */
export class Path {
  length = 0;
  readonly nodes: number[] = [];
  /** For each node and seat, the edge that was taken. Where one seat chooses, only its own is set. */
  readonly edges: number[] = [];
}

/** Walks down the tree by upper confidence bounds. */
export class Descent {
  /** What a visit counts as until its score is known, so that a batch's descents spread out. */
  virtualLoss = 0;
  /** The width of the scores' range. */
  spread = 1;
  hasGuesses = false;

  private descents = 0;
  private readonly seats: number;
  private readonly selection: Selection;

  constructor(
    private readonly nodes: Nodes,
    isGuided: boolean,
  ) {
    this.selection = isGuided ? GUIDED : PLAIN;
    this.seats = nodes.roles + 1;
  }

  /** Ends at an action with no node (0), at a proved node, or at a node that it has passed. */
  walk(root: number, path: Path, random: Random): number {
    const { nodes, seats } = this;
    const { ints } = nodes;
    const descent = (this.descents = (this.descents % 0x3fffffff) + 1);
    for (let node = root, depth = 0; ; depth++) {
      if (depth === path.nodes.length) {
        path.nodes.push(0);
        for (let seat = 0; seat < seats; seat++) path.edges.push(0);
      }
      path.nodes[depth] = node;
      ints[node + DESCENT] = descent;
      ints[node + VISITS]++;
      const chooser = ints[node + CHOOSER];
      let child;
      if (chooser === SEVERAL) {
        this.pickTogether(node, path.edges, depth * seats, random);
        child = nodes.joints.get(node)?.get(jointOf(nodes, node, path.edges, depth * seats)) ?? 0;
      } else {
        const edge = (depth === 0 && this.neglected(node, chooser)) || this.best(node, chooser);
        path.edges[depth * seats + chooser] = this.visit(edge);
        child = ints[edge + CHILD];
      }
      if (child === 0 || nodes.isProved(child) || ints[child + DESCENT] === descent) {
        path.length = depth + 1;
        return child;
      }
      node = child;
    }
  }

  private visit(edge: number): number {
    this.nodes.ints[edge + EDGE_VISITS]++;
    this.nodes.doubles[(edge + TOTAL) >> 1] += this.virtualLoss;
    return edge;
  }

  private neglected(root: number, seat: number): number {
    const { nodes } = this;
    const { ints } = nodes;
    const first = nodes.edgesOf(root, seat);
    const count = (nodes.edgesOf(root, seat + 1) - first) / EDGE;
    const edge = first + EDGE * (ints[root + VISITS] % count);
    const least = Math.floor(LEAST_SHARE * Math.sqrt(ints[root + VISITS]));
    return ints[edge + CHILD] >= 0 && ints[edge + EDGE_VISITS] < least ? edge : 0;
  }

  /** Blends each action's own mean with its mean at any later time (RAVE) and with its guess. */
  private best(node: number, seat: number): number {
    const { nodes } = this;
    const { ints, floats, doubles } = nodes;
    const { exploration, untried, visitWeight, priorWeight } = this.selection;
    const reach = exploration * this.spread * Math.sqrt(Math.log(ints[node + VISITS] + 1));
    const priorTotal = priorWeight * doubles[nodes.valuesOf(node) + seat];
    const meanWeight = this.hasGuesses ? 1 - GUESS_SHARE : 1;
    // A lead spans twice the range of a score.
    const guessWeight = (1 - meanWeight) / 2;
    let best = 0;
    let bestUcb = -Infinity;
    const end = nodes.edgesOf(node, seat + 1);
    for (let edge = nodes.edgesOf(node, seat); edge < end; edge += EDGE) {
      if (ints[edge + CHILD] < 0) continue;
      const visits = ints[edge + EDGE_VISITS];
      const amafCount = floats[edge + AMAF_COUNT] + priorWeight;
      const ownWeight = visitWeight * (1 + amafCount * (1 / MOST_AMAF_WEIGHT));
      const mean =
        (doubles[(edge + TOTAL) >> 1] * ownWeight + floats[edge + AMAF_TOTAL] + priorTotal) /
        (visits * ownWeight + amafCount);
      const ucb =
        meanWeight * mean +
        guessWeight * floats[edge + GUESS] +
        reach / Math.sqrt(visits + untried);
      if (ucb <= bestUcb) continue;
      best = edge;
      bestUcb = ucb;
    }
    return best;
  }

  /** Each role picks by its own statistics, and chance by weight. */
  private pickTogether(node: number, edges: number[], at: number, random: Random): void {
    const { nodes } = this;
    for (let seat = 0; seat < this.seats; seat++) {
      const first = nodes.edgesOf(node, seat);
      const end = nodes.edgesOf(node, seat + 1);
      if (first === end) edges[at + seat] = 0;
      else if (seat === nodes.roles) edges[at + seat] = this.drawOutcome(first, end, random);
      else edges[at + seat] = this.visit(this.pickBlind(node, first, end, random));
    }
  }

  private pickBlind(node: number, first: number, end: number, random: Random): number {
    const { ints, doubles } = this.nodes;
    let edge = first + EDGE * Math.floor((random() * (end - first)) / EDGE);
    if (random() < RANDOM_PICKS) return edge;
    const exploration = this.selection.blindExploration;
    const reach = exploration * this.spread * Math.sqrt(Math.log(ints[node + VISITS]));
    let best = edge;
    let bestUcb = -Infinity;
    for (let left = end - first; left > 0; left -= EDGE) {
      if ((edge += EDGE) === end) edge = first;
      const visits = ints[edge + EDGE_VISITS];
      if (visits === 0) return edge;
      const ucb = doubles[(edge + TOTAL) >> 1] / visits + reach / Math.sqrt(visits);
      if (ucb <= bestUcb) continue;
      best = edge;
      bestUcb = ucb;
    }
    return best;
  }

  private drawOutcome(first: number, end: number, random: Random): number {
    const { floats } = this.nodes;
    let rest = 0;
    for (let edge = first; edge < end; edge += EDGE) rest += floats[edge + GUESS];
    rest *= random();
    let edge = first;
    while (edge + EDGE < end && (rest -= floats[edge + GUESS]) >= 0) edge += EDGE;
    return edge;
  }
}

/** Numbers the joint action that takes the edges from `edges[at]` on, one for each seat. */
export function jointOf(nodes: Nodes, node: number, edges: readonly number[], at: number): number {
  let joint = 0;
  for (let seat = 0; seat <= nodes.roles; seat++) {
    const first = nodes.edgesOf(node, seat);
    const span = nodes.edgesOf(node, seat + 1) - first;
    if (span > 0) joint = (joint * span + edges[at + seat] - first) / EDGE;
  }
  return joint;
}
