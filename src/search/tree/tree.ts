import type { Random } from '../../match/random.js';
import type { Slices } from '../../match/slices.js';
import type { Position } from '../model.js';
import { Backup } from './backup.js';
import { Descent, jointOf, Path } from './descent.js';
import { LANES, type Expander } from './expander.js';
import { ACTION, AMAF_TOTAL, CHILD, CHOOSER, DISTANCE, EDGE, GUESS, LEAD } from './nodes.js';
import { Nodes, SAMPLES, SEVERAL, UNPROVED, VISITS } from './nodes.js';
import { Proofs, winShare } from './proofs.js';
import { ScoreRange } from './range.js';

/** A tree that takes more bytes than this loses its least visited nodes. */
const MEMORY = 120_000_000;
/** The share of its memory that a tree keeps then. */
const KEPT = 0.3;
/** That can take this long on a slow machine, so it is left to the next search if less time is left. */
const PRUNING_MS = 200;

/**
 * Monte Carlo tree search with proofs and transpositions, which grows by a batch of leaves at a
 * time. Every seat picks by its own statistics, which covers turns, simultaneous moves and any
 * number of roles.
 */
export class Tree<P extends Position = Position> {
  readonly nodes: Nodes;
  readonly proofs: Proofs;
  readonly range = new ScoreRange();
  root = 0;

  private readonly descent: Descent;
  private readonly backup: Backup;
  private readonly paths = Array.from({ length: LANES }, () => new Path());
  private readonly children = new Int32Array(LANES);
  /** The nodes that stand for any end of the game with certain scores. */
  private readonly endings = new Map<string, number>();

  constructor(
    readonly expander: Expander<P>,
    topScore?: number,
    private readonly memory = MEMORY,
  ) {
    const { batch, isGuided } = expander;
    this.nodes = new Nodes(batch.roles, batch.stateWords);
    this.proofs = new Proofs(this.nodes, topScore);
    this.descent = new Descent(this.nodes, isGuided);
    this.backup = new Backup(this.nodes, this.proofs, batch);
  }

  get bytes(): number {
    return this.nodes.bytes + (this.expander.bytesHeld ?? 0);
  }

  /** Makes a position the root, with whatever earlier searches learned about it. */
  moveTo(position: P, random: Random): void {
    const { nodes, expander } = this;
    expander.enter(position);
    this.root = nodes.find(expander.batch.states, 0);
    if (this.root === 0) {
      this.root = this.addNode(0, random);
      expander.lookAhead?.([0]);
      this.noteGuesses(this.root, 0);
    }
    // A proof may outlive the children that it rests on, and the move has to be found among them.
    nodes.ints[this.root + DISTANCE] = UNPROVED;
    this.proofs.settle(this.root);
  }

  /** Adds up to that many leaves, and stops sooner when the root is proved or the time is up. */
  async grow(leaves: number, slices: Slices, random: Random, deadline = Infinity): Promise<void> {
    const { nodes, expander } = this;
    for (let done = 0; done < leaves && !nodes.isProved(this.root) && !slices.expired;) {
      if (slices.due) await slices.rest();
      if (this.bytes > this.memory) {
        if (done > 0 && deadline - performance.now() < PRUNING_MS) return;
        this.prune();
      }
      const tries = Math.min(
        expander.width,
        leaves - done,
        1 + (nodes.ints[this.root + VISITS] >> 2),
      );
      const count = this.descend(tries, random);
      done += tries;
      if (count === 0) continue;
      try {
        await expander.advance(count, slices, random);
      } catch (error) {
        // The visits are counted already, and need a score: the tree is kept after an abort too.
        for (const path of this.paths.slice(0, count)) this.carryNothing(path);
        throw error;
      }
      this.attach(count, random);
    }
  }

  /** Fills the batch with the actions that lead out of the tree, and gives their number. */
  private descend(tries: number, random: Random): number {
    const { nodes, descent, backup, range, root } = this;
    descent.spread = range.spread;
    descent.virtualLoss = range.middle - range.spread / 2;
    descent.hasGuesses = this.expander.batch.hasGuesses;
    let count = 0;
    for (let tried = 0; tried < tries && !nodes.isProved(root); tried++) {
      const path = this.paths[count];
      const end = descent.walk(root, path, random);
      if (end === 0) this.request(path, count++);
      else if (nodes.isProved(end)) {
        backup.takeValuesOf(end);
        backup.carry(path, end, descent.virtualLoss);
      } else {
        backup.takeScore(range.middle);
        backup.carry(path, 0, descent.virtualLoss);
      }
    }
    return count;
  }

  private request({ length, nodes: passed, edges }: Path, leaf: number): void {
    const { nodes } = this;
    const { states, stateWords, actions } = this.expander.batch;
    const seats = nodes.roles + 1;
    const node = passed[length - 1];
    const chooser = nodes.ints[node + CHOOSER];
    nodes.copyState(node, states, leaf * stateWords);
    for (let seat = 0; seat < seats; seat++) {
      const first = nodes.edgesOf(node, seat);
      const isPicked = chooser === SEVERAL || chooser === seat;
      const edge = isPicked ? edges[(length - 1) * seats + seat] : first;
      const hasAction = first < nodes.edgesOf(node, seat + 1);
      actions[leaf * seats + seat] = hasAction ? nodes.ints[edge + ACTION] : -1;
    }
  }

  /** Gives each path the node at its end, and backs up what the playouts say of that. */
  private attach(count: number, random: Random): void {
    const { nodes, expander, backup, children } = this;
    const { batch } = expander;
    const fresh: number[] = [];
    for (let leaf = 0; leaf < count; leaf++) {
      if (batch.isOver[leaf]) {
        const at = leaf * batch.lanesPerLeaf * batch.roles;
        children[leaf] = this.endingWith(batch.scores.subarray(at, at + batch.roles));
      } else if (!(children[leaf] = nodes.find(batch.states, leaf * batch.stateWords))) {
        children[leaf] = this.addNode(leaf, random);
        fresh.push(leaf);
      }
      this.link(this.paths[leaf], children[leaf]);
    }
    expander.lookAhead?.(fresh);
    for (const leaf of fresh) this.noteGuesses(children[leaf], leaf);

    for (let leaf = 0; leaf < count; leaf++) {
      const path = this.paths[leaf];
      const child = children[leaf];
      const isPlayedOut = this.takePlayouts(leaf);
      if (!nodes.isProved(child)) {
        if (!isPlayedOut) this.takeValuesAtEnd(path);
        backup.learn(child);
      }
      backup.takeValuesOf(child);
      backup.carry(path, child, this.descent.virtualLoss);
      if (isPlayedOut && batch.played) backup.credit(path, child, leaf);
    }
  }

  /** Makes the mean of the leaf's playouts the sample, unless one was cut short. */
  private takePlayouts(leaf: number): boolean {
    const { scores, lanesPerLeaf, roles } = this.expander.batch;
    const { sample } = this.backup;
    for (let role = 0; role < roles; role++) {
      let total = 0;
      let wins = 0;
      for (let lane = leaf * lanesPerLeaf; lane < (leaf + 1) * lanesPerLeaf; lane++) {
        total += scores[lane * roles + role];
        wins += winShare(scores, lane * roles, roles, role);
        this.range.include(scores[lane * roles + role]);
      }
      sample[role] = total / lanesPerLeaf;
      sample[roles + role] = wins / lanesPerLeaf;
    }
    return !Number.isNaN(sample[0]);
  }

  /** For want of a playout, a leaf is taken to be like its parent. */
  private takeValuesAtEnd(path: Path): void {
    const parent = path.nodes[path.length - 1];
    if (this.nodes.ints[parent + SAMPLES] > 0) this.backup.takeValuesOf(parent);
    else this.backup.takeScore(this.range.middle);
  }

  private carryNothing(path: Path): void {
    this.takeValuesAtEnd(path);
    this.backup.carry(path, 0, this.descent.virtualLoss);
  }

  private addNode(leaf: number, random: Random): number {
    const { nodes } = this;
    const { batch } = this.expander;
    const { starts, legal, guesses, roles } = batch;
    const first = leaf * (roles + 1);
    const node = nodes.add(batch.states, leaf * batch.stateWords, starts, first);
    const { ints, floats } = nodes;
    ints[node + CHOOSER] = batch.chooserAt(leaf);
    // A trace of noise, so that untried actions are not tried in the order of their names.
    const noise = 1e-6 * this.range.spread;
    let edge = nodes.edgesOf(node, 0);
    for (let at = starts[first]; at < starts[first + roles + 1]; at++, edge += EDGE) {
      ints[edge + ACTION] = legal[at];
      if (at >= starts[first + roles]) floats[edge + GUESS] = guesses[at];
      else floats[edge + AMAF_TOTAL] = noise * random();
    }
    return node;
  }

  /** Enters what the expander saw one step beyond a new node. */
  private noteGuesses(node: number, leaf: number): void {
    const { nodes } = this;
    const { starts, guesses, hasGuesses, endings, roles } = this.expander.batch;
    const chooser = nodes.ints[node + CHOOSER];
    if (chooser === SEVERAL) return;
    const first = leaf * (roles + 1) + chooser;
    let hasEndings = false;
    let edge = nodes.edgesOf(node, chooser);
    for (let at = starts[first]; at < starts[first + 1]; at++, edge += EDGE) {
      if (hasGuesses) nodes.floats[edge + GUESS] = guesses[at];
      const scores = endings.size > 0 ? endings.get(at) : undefined;
      if (!scores) continue;
      const ending = this.endingWith(scores);
      nodes.ints[edge + CHILD] = ending;
      nodes.floats[edge + GUESS] = (chooser === 0 ? 1 : -1) * nodes.floats[ending + LEAD];
      hasEndings = true;
    }
    this.backup.minimax(node, chooser);
    if (hasEndings) this.proofs.settle(node);
  }

  private endingWith(scores: Float64Array | number[]): number {
    const key = scores.join();
    let node = this.endings.get(key);
    if (node === undefined) {
      this.endings.set(key, (node = this.nodes.addBare()));
      this.nodes.ints[node + CHOOSER] = SEVERAL;
      // So that pruning spares it.
      this.nodes.ints[node + VISITS] = 2 ** 31 - 1;
      this.proofs.end(node, scores);
      for (const score of scores) this.range.include(score);
    }
    return node;
  }

  private link({ length, nodes: passed, edges }: Path, child: number): void {
    const { nodes } = this;
    const parent = passed[length - 1];
    const chooser = nodes.ints[parent + CHOOSER];
    const at = (length - 1) * (nodes.roles + 1);
    if (chooser !== SEVERAL) nodes.ints[edges[at + chooser] + CHILD] ||= child;
    else {
      if (!nodes.joints.has(parent)) nodes.joints.set(parent, new Map());
      nodes.joints.get(parent)!.set(jointOf(nodes, parent, edges, at), child);
    }
  }

  private prune(): void {
    const { nodes, expander } = this;
    this.root = nodes.prune(this.root, KEPT);
    this.endings.clear();
    this.proofs.settle(this.root);
    expander.retain?.(new Set(Array.from(nodes.all(), (node) => nodes.stateOf(node)[0])));
  }
}
