import type { SearchModel, Position, Probe, Transition } from '../model.js';
import type { Random } from '../../match/random.js';
import type { Slices } from '../../match/slices.js';
import { TreeNode } from './node.js';

/** The playouts for a node in which no one seat chooses. */
const JOINT_ACTIONS = 8;
/** How far one playout moves the first guess at an action away from its node's mean. */
const TRUST = 0.2;
/** The playouts over which an action's merit is averaged: it starts at 0, and follows the game. */
const MERIT_SPAN = { least: 20, most: 1000 };

/** Keeps one survey short in a game with very many actions. */
const MOST_JOBS = 8192;

interface ProbeJob extends Transition<Position> {
  node: TreeNode;
  probe?: Probe;
}

/** By how much an action's playouts have beaten those of its siblings, wherever it was legal. */
interface Merit {
  mean: number;
  span: number;
}

/**
 * Gives every action of each new node one playout, and no node of its own unless it ends the game.
 * On a circuit a node costs as much as many playouts, so this is how their speed reaches the tree.
 */
export class Surveyor {
  /** By seat and action. */
  private readonly merits: Map<string, Merit>[] = [];
  /** The jobs for one node, lately. */
  private breadth = 1;

  constructor(
    private readonly model: SearchModel,
    private readonly onScores: (scores: number[]) => void,
  ) {}

  /** The most nodes to survey at once. */
  get width(): number {
    return Math.min(this.model.width, Math.ceil(MOST_JOBS / this.breadth));
  }

  async survey(nodes: readonly TreeNode[], slices: Slices, random: Random): Promise<void> {
    // A circuit is much faster while the same role is on turn in all its lanes.
    const byChooser = new Map<number, ProbeJob[]>();
    for (const node of new Set(nodes)) {
      if (node.estimate || node.proof || node.stats) continue;
      if (!byChooser.has(node.chooser)) byChooser.set(node.chooser, []);
      addJobs(byChooser.get(node.chooser)!, node, random);
    }
    this.breadth =
      [...byChooser.values()].reduce((sum, { length }) => sum + length, 1) / nodes.length;
    for (const jobs of byChooser.values()) {
      await this.run(jobs, slices, random);
      for (const job of jobs) if (job.probe && job.node.chooser >= 0) this.guess(job, job.probe);
    }
  }

  private async run(jobs: ProbeJob[], slices: Slices, random: Random): Promise<void> {
    const { model } = this;
    for (let first = 0; first < jobs.length && !slices.expired; first += model.width) {
      if (slices.due) await slices.rest();
      const batch = jobs.slice(first, first + model.width);
      model.probe!(batch, slices, random).forEach((probe, lane) => {
        if (!probe) return;
        batch[lane].probe = probe;
        batch[lane].node.learn(probe.scores);
        this.onScores(probe.scores);
      });
    }
  }

  /** Enters a first guess at the action's worth, which counts as one visit. */
  private guess({ node, picks }: ProbeJob, { scores, isOver }: Probe): void {
    const { chooser, position } = node;
    const pick = picks[chooser];
    const usual = node.estimate![chooser];
    const gain = scores[chooser] - usual;
    const merit = this.meritOf(chooser, this.model.action(position, chooser, pick));
    merit.span = Math.min(merit.span + 1, MERIT_SPAN.most);
    merit.mean += (gain - merit.mean) / merit.span;

    const stats = node.open();
    const at = 2 * (node.offsetOf(chooser) + pick);
    stats[at] = 1;
    stats[at + 1] = isOver ? scores[chooser] : usual + merit.mean + TRUST * gain;
    node.visits++;
    // Only its scores matter, so endings with the same scores may share a key.
    if (isOver) node.children![pick] = new TreeNode({ key: `over ${scores}`, choices: [], scores });
  }

  private meritOf(seat: number, action: string): Merit {
    const merits = (this.merits[seat] ??= new Map());
    let merit = merits.get(action);
    if (!merit) merits.set(action, (merit = { mean: 0, span: MERIT_SPAN.least }));
    return merit;
  }
}

function addJobs(jobs: ProbeJob[], node: TreeNode, random: Random): void {
  const { chooser, position: from } = node;
  const count = chooser >= 0 ? from.choices[chooser] : JOINT_ACTIONS;
  for (let pick = 0; pick < count; pick++) {
    const picks = from.choices.map((choices, seat) => {
      return seat === chooser ? pick : choices > 1 ? Math.floor(random() * choices) : 0;
    });
    jobs.push({ node, from, picks, probe: undefined });
  }
}
