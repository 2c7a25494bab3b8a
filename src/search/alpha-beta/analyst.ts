import type { Analyst, Judgement, Level, Question } from '../analyst.js';
import { NotTakingTurns, type FastForm } from '../fast-form.js';
import type { Game } from '../../match/game.js';
import { seededRandom, type Random } from '../../match/random.js';
import { Slices } from '../../match/slices.js';
import { Negamax } from './negamax.js';
import { Root, valueOf } from './root.js';

interface Skill {
  /** No deeper search is begun after this many nodes. */
  nodes: number;
  /** How often it passes over the best move that it found, for one of the next few. */
  slips: number;
  next: number;
}

const SKILLS: Record<Level, Skill> = {
  beginner: { nodes: 1, slips: 0.5, next: 5 },
  intermediate: { nodes: 100, slips: 0.15, next: 2 },
  advanced: { nodes: 3000, slips: 0.04, next: 1 },
  expert: { nodes: Infinity, slips: 0, next: 0 },
};

const DEFAULT_TIME_MS = 1000;
const SHORT_CLOCK_MS = 150;
/** The shares of the time for valuing every action, and for guessing before trying to solve. */
const SURVEY_SHARE = 0.1;
const GUESS_SHARE = 0.12;

/** For two players who take turns. Its values are the expected lead in the game's own scores. */
export class AlphaBetaAnalyst<State> implements Analyst<State> {
  /** Searched so far, for benchmarks. */
  nodes = 0;

  #fallback?: Promise<Analyst<State>>;

  constructor(
    private readonly game: Game<State>,
    private readonly makeFallback: () => Promise<Analyst<State>>,
  ) {}

  analyse(question: Question<State>): Promise<Judgement[]> {
    return this.#judge(question, true);
  }

  async choose(question: Question<State>): Promise<string> {
    const [best] = await this.#judge(question, false);
    if (!best) throw new Error(`It is not ${question.role}'s turn.`);
    return best.action;
  }

  async #judge(question: Question<State>, everyLine: boolean): Promise<Judgement[]> {
    try {
      if (!this.#fallback) return await this.#search(question, everyLine);
    } catch (error) {
      if (!(error instanceof NotTakingTurns)) throw error;
    }
    return (await (this.#fallback ??= this.makeFallback())).analyse(question);
  }

  async #search(question: Question<State>, everyLine: boolean): Promise<Judgement[]> {
    const { game } = this;
    const { state, role, level, depth = Infinity, limitMs, signal } = question;
    const ownTimeMs = depth < Infinity ? Infinity : (limitMs ?? DEFAULT_TIME_MS);
    const timeMs = Math.min(question.timeMs ?? ownTimeMs, limitMs ?? Infinity);
    const slices = new Slices(timeMs, signal);
    const legal = game.legal(state, role);
    if (legal.length === 0) return [];

    const skill = SKILLS[level];
    const random = seededRandom(question.seed ?? 0);
    const form: FastForm =
      (await game.fastForm?.(state)) ??
      new (await import('./plain-form.js')).PlainForm(game, state);
    const brief = skill.nodes < Infinity || timeMs < 100 || depth < 10;
    const search = new Negamax(form, brief ? 15 : 19);
    const root = new Root(search, shuffled(legal, random));
    // On a short clock the expert sees little, and the others must see less still.
    const nodes = skill.nodes * Math.min(1, Math.max(timeMs, 1) / SHORT_CLOCK_MS);
    const reach = { depth, nodes: depth < Infinity ? Infinity : nodes };

    if (reach.nodes < Infinity || depth < Infinity) {
      await root.deepen(reach, slices, everyLine || skill.slips > 0);
    } else {
      // A visitor who has gone offline since the first move still gets a deep search.
      const solver = form.solvable && (await import('./solve.js').catch(() => {}));
      if (everyLine) await root.deepen(reach, slices.share(SURVEY_SHARE), true);
      await root.deepen(reach, solver ? slices.share(GUESS_SHARE) : slices, false);
      if (solver) await solver.solve(root, slices, everyLine);
      else if (everyLine) await root.deepen(reach, slices.share(SURVEY_SHARE), true);
    }
    this.nodes += search.nodes;

    // The values stay in their places, so a slip reads as a misjudgement.
    const actions = root.lines.map(({ action }) => action);
    if (random() < skill.slips && actions.length > 1) {
      const rank = 1 + Math.floor(random() * Math.min(skill.next, actions.length - 1));
      actions.unshift(...actions.splice(rank, 1));
    }
    let ceiling = Infinity;
    return root.lines.map((line, rank) => {
      const value = (ceiling = Math.min(ceiling, form.lead(valueOf(line))));
      return { action: actions[rank], value, winChance: chanceOfLead(game, value) };
    });
  }
}

function chanceOfLead({ topScore = 1, safeLead }: Game, lead: number): number {
  const share = safeLead ? Math.tanh(lead / safeLead) : lead / topScore;
  return Math.min(Math.max((1 + share) / 2, 0), 1);
}

/** So that equal moves take turns from one game to the next. */
function shuffled(actions: readonly string[], random: Random): string[] {
  const order = [...actions];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
