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

/** Kept back from a clock, for the answer to travel and for a busy machine. */
const CLOCK_MARGIN = { share: 0.15, leastMs: 60, mostMs: 500 };

/** The moves that a clock is shared out over, and the most that one of them gets. */
const BUDGET = { moves: 30, mostMs: 3000 };

/** The computer takes a draw when its chance is below these: early on only if it stands worse. */
const DRAW = { early: 0.4, late: 0.53, earlySteps: 40, timeMs: 300 };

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

  function questionFrom(view: MatchView, role = view.role): Question<unknown> {
    const { snapshot, signal } = view;
    const seed = Math.floor(random() * 2 ** 32);
    const limitMs = usableMs(Math.min(view.timeLeftMs, shareOfClock(view)));
    return { ...snapshot.knownTo(role), level, depth, timeMs, limitMs, seed, signal };
  }

  async function choose(view: MatchView): Promise<string> {
    const analyst = await analystOf(view);
    const choice = await analyst.choose?.(questionFrom(view));
    if (choice !== undefined && !wasRejected(view, choice)) return choice;
    const [best] = await analyst.analyse(questionFrom(view));
    return best.action;
  }

  /** A match's clock does not run yet, so this is the time to fetch and build what thinking needs. */
  async function warmUp(view: MatchView): Promise<void> {
    const [role] = view.info.hasSecrets ? [] : view.snapshot.deciders;
    await (await analystOf(view)).analyse({ ...questionFrom(view, role), depth: 0, limitMs: 50 });
  }

  return {
    async acceptsDraw(view) {
      const { deciders, roles, step } = view.snapshot;
      const role = deciders.includes(view.role) ? view.role : deciders[0];
      if (role !== view.role && (roles.length > 2 || view.info.hasSecrets)) return false;
      const question = {
        ...questionFrom(view, role),
        level: 'expert',
        timeMs: DRAW.timeMs,
      } as const;
      const [{ winChance = 0.5 }] = await (await analystOf(view)).analyse(question);
      const own = (role === view.role ? winChance : 1 - winChance) * (roles.length / 2);
      return own < ((step?.index ?? 0) < DRAW.earlySteps ? DRAW.early : DRAW.late);
    },
    async start(view) {
      // Without a start clock nobody should wait: the analyst loads while the match begins.
      if (view.snapshot.timeControl) return warmUp(view);
      if (view.timeLeftMs === Infinity) return;
      await (await analystOf(view)).prepare?.(questionFrom(view));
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

function shareOfClock({ snapshot: { clocks, timeControl }, role }: MatchView): number {
  if (!clocks || !timeControl) return Infinity;
  const earned = timeControl.increment + timeControl.delay;
  const share = Math.min(
    clocks[role] / BUDGET.moves + earned / 2,
    (clocks[role] + timeControl.delay) / 2,
  );
  return Math.min(share, BUDGET.mostMs);
}

function usableMs(timeLeftMs: number): number | undefined {
  if (timeLeftMs === Infinity) return undefined;
  const { share, leastMs, mostMs } = CLOCK_MARGIN;
  const margin = Math.min(Math.max(timeLeftMs * share, leastMs), mostMs);
  return Math.max(timeLeftMs - margin, timeLeftMs / 4);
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
