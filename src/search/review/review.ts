import type { Match } from '../../match/match.js';
import { Slices } from '../../match/slices.js';
import { isChance, type Step } from '../../match/step.js';
import type { Table } from '../../match/table.js';
import type { Analyst } from '../analyst.js';
import { inOrder } from '../in-order.js';
import type { Rating } from '../rating.js';
import { storedAnalyst } from '../stored.js';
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
  /** How many decisions are judged at once. Default 1. */
  threads?: number;
  /** Goes by the analysis that the match's file brought along, wherever it has any. */
  stored?: boolean;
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
  /** For a game whose rating tells kinds of decision apart: this one's. */
  kind?: string;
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
  /** For such a game: the same totals for each kind of decision. */
  kinds?: Record<string, Performance>;
}

export interface Review {
  decisions: Decision[];
  roles: Record<string, Performance>;
}

declare module '../analyst.js' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface Question<State> {
    /** An action to look into as far as the best, by a search that skims poor ones. */
    played?: string;
  }
}

const SEARCH_MS = 300;

/** Judges every decision of a match that still stands. Resigning and its answer are not judged. */
export async function review(
  match: Pick<Table, 'now'>,
  options: ReviewOptions = {},
): Promise<Review> {
  const { now } = match;
  const { info, steps } = now;
  const { depth, signal, onProgress, threads = 1 } = options;
  const thinker =
    options.analyst ?? (await (await import('../analyst-for.js')).analystFor(now.game));
  const analyst =
    options.stored && 'log' in match ? storedAnalyst(match as Match, thinker) : thinker;
  const timeMs = options.timeMs ?? (now.rules?.analyst ? undefined : SEARCH_MS);
  const rating = await now.rules?.rating?.();
  const slices = new Slices(Infinity, signal);
  const decisions: Decision[] = [];
  const luck = new Map<string, number>();

  async function judge(
    step: Step,
    role: string,
    action: string,
  ): Promise<Omit<Decision, 'game'>[]> {
    const state = step.before;
    const first = step.events[0] ?? steps[step.index + 1]?.events[0];
    const turn = first ? first.index - 1 : now.event.index;
    // A choice among secrets is judged by what its role knew then, which another's view lacks.
    if (now.view && now.view.viewer !== role) return [];
    const all = await analyst.analyse({
      ...(info.hasSecrets ? now.at(turn).knownTo(role) : { state, role }),
      level: 'expert',
      depth,
      timeMs,
      signal,
      played: action,
    });
    const played = all.find((judgement) => judgement.action === action);
    if (!played) return [];
    const [best] = all;
    const own = winChanceOf(info, played);
    const shown = step.events.find((event) => 'role' in event && event.role === role);
    return [
      {
        turn,
        index: (shown ?? first)?.index ?? turn,
        step: step.index,
        role,
        position: now.withState(state).position,
        action,
        best: best.action,
        loss: Math.max(best.value - played.value, 0),
        mark: markOf(info, best, played),
        counted: rating?.counts(action, all) ?? true,
        ...(rating?.kindOf && { kind: rating.kindOf(action) }),
        chance: role === info.roles[0] ? own : (1 - own) / (info.roles.length - 1),
      },
    ];
  }

  async function weigh(step: Step) {
    const choices = (isJudged(step) ? step.actions : []).filter(
      ({ role, forced }) => role !== undefined && !forced,
    );
    const judged = [];
    for (const { role, action } of choices) judged.push(...(await judge(step, role!, action)));
    const lucky =
      rating && isChance(step) ? await luckOf(now.game, step, analyst, signal) : undefined;
    return { step, judged, lucky };
  }

  let game = 1;
  onProgress?.(0);
  for await (const { step, judged, lucky } of inOrder(steps, threads, weigh)) {
    if (slices.due) await slices.rest();
    onProgress?.(step.index / steps.length);
    if (lucky) luck.set(lucky[0], (luck.get(lucky[0]) ?? 0) + lucky[1]);
    decisions.push(...judged.map((decision) => ({ ...decision, game })));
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

/** The totals of any decisions, of one match or of many. */
export function performanceOf(
  own: readonly Decision[],
  rating: Rating | undefined,
  luck = 0,
): Performance {
  const ofKind = (kind: string) => own.filter((decision) => decision.kind === kind);
  const kinds = rating?.kinds?.map((kind) => [kind, totalsOf(ofKind(kind), rating)]);
  return {
    ...totalsOf(own, rating),
    ...(rating && { luck }),
    ...(kinds && { kinds: Object.fromEntries(kinds) }),
  };
}

function totalsOf(own: readonly Decision[], rating: Rating | undefined): Performance {
  const decisions = own.filter((decision) => decision.counted).length;
  const loss = own.reduce((sum, decision) => sum + decision.loss, 0);
  const marked = (mark: Mark) => own.filter((decision) => decision.mark === mark).length;
  const rated = rating && { pr: (rating.scale * loss) / Math.max(decisions, 1) };
  return { decisions, loss, errors: marked('error'), blunders: marked('blunder'), ...rated };
}
