import type { SearchModel, Position } from '../model.js';
import type { Random } from '../../match/random.js';
import type { Slices } from '../../match/slices.js';
import { Surveyor } from './survey.js';
import { NOBODY, SEVERAL, TreeNode, type Proof } from './node.js';

/** The mean of a survey is far less noisy than one playout, so it needs less doubt. */
const EXPLORATION = { playout: 0.6, survey: 0.2 };
/** A tree that takes more bytes than this loses its least visited nodes. */
const MEMORY = 96_000_000;

export interface Ranked {
  pick: number;
  value: number;
}

interface Path {
  nodes: TreeNode[];
  picks: number[][];
}

/**
 * Monte Carlo tree search with proofs and transpositions. Every seat picks by its own statistics,
 * which covers turns, simultaneous moves and any number of roles; chance picks by weight.
 */
export class Tree {
  private nodes = new Map<string, TreeNode>();
  private weight = 0;
  private descents = 0;
  private surveys = false;
  private readonly surveyor: Surveyor;
  private lowest = Infinity;
  private highest = -Infinity;

  constructor(
    readonly model: SearchModel,
    private readonly topScore?: number,
    private readonly memory = MEMORY,
  ) {
    this.surveyor = new Surveyor(model, (scores) => this.widen(scores));
  }

  get size(): number {
    return this.nodes.size;
  }

  /** The node for a position, with whatever earlier searches learned about it. */
  nodeAt(position: Position): TreeNode {
    let node = this.nodes.get(position.key);
    if (!node) {
      this.nodes.set(position.key, (node = new TreeNode(position)));
      this.weight += node.weight;
    }
    return node;
  }

  async grow(root: TreeNode, playouts: number, slices: Slices, random: Random): Promise<void> {
    // A proof may outlive the children that it rests on, and the move has to be found among them.
    root.proof = undefined;
    this.prove(root);
    for (let done = 0; done < playouts && !root.proof;) {
      if (slices.expired) return;
      if (slices.due) await slices.rest();
      if (this.weight > this.memory) this.prune(root);
      this.surveys = playouts === Infinity && Boolean(this.model.hasCheapPlayouts);
      const { width } = this.surveys ? this.surveyor : this.model;
      const batch = Math.min(width, playouts - done, 1 + (root.visits >> 2));
      const paths: Path[] = [];
      for (let lane = 0; lane < batch && !root.proof; lane++, done++) {
        const path = this.descend(root, random);
        if (path) paths.push(path);
      }
      if (paths.length > 0) await this.expand(paths, slices, random);
    }
  }

  /** Gives each path the node at its end, and backs up what random play says of that. */
  private async expand(paths: Path[], slices: Slices, random: Random) {
    const { surveys } = this;
    const transitions = paths.map(({ nodes, picks }) => ({
      from: nodes.at(-1)!.position,
      picks: picks.at(-1)!,
    }));
    const successors = await this.model.advance(transitions, slices, surveys ? undefined : random);
    const children = successors.map(({ position }) => this.nodeAt(position));
    try {
      if (surveys) await this.surveyor.survey(children, slices, random);
    } finally {
      // The visits are counted already. After an abort too they need a score, as the tree is kept.
      children.forEach((child, lane) => {
        const parent = paths[lane].nodes.at(-1)!;
        parent.children![parent.jointOf(transitions[lane].picks)] = child;
        const proven = surveys ? this.prove(child) : child.proof !== undefined;
        const guess = successors[lane].playout ?? child.estimate ?? parent.estimate;
        this.backUp(paths[lane], child.proof?.scores ?? guess, proven);
      });
    }
  }

  /** The seat's actions, best first. */
  rank(root: TreeNode, seat: number): Ranked[] {
    const offset = root.offsetOf(seat);
    const actions = Array.from({ length: root.position.choices[seat] }, (_, pick) => {
      const visits = root.stats?.[2 * (offset + pick)] ?? 0;
      const alone = root.chooser === seat || root.chooser === NOBODY;
      const proof = alone ? root.children?.[pick]?.proof : undefined;
      const mean = visits > 0 ? root.meanOf(seat, pick) : this.middle;
      // The mean of few visits is doubted, so that a lucky action does not come first.
      const doubt = proof ? 0 : (2 * this.spread) / Math.sqrt(visits + 1);
      const value = proof?.scores[seat] ?? mean;
      const wins = proof !== undefined && this.isBest(proof, seat);
      const loses = proof !== undefined && value <= this.lowest;
      const delay = (proof?.distance ?? 0) * (wins ? -1 : 1);
      return { pick, value, standing: wins ? 1 : loses ? -1 : 0, merit: value - doubt, delay };
    });
    actions.sort((a, b) => b.standing - a.standing || b.merit - a.merit || b.delay - a.delay);
    let ceiling = Infinity;
    return actions.map(({ pick, value }) => ({
      pick,
      value: (ceiling = Math.min(ceiling, value)),
    }));
  }

  private get spread(): number {
    return this.highest > this.lowest ? this.highest - this.lowest : 1;
  }

  private get middle(): number {
    return this.highest >= this.lowest ? (this.lowest + this.highest) / 2 : 0;
  }

  private widen(scores: number[]): void {
    for (const score of scores) {
      this.lowest = Math.min(this.lowest, score);
      this.highest = Math.max(this.highest, score);
    }
  }

  /** Walks to an action that has no node yet; or meets a known result and backs that up. */
  private descend(root: TreeNode, random: Random): Path | undefined {
    const path: Path = { nodes: [], picks: [] };
    const descent = ++this.descents;
    for (let node = root; ;) {
      node.descent = descent;
      const picks = this.select(node, random);
      path.nodes.push(node);
      path.picks.push(picks);
      const child = node.children![node.jointOf(picks)];
      if (!child) return path;
      if (child.proof || child.descent === descent) {
        this.backUp(path, child.proof?.scores, child.proof !== undefined);
        return undefined;
      }
      node = child;
    }
  }

  /** Counts the visit at once, with no score, so that the other lanes look elsewhere. */
  private select(node: TreeNode, random: Random): number[] {
    const { choices, weights } = node.position;
    const stats = node.open();
    const picks = choices.map(() => 0);
    const chance = choices.length - 1;
    for (let seat = 0, offset = 0; seat < chance; offset += choices[seat++]) {
      if (choices[seat] === 0) continue;
      if (choices[seat] > 1) picks[seat] = this.mostPromising(node, seat, offset, random);
      stats[2 * (offset + picks[seat])]++;
    }
    if (choices[chance] > 1) picks[chance] = drawOutcome(choices[chance], weights, random);
    node.visits++;
    return picks;
  }

  private mostPromising(node: TreeNode, seat: number, offset: number, random: Random): number {
    const count = node.position.choices[seat];
    const stats = node.stats!;
    const alone = node.chooser === seat;
    // Seats that pick at once by a fixed rule fall into step and never try most pairs of actions.
    if (!alone && random() < 0.1) return Math.floor(random() * count);
    const exploration = this.surveys ? EXPLORATION.survey : EXPLORATION.playout;
    const reach = exploration * this.spread * Math.sqrt(Math.log(node.visits + 1));
    let best = 0;
    let bestUcb = -Infinity;
    for (let tried = 0, pick = Math.floor(random() * count); tried < count; tried++) {
      if (++pick === count) pick = 0;
      const visits = stats[2 * (offset + pick)];
      if (visits === 0) return pick;
      const ucb = stats[2 * (offset + pick) + 1] / visits + reach / Math.sqrt(visits);
      if (ucb <= bestUcb) continue;
      const proof = alone ? node.children![pick]?.proof : undefined;
      // There is nothing to learn from a proven child, unless another parent proved it.
      if (proof && (!node.floor || this.prefers(seat, proof, node.floor))) return pick;
      if (proof) continue;
      best = pick;
      bestUcb = ucb;
    }
    return best;
  }

  /** With no scores, as after a repetition, every role gets a middling one. */
  private backUp({ nodes, picks }: Path, scores: number[] | undefined, proven: boolean): void {
    if (scores) this.widen(scores);
    for (let depth = nodes.length - 1; depth >= 0; depth--) {
      const node = nodes[depth];
      const { choices } = node.position;
      for (let seat = 0, offset = 0; seat < choices.length - 1; offset += choices[seat++]) {
        if (choices[seat] === 0) continue;
        const score = scores?.[seat] ?? this.middle;
        node.stats![2 * (offset + picks[depth][seat]) + 1] += score;
      }
      const { chooser, estimate } = node;
      const refuted = proven && !this.prove(node);
      // A proven blunder will not be played, so it says nothing of the node. Counted, it would
      // make every threat look like a win, since most replies to a threat are blunders.
      if (refuted && chooser >= 0 && estimate && scores![chooser] < estimate[chooser])
        scores = estimate;
      if (scores) node.learn(scores);
      proven &&= !refuted;
      // The chooser would fall back on what it is sure of, so that is what its parent gets.
      const { floor } = node;
      if (
        floor &&
        chooser >= 0 &&
        node.meanOf(chooser, picks[depth][chooser]) <= floor.scores[chooser]
      ) {
        scores = floor.scores;
      }
    }
  }

  /** Nothing could be better for the seat: the top score, or else a win. */
  private isBest({ scores }: Proof, seat: number): boolean {
    if (this.topScore !== undefined) return scores[seat] >= this.topScore;
    return scores.length > 1 && scores.every((score, at) => at === seat || score < scores[seat]);
  }

  private prove(node: TreeNode): boolean {
    if (node.proof) return true;
    if (node.chooser === SEVERAL || !node.children) return false;
    const seat = Math.max(node.chooser, 0);
    const count = node.chooser === NOBODY ? 1 : node.position.choices[seat];
    let best: Proof | undefined;
    let whole = true;
    for (let pick = 0; pick < count; pick++) {
      const proof = node.children[pick]?.proof;
      if (!proof) whole = false;
      else if (!best || this.prefers(seat, proof, best)) best = proof;
    }
    node.floor = best;
    if (!best || !(whole || this.isBest(best, seat))) return false;
    node.proof = { scores: best.scores, distance: best.distance + 1 };
    return true;
  }

  /** Of equal scores it takes the quicker win, and the slower anything else. */
  private prefers(seat: number, proof: Proof, other: Proof): boolean {
    const wins = this.isBest(proof, seat);
    if (wins !== this.isBest(other, seat)) return wins;
    if (proof.scores[seat] !== other.scores[seat]) return proof.scores[seat] > other.scores[seat];
    return wins ? proof.distance < other.distance : proof.distance > other.distance;
  }

  /** Keeps what the root reaches through well-visited nodes, in a third of the memory at most. */
  private prune(root: TreeNode): void {
    for (let leastVisits = 8; this.weight > this.memory / 3; leastVisits *= 4) {
      this.nodes = new Map([[root.position.key, root]]);
      this.weight = 0;
      for (const { children = [] } of this.nodes.values()) {
        children.forEach((child, joint) => {
          if (!child || this.nodes.has(child.position.key)) return;
          const proven = child.proof && (children === root.children || leastVisits === 8);
          if (child.visits >= leastVisits || proven) {
            this.nodes.set(child.position.key, child);
            if (children !== root.children) this.weight += child.weight;
          } else children[joint] = undefined;
        });
      }
    }
  }
}

function drawOutcome(count: number, weights: number[] | undefined, random: Random): number {
  if (!weights) return Math.floor(random() * count);
  let rest = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return Math.max(
    0,
    weights.findIndex((weight) => (rest -= weight) < 0),
  );
}
