import type { Game, GameOptions } from '../../match/game.js';
import { seededRandom } from '../../match/random.js';
import { Slices } from '../../match/slices.js';
import type { Analyst, Judgement, Level, Question } from '../analyst.js';
import { Belief, type Weighted } from './belief.js';
import { placeByOdds } from './choices.js';
import { Effort } from './effort.js';
import { GameTree } from './game-tree.js';
import { rankActions } from './halving.js';
import { Playouts } from './playout.js';
import { RegretSolver } from './regret.js';
import { Evidence } from './worlds.js';

/**
 * The steps of the rules that a millisecond is counted as, and the largest tree that is solved.
 * Most rules are several times as fast, so that a search ends by its count and not by the time.
 */
const PACE = {
  module: { stepsPerMs: 40, mostNodes: 30_000 },
  rulesheet: { stepsPerMs: 3, mostNodes: 4000 },
};
const TIME_MS = 3000;
/** A solution is kept, so it may take this long even where a move is to take less. */
const SOLVING_MS = 500;
/** The playouts that a weaker level gives each action. */
const PLAYOUTS: Partial<Record<Level, number>> = { beginner: 1, intermediate: 6, advanced: 40 };

type Solution = RegretSolver<unknown> | 'too large';

/** By game and options. A solution holds nothing of any match, so all of them share it. */
const solutions = new WeakMap<Game, Map<string, Solution>>();

/**
 * The opponent for a game with secrets. It is told only what its role has seen. A small game is
 * solved whole, and any other is searched over states that fit.
 */
export class HiddenAnalyst<State> implements Analyst<State> {
  /** By role, while no search is using it. */
  readonly #beliefs = new Map<string, Belief<State>>();
  readonly #pace;

  constructor(private readonly game: Game<State>) {
    this.#pace = PACE[game.gdl === undefined ? 'module' : 'rulesheet'];
  }

  async analyse(question: Question<State>): Promise<Judgement[]> {
    const { history, level, timeMs, limitMs = Infinity, signal } = question;
    if (!history) throw new Error('A game with secrets is analysed from a match or a view of one.');
    if (history.legal.length === 0) return [];
    const began = performance.now();
    // A clock's reading is rounded down to a power of two, so that its jitter changes no answer.
    const byClock = 2 ** Math.floor(Math.log2(limitMs));
    const planned = Math.min(
      timeMs ?? (level === 'expert' && limitMs < Infinity ? limitMs : TIME_MS),
      byClock,
    );
    if (level === 'expert') {
      const solvingMs = Math.min(Math.max(planned, SOLVING_MS), limitMs / 2);
      const solver = await this.#solve(history.options, new Slices(solvingMs, signal));
      const set = solver?.tree.find(question);
      if (set !== undefined) return solver!.judge(set);
    }
    const slices = new Slices(Math.min(planned, limitMs - (performance.now() - began)), signal);
    return this.#search(question, new Effort(slices, planned * this.#pace.stepsPerMs));
  }

  async choose(question: Question<State>): Promise<string> {
    const judgements = await this.analyse(question);
    if (judgements.length === 0) throw new Error(`It is not ${question.role}'s turn.`);
    if (judgements[0].frequency === undefined) return judgements[0].action;
    const frequencies = judgements.map(({ frequency }) => frequency!);
    return judgements[placeByOdds(frequencies, seededRandom(question.seed)())].action;
  }

  async prepare({ history, level, limitMs, signal }: Question<State>): Promise<void> {
    if (history && level === 'expert')
      await this.#solve(history.options, new Slices(limitMs, signal));
  }

  async #solve(options: GameOptions, slices: Slices): Promise<RegretSolver<unknown> | undefined> {
    const game = this.game as Game;
    const known = solutions.get(game) ?? solutions.set(game, new Map()).get(game)!;
    const key = JSON.stringify(options);
    if (!known.has(key)) {
      const tree = await GameTree.build(game, game.initial(options), this.#pace.mostNodes, slices);
      if (!tree) return undefined;
      if (!known.has(key)) known.set(key, tree === 'too large' ? tree : new RegretSolver(tree));
    }
    const solution = known.get(key)!;
    if (solution === 'too large') return undefined;
    await solution.solve(slices);
    return solution;
  }

  async #search(question: Question<State>, effort: Effort): Promise<Judgement[]> {
    const { game } = this;
    const { role, level, history, signal } = question;
    const random = seededRandom(question.seed);
    const belief = this.#beliefs.get(role) ?? new Belief<State>();
    this.#beliefs.delete(role);
    const playouts = new Playouts(game, role, effort);
    const rank = (worlds: Weighted<State>[]) =>
      rankActions(history!.legal, worlds, playouts, effort, random, PLAYOUTS[level]);
    try {
      return await rank(
        await belief.states(new Evidence(game, question, effort.share(0.4, 0.7)), random),
      );
    } catch (error) {
      // The rules need not make sense of a state whose secrets are blank.
      if (!belief.isMadeUp || signal?.aborted) throw error;
      return rank([]);
    } finally {
      this.#beliefs.set(role, belief);
    }
  }
}
