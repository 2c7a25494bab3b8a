import { readLevel, type Judgement, type Level } from './analyst.js';
import { quote } from '../match/errors.js';
import type { Game } from '../match/game.js';
import { checkRole, type MatchSnapshot } from '../match/snapshot.js';

/** A `Match`, or a snapshot of one. */
export interface Analysed {
  game: Game;
  state: unknown;
  roles: readonly string[];
  toAct: readonly string[];
  viewFor?(role?: string): MatchSnapshot;
}

export interface AnalyseOptions {
  /** Default: the first role that has a choice. */
  role?: string;
  /** Default `expert`. */
  level?: Level;
  /** How far to look. For an engine with a net, 0 judges each action by the net alone. */
  depth?: number;
  timeMs?: number;
  seed?: number;
  /** In Node, the threads that search a rulesheet's game at the level `expert`. Default 1. */
  threads?: number;
  signal?: AbortSignal;
}

/** Every legal action of a role with its value, best first; none when the role owes nothing. */
export async function analyse(match: Analysed, options: AnalyseOptions = {}): Promise<Judgement[]> {
  const { game, state, roles, toAct } = match;
  const { depth, timeMs, seed, threads, signal } = options;
  const level = readLevel(options.level ?? 'expert');
  if (depth !== undefined && !(Number.isInteger(depth) && depth >= 0)) {
    throw new Error(`A depth is a whole number from 0 up, not ${quote(depth)}.`);
  }
  if (timeMs !== undefined && !(timeMs >= 0)) {
    throw new Error(`timeMs is a number from 0 up, not ${quote(timeMs)}.`);
  }
  if (options.role !== undefined) checkRole(roles, options.role);
  signal?.throwIfAborted();

  const seenBy = (role: string) => (game.observe ? match.viewFor?.(role) : undefined);
  const hasOver = (count: number) => (role: string) =>
    (seenBy(role)?.legal(role) ?? game.legal(state, role)).length > count;
  const role = options.role ?? toAct.find(hasOver(1)) ?? toAct.find(hasOver(0));
  if (role === undefined || !toAct.includes(role)) return [];
  const known = seenBy(role)?.knownTo(role) ?? { state, role };
  const analyst = await (await import('./analyst-for.js')).analystFor(game);
  return analyst.analyse({ ...known, level, depth, timeMs, seed, threads, signal });
}
