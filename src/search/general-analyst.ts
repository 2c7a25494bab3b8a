import type { Analyst, Judgement, Level, Question } from './analyst.js';
import type { Game } from '../match/game.js';
import type { SearchModel, Position } from './model.js';
import { seededRandom, type Random } from '../match/random.js';
import { nextTask, Slices } from '../match/slices.js';
import { plainModel } from './plain-model.js';
import { NotAPuzzle, PuzzleSearch } from './puzzle/puzzle.js';
import { checkThreads } from './in-order.js';
import { hasExpander } from './tree/expander.js';
import { judgeRoot } from './tree/judge.js';
import { mergeJudgements } from './tree/merge.js';
import { PlainExpander } from './tree/plain-expander.js';
import { Tree } from './tree/tree.js';

const EFFORT: Record<Level, { playouts: number; timeMs: number }> = {
  beginner: { playouts: 16, timeMs: 300 },
  intermediate: { playouts: 200, timeMs: 600 },
  advanced: { playouts: 4000, timeMs: 1000 },
  expert: { playouts: Infinity, timeMs: 1500 },
};

/** The other threads stop this much sooner, so that their answers arrive in time. */
const ANSWER_MS = { share: 0.08, least: 30, most: 150 };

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
  /** The expert's tree, while no search is using it. */
  private spare?: { model: SearchModel<State>; tree: Tree };
  private plan = new Map<string, PlannedStep>();
  private mayBePuzzle: boolean;

  /** `threads` holds for questions that name none. */
  constructor(
    private readonly game: Game<State>,
    private readonly threads = 1,
  ) {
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

  /**
   * Spends up to `buildShare` of the time on the game's faster form, if that is not built yet.
   * With `ahead` it searches even if the role has nothing to choose now.
   */
  async search(
    question: Question<State>,
    timeMs: number,
    buildShare: number,
    ahead = false,
  ): Promise<Judgement[]> {
    const { level, threads = this.threads, signal } = question;
    checkThreads(threads);
    const isShared = threads > 1 && level === 'expert' && !this.mayBePuzzle;
    const others = isShared ? await this.game.searchThreads?.(threads - 1) : undefined;
    if (!others) return this.searchAlone(question, timeMs, buildShare, ahead);

    const done = new AbortController();
    const random = seededRandom(question.seed);
    const early = Math.min(Math.max(ANSWER_MS.share * timeMs, ANSWER_MS.least), ANSWER_MS.most);
    const deadline = Date.now() + timeMs - Math.min(early, timeMs / 2);
    const lists: Judgement[][] = [];
    for (const thread of others) {
      const own = { ...question, seed: random() * 2 ** 32, signal: done.signal };
      void thread.analyse(own, deadline).then((list) => list && lists.push(list));
    }
    try {
      signal?.throwIfAborted();
      const own = await this.searchAlone(question, timeMs, buildShare, ahead);
      // Answers may have come during the last slice. One that has not is not waited for.
      await nextTask();
      return mergeJudgements([own, ...lists]);
    } finally {
      done.abort();
    }
  }

  private async searchAlone(
    question: Question<State>,
    timeMs: number,
    buildShare: number,
    ahead: boolean,
  ) {
    const { game } = this;
    const { state, role, level, signal } = question;
    const slices = new Slices(timeMs, signal);
    const deadline = performance.now() + timeMs;
    const fast = await game.machine?.(new Slices(timeMs * buildShare, signal));
    const model = fast?.enter(state) ? fast : this.plain;
    const position = model.enter(state)!;
    const seat = game.roles.indexOf(role);
    if (position.scores || (!position.choices[seat] && !ahead)) return [];

    const random = seededRandom(question.seed);
    const plans = this.mayBePuzzle && level === 'expert';
    const planned = plans ? await this.solve(model, position, slices, random) : undefined;
    if (planned) {
      const { topScore = Math.max(planned[0].value, 1) } = game;
      return planned.map(({ pick, value }) => ({
        action: model.action(position, 0, pick),
        value,
        winChance: Math.min(Math.max(value / topScore, 0), 1),
      }));
    }
    const isExpert = level === 'expert';
    // A search that was aborted gives its tree back at its next rest.
    if (isExpert && !this.spare) await nextTask();
    const tree = this.takeTree(model, isExpert);
    try {
      tree.moveTo(position, random);
      await tree.grow(EFFORT[level].playouts, slices, random, deadline);
      return judgeRoot(tree, seat);
    } finally {
      if (isExpert) this.spare = { model, tree };
    }
  }

  /**
   * A tree has one root, so questions that overlap have one each. A weaker level gets a fresh tree,
   * or it would profit from what a stronger one has learned.
   */
  private takeTree(model: SearchModel<State>, isExpert: boolean): Tree {
    const { spare, game } = this;
    if (isExpert && spare?.model === model) {
      this.spare = undefined;
      return spare.tree;
    }
    const expander = hasExpander(model)
      ? model.expander(isExpert)
      : new PlainExpander(model, game.roles.length);
    return new Tree(expander, game.topScore);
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
    const others = [];
    for (let pick = 0; pick < root.choices[0]; pick++) {
      if (pick !== step.pick) others.push({ pick, value: scores[pick] ?? Math.min(0, step.score) });
    }
    return [{ pick: step.pick, value: step.score }, ...others.sort((a, b) => b.value - a.value)];
  }
}
