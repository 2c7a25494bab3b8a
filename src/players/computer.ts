import { readLevel, type Analyst, type Level, type Question } from '../search/analyst.js';
import { standingEvents } from '../match/events.js';
import type { Game } from '../match/game.js';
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

export function computerPlayer(options: ComputerOptions = {}): Player {
  const { depth, timeMs, analyst: findAnalyst = analystOnThisThread } = options;
  const level = readLevel(options.level ?? 'expert');
  const random = seededRandom(options.seed);
  const analysts = new WeakMap<Game, Analyst | Promise<Analyst>>();
  /** By role, since one computer may sit in several seats. */
  const choices = new Map<string, string>();

  function analystOf(game: Game): Analyst | Promise<Analyst> {
    if (!analysts.has(game)) analysts.set(game, findAnalyst(game));
    return analysts.get(game)!;
  }

  function questionFrom({ state, role, signal, timeLeftMs }: MatchView): Question<unknown> {
    const seed = Math.floor(random() * 2 ** 32);
    return { state, role, level, depth, timeMs, limitMs: usableMs(timeLeftMs), seed, signal };
  }

  async function choose(view: MatchView): Promise<string> {
    const analyst = await analystOf(view.game);
    const choice = await analyst.choose?.(questionFrom(view));
    if (choice !== undefined && !wasRejected(view, choice)) return choice;
    const [best] = await analyst.analyse(questionFrom(view));
    return best.action;
  }

  return {
    async start(view) {
      // Without a start clock nobody should wait: the analyst loads while the match begins.
      if (view.timeLeftMs === Infinity) return;
      await (await analystOf(view.game)).prepare?.(questionFrom(view));
    },
    async think(view) {
      const legal = view.legal();
      const mayResign = view.game.resign !== undefined;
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

function usableMs(timeLeftMs: number): number | undefined {
  if (timeLeftMs === Infinity) return undefined;
  const { share, leastMs, mostMs } = CLOCK_MARGIN;
  const margin = Math.min(Math.max(timeLeftMs * share, leastMs), mostMs);
  return Math.max(timeLeftMs - margin, timeLeftMs / 4);
}

/** Whoever turned down a resignation wants to see the game played out. */
function wasRejected({ events, role }: MatchView, choice: string): boolean {
  if (!choice.startsWith('resign')) return false;
  const standing = standingEvents(events);
  const thisGame = standing.slice(standing.findLastIndex(({ type }) => type === 'start'));
  return thisGame.some((event) => event.type === 'reject' && event.role !== role);
}
