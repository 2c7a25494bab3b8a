import { Slices } from '../../match/slices.js';
import { isChance, type Step } from '../../match/step.js';
import type { Table } from '../../match/table.js';
import type { Analyst } from '../analyst.js';
import type { Rating } from '../rating.js';
import { luckOf } from './luck.js';
import { markOf, winChanceOf, type Mark } from './marks.js';

export interface ReviewOptions {
  /** How far to look. Default: as far as the game's `expert`. */
  depth?: number;
  /** The time for each decision, in a game that is searched by time. Default 300. */
  timeMs?: number;
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(done: number): void;
  /** Where the thinking is done. Default: on this thread, in short slices. */
  analyst?: Analyst;
}

/** A turn at which a role had a choice. */
export interface Decision {
  /** The `turn` event that asked for it. */
  turn: number;
  /** The event that shows what was done. */
  index: number;
  /** The step in which it was done. */
  step: number;
  /** The game of the match, from 1. */
  game: number;
  role: string;
  position: string;
  action: string;
  best: string;
  loss: number;
  mark?: Mark;
  /** It counts towards the PR: the game's rating may leave obvious decisions out. */
  counted: boolean;
  /** The first role's chance of winning this game, after the action. */
  chance: number;
}

export interface Performance {
  decisions: number;
  loss: number;
  errors: number;
  blunders: number;
  /** For a game with a rating: the mean loss, on that rating's scale. */
  pr?: number;
  /** For such a game: the value that chance gave, over what it gives on average. */
  luck?: number;
}

export interface Review {
  decisions: Decision[];
  roles: Record<string, Performance>;
}

const SEARCH_MS = 300;

/** Judges every decision of a match that still stands. Resigning and its answer are not judged. */
export async function review(
  { now }: Pick<Table, 'now'>,
  options: ReviewOptions = {},
): Promise<Review> {
  const { info, steps } = now;
  const { depth, signal, onProgress } = options;
  const analyst =
    options.analyst ?? (await (await import('../analyst-for.js')).analystFor(now.game));
  const timeMs = options.timeMs ?? (now.rules?.analyst ? undefined : SEARCH_MS);
  const rating = await now.rules?.rating?.();
  const slices = new Slices(Infinity, signal);
  const decisions: Decision[] = [];
  const luck = new Map<string, number>();
  let game = 1;

  async function judge(step: Step, role: string, action: string): Promise<Decision[]> {
    const state = step.before;
    const all = await analyst.analyse({ state, role, level: 'expert', depth, timeMs, signal });
    const played = all.find((judgement) => judgement.action === action);
    if (!played) return [];
    const [best] = all;
    const own = winChanceOf(info, played);
    const first = step.events[0] ?? steps[step.index + 1]?.events[0];
    const turn = first ? first.index - 1 : now.event.index;
    const shown = step.events.find((event) => 'role' in event && event.role === role);
    return [
      {
        turn,
        index: (shown ?? first)?.index ?? turn,
        step: step.index,
        game,
        role,
        position: now.withState(state).position,
        action,
        best: best.action,
        loss: Math.max(best.value - played.value, 0),
        mark: markOf(info, best, played),
        counted: rating?.counts(action, all) ?? true,
        chance: role === info.roles[0] ? own : (1 - own) / (info.roles.length - 1),
      },
    ];
  }

  for (const step of steps) {
    if (slices.due) await slices.rest();
    onProgress?.(step.index / steps.length);
    if (rating && isChance(step)) {
      const [role, gain] = await luckOf(now.game, step, analyst, signal);
      luck.set(role, (luck.get(role) ?? 0) + gain);
    }
    for (const { role, action, forced } of isJudged(step) ? step.actions : []) {
      if (role !== undefined && !forced) decisions.push(...(await judge(step, role, action)));
    }
    if (step.events.some(({ type }) => type === 'start')) game++;
  }
  onProgress?.(1);
  const performances = info.roles.map((role) => {
    const own = decisions.filter((decision) => decision.role === role);
    return [role, performanceOf(own, rating, luck.get(role))];
  });
  return { decisions, roles: Object.fromEntries(performances) };
}

function isJudged({ actions, events: [first] }: Step): boolean {
  const answersAnOffer = first?.type === 'accept' || first?.type === 'reject';
  return !first?.illegal && !answersAnOffer && !actions.some(({ unlisted }) => unlisted);
}

function performanceOf(own: Decision[], rating: Rating | undefined, luck = 0): Performance {
  const decisions = own.filter((decision) => decision.counted).length;
  const loss = own.reduce((sum, decision) => sum + decision.loss, 0);
  const marked = (mark: Mark) => own.filter((decision) => decision.mark === mark).length;
  const rated = rating && { pr: (rating.scale * loss) / Math.max(decisions, 1), luck };
  return { decisions, loss, errors: marked('error'), blunders: marked('blunder'), ...rated };
}
