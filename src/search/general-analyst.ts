import type { Analyst, Judgement, Level, Question } from './analyst.js';
import type { Game } from '../match/game.js';
import type { SearchModel, Position } from './model.js';
import { seededRandom, type Random } from '../match/random.js';
import { Slices } from '../match/slices.js';
import { plainModel } from './plain-model.js';
import { NotAPuzzle, PuzzleSearch } from './puzzle/puzzle.js';
import { Tree, type Ranked } from './tree/tree.js';

const EFFORT: Record<Level, { playouts: number; timeMs: number }> = {
  beginner: { playouts: 16, timeMs: 300 },
  intermediate: { playouts: 200, timeMs: 600 },
  advanced: { playouts: 4000, timeMs: 1000 },
  expert: { playouts: Infinity, timeMs: 1500 },
};

/** A step of a puzzle's best known solution. */
interface PlannedStep {
  pick: number;
  score: number;
}

function timeFor({ level, timeMs, limitMs = Infinity }: Question<unknown>): number {
  const usesClock = level === 'expert' && limitMs < Infinity;
  return Math.min(limitMs, timeMs ?? (usesClock ? limitMs : EFFORT[level].timeMs));
}

/** The opponent that any game gets: tree search, or a puzzle search when there is one role. */
export class GeneralAnalyst<State> implements Analyst<State> {
  private readonly plain: SearchModel<State>;
  private tree?: Tree;
  private plan = new Map<string, PlannedStep>();
  private mayBePuzzle: boolean;

  constructor(private readonly game: Game<State>) {
    this.plain = plainModel(game);
    this.mayBePuzzle = game.roles.length === 1;
  }

  analyse(question: Question<State>): Promise<Judgement[]> {
    return this.search(question, timeFor(question), 0.5);
  }

  async choose(question: Question<State>): Promise<string> {
    const { state, role, signal } = question;
    signal?.throwIfAborted();
    const legal = this.game.legal(state, role);
    if (legal.length === 0) throw new Error(`It is not ${role}'s turn.`);
    return legal.length === 1 ? legal[0] : (await this.analyse(question))[0].action;
  }

  async prepare(question: Question<State>): Promise<void> {
    // With no start clock nobody has agreed to wait.
    if (question.limitMs === undefined && question.timeMs === undefined) return;
    if (question.level === 'expert') await this.search(question, timeFor(question), 0.9, true);
    else await this.game.machine?.(new Slices(timeFor(question), question.signal));
  }

  /** Spends up to `buildShare` of the time on the game's faster form, if that is not built yet. */
  private async search(
    question: Question<State>,
    timeMs: number,
    buildShare: number,
    ahead = false,
  ) {
    const { game } = this;
    const { state, role, level, signal } = question;
    const slices = new Slices(timeMs, signal);
    const fast = await game.machine?.(new Slices(timeMs * buildShare, signal));
    const model = fast?.enter(state) ? fast : this.plain;
    const position = model.enter(state)!;
    const seat = game.roles.indexOf(role);
    if (position.scores || (!position.choices[seat] && !ahead)) return [];

    const random = seededRandom(question.seed);
    const plans = this.mayBePuzzle && level === 'expert';
    let ranked = plans ? await this.solve(model, position, slices, random) : undefined;
    if (!ranked) {
      const tree = this.treeFor(model, level);
      const root = tree.nodeAt(position);
      await tree.grow(root, EFFORT[level].playouts, slices, random);
      ranked = tree.rank(root, seat);
    }
    return ranked.map(({ pick, value }) => ({
      action: model.action(position, seat, pick),
      value,
    }));
  }

  /** A weaker level gets a fresh tree, or it would profit from what a stronger one has learned. */
  private treeFor(model: SearchModel<State>, level: Level): Tree {
    if (level !== 'expert') return new Tree(model, this.game.topScore);
    if (this.tree?.model !== model) this.tree = new Tree(model, this.game.topScore);
    return this.tree;
  }

  private async solve(model: SearchModel<State>, root: Position, slices: Slices, random: Random) {
    const { topScore = Infinity } = this.game;
    const search = new PuzzleSearch(model, root, topScore);
    let step = this.plan.get(root.key);
    try {
      if (!step || step.score < topScore) await search.run(slices, random);
    } catch (error) {
      if (!(error instanceof NotAPuzzle)) throw error;
      this.mayBePuzzle = false;
      return undefined;
    }
    const { best, scores } = search;
    if (best && (!step || best.score > step.score)) {
      this.plan = new Map();
      let from = root;
      for (const pick of best.picks) {
        this.plan.set(from.key, { pick, score: best.score });
        [{ position: from }] = await model.advance([{ from, picks: [pick, 0] }], slices);
      }
      step = { pick: best.picks[0], score: best.score };
    }
    if (!step) return undefined;
    const others: Ranked[] = [];
    for (let pick = 0; pick < root.choices[0]; pick++) {
      if (pick !== step.pick) others.push({ pick, value: scores[pick] ?? Math.min(0, step.score) });
    }
    return [{ pick: step.pick, value: step.score }, ...others.sort((a, b) => b.value - a.value)];
  }
}
