import { readLevel, type Analyst, type Level, type Question } from '../search/analyst.js';
import { isResignation } from '../match/actions.js';
import type { Game, GameInfo } from '../match/game.js';
import { seededRandom } from '../match/random.js';
import type { MatchView, Player } from './player.js';

export interface ComputerOptions {
  /** Default `expert`. */
  level?: Level;
  /** How far to look, in place of the level's own choice. */
  depth?: number;
  /** The time for a move, in place of the level's own choice. */
  timeMs?: number;
  /** Makes the computer's own random choices repeatable. */
  seed?: number;
  /** Where the thinking is done. Default: on this thread, in short slices. */
  analyst?(game: Game): Analyst | Promise<Analyst>;
}

export function computerPlayer(options: ComputerOptions = {}): Player {
  const { analyst = analystOnThisThread } = options;
  return computerWith(({ game }) => analyst(game), options);
}

/** For a caller whose analyst is elsewhere, so that the rules need not be built on this side. */
export function computerWith(
  findAnalyst: (view: MatchView) => Analyst | Promise<Analyst>,
  options: Omit<ComputerOptions, 'analyst'>,
): Player {
  const { depth, timeMs } = options;
  const level = readLevel(options.level ?? 'expert');
  const random = seededRandom(options.seed);
  const analysts = new WeakMap<GameInfo, Analyst | Promise<Analyst>>();
  /** By role, since one computer may sit in several seats. */
  const choices = new Map<string, string>();

  function analystOf(view: MatchView): Analyst | Promise<Analyst> {
    if (!analysts.has(view.info)) analysts.set(view.info, findAnalyst(view));
    return analysts.get(view.info)!;
  }

  async function questionFrom(view: MatchView, role = view.role): Promise<Question<unknown>> {
    const { snapshot, signal } = view;
    const seed = Math.floor(random() * 2 ** 32);
    const clock = view.timeLeftMs < Infinity ? await import('./time-budget.js') : undefined;
    const limitMs = clock?.budgetMs(view);
    return { ...snapshot.knownTo(role), level, depth, timeMs, limitMs, seed, signal };
  }

  async function analyse(view: MatchView, role?: string, more?: Partial<Question<unknown>>) {
    const analyst = await analystOf(view);
    return analyst.analyse({ ...(await questionFrom(view, role)), ...more });
  }

  async function choose(view: MatchView): Promise<string> {
    const analyst = await analystOf(view);
    const choice = await analyst.choose?.(await questionFrom(view));
    if (choice !== undefined && !wasRejected(view, choice)) return choice;
    const [best] = await analyse(view);
    return best.action;
  }

  /** A match's clock does not run yet, so this is the time to fetch and build what thinking needs. */
  async function warmUp(view: MatchView): Promise<void> {
    const [role] = view.info.hasSecrets ? [] : view.snapshot.deciders;
    await analyse(view, role, { depth: 0, limitMs: 50 });
  }

  return {
    acceptsDraw: async (view) => (await import('./accept-draw.js')).acceptsDraw(view, analyse),
    async start(view) {
      // Without a start clock nobody should wait: the analyst loads while the match begins.
      if (view.snapshot.timeControl) return warmUp(view);
      if (view.timeLeftMs === Infinity) return;
      await (await analystOf(view)).prepare?.(await questionFrom(view));
    },
    async think(view) {
      const legal = view.legal();
      const mayResign = view.snapshot.rules?.resign !== undefined;
      const choice = legal.length === 1 && !mayResign ? legal[0] : await choose(view);
      if (!view.signal.aborted) choices.set(view.role, choice);
      return true;
    },
    getTurn: (view) => choices.get(view.role)!,
  };
}

async function analystOnThisThread(game: Game): Promise<Analyst> {
  return (await import('../search/analyst-for.js')).analystFor(game);
}

/** Whoever turned down a resignation wants to see the game played out. */
function wasRejected({ snapshot, role }: MatchView, choice: string): boolean {
  if (!isResignation(snapshot, role, choice)) return false;
  for (const { actions, events } of snapshot.stepsBack()) {
    if (events.some(({ type }) => type === 'start')) break;
    if (actions.some((played) => played.unlisted && played.role === role)) return true;
  }
  return false;
}
