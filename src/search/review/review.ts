import type { Analyst, Judgement } from '../analyst.js';
import { standingEvents, type MatchEvent } from '../../match/events.js';
import { Slices } from '../../match/slices.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Table } from '../../match/table.js';
import { counts, markOf, winningChance, type Mark } from './marks.js';

export interface ReviewOptions {
  /** How far to look. Backgammon's default is two plies. */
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
  /** The game of the match, from 1. */
  game: number;
  role: string;
  position: string;
  action: string;
  best: string;
  loss: number;
  mark?: Mark;
  /** It counts towards the PR, as all do but an obvious refusal to double. */
  counted: boolean;
  /** The first role's chance of winning this game, after the action. */
  chance: number;
}

export interface Performance {
  decisions: number;
  loss: number;
  errors: number;
  blunders: number;
  /** Backgammon: 500 times the mean loss. */
  pr?: number;
  /** Backgammon: the equity that the dice gave, over what they give on average. */
  luck?: number;
}

export interface Review {
  decisions: Decision[];
  roles: Record<string, Performance>;
}

const PR_SCALE = 500;
const SEARCH_MS = 300;

type Reviewed = Pick<Table, 'game' | 'now' | 'at'>;

/** Judges every decision of a match that still stands. */
export async function review(match: Reviewed, options: ReviewOptions = {}): Promise<Review> {
  const { game } = match;
  const { depth, signal, onProgress } = options;
  const analyst = options.analyst ?? (await (await import('../analyst-for.js')).analystFor(game));
  const timeMs = options.timeMs ?? (game.analyst ? undefined : SEARCH_MS);
  const events = standingEvents(match.now.events);
  const slices = new Slices(Infinity, signal);
  const decisions: Decision[] = [];
  const luck = new Map<string, number>();
  let games = 0;

  for (const [at, event] of events.entries()) {
    if (slices.due) await slices.rest();
    onProgress?.(at / events.length);
    if (event.type === 'start') games++;
    if (event.type === 'roll' && event.dice && event.role) {
      const gain = await luckOf(match, events[at - 1], event.index, analyst, signal);
      luck.set(event.role, (luck.get(event.role) ?? 0) + gain);
    }
    for (const role of event.type === 'turn' ? event.roles : []) {
      const snapshot = match.at(event.index);
      const deed = deedOf(events.slice(at + 1, at + 1 + game.roles.length), role);
      if (!deed || snapshot.legal(role).length < 2) continue;
      const { state, position } = snapshot;
      const { action, index } = deed;
      const judgements = await analyst.analyse({
        state,
        role,
        level: 'expert',
        depth,
        timeMs,
        signal,
      });
      const verdict = verdictOn(snapshot, role, action, judgements);
      if (verdict)
        decisions.push({
          turn: event.index,
          index,
          game: games,
          role,
          position,
          action,
          ...verdict,
        });
    }
  }
  onProgress?.(1);
  const performances = game.roles.map((role) => {
    const own = decisions.filter((decision) => decision.role === role);
    return [role, performanceOf(own, luck.size > 0 ? (luck.get(role) ?? 0) : undefined)];
  });
  return { decisions, roles: Object.fromEntries(performances) };
}

/** What a role did with its turn. Resigning and answering a resignation are not judged. */
function deedOf(following: MatchEvent[], role: string) {
  for (const event of following) {
    const { type, index } = event;
    if (type === 'turn' || event.illegal) return undefined;
    if (!('role' in event) || event.role !== role) continue;
    if (event.type === 'move') return { action: event.action, index };
    return ['roll', 'double', 'take', 'drop'].includes(type) ? { action: type, index } : undefined;
  }
  return undefined;
}

function verdictOn({ game }: MatchSnapshot, role: string, action: string, judgements: Judgement[]) {
  const played = judgements.find((judgement) => judgement.action === action);
  if (!played) return undefined;
  const [best] = judgements;
  const loss = Math.max(best.value - played.value, 0);
  const own = winningChance(game, played);
  return {
    best: best.action,
    loss,
    mark: markOf(game, best, loss),
    counted: counts(action, judgements),
    chance: role === game.roles[0] ? own : (1 - own) / (game.roles.length - 1),
  };
}

/** The roll's worth to its roller over the mean of all rolls, each played by the net alone. */
async function luckOf(
  match: Reviewed,
  previous: MatchEvent,
  index: number,
  analyst: Analyst,
  signal?: AbortSignal,
): Promise<number> {
  const { game } = match;
  const {
    state: rolled,
    toAct: [roller],
  } = match.at(index);
  const { state: waiting } = match.at(previous.index);
  const before = game.chance?.(waiting) ? waiting : game.next(waiting, 'roll');
  const worth = async (state: unknown) => {
    const role = game.roles.find((mover) => game.legal(state, mover).length > 0)!;
    const [best] = await analyst.analyse({ state, role, level: 'expert', depth: 0, signal });
    return role === roller ? best.value : -best.value;
  };
  let [sum, weights] = [0, 0];
  for (const [outcome, weight] of Object.entries(game.chance?.(before) ?? {})) {
    sum += weight * (await worth(game.next(before, outcome)));
    weights += weight;
  }
  return weights > 0 ? (await worth(rolled)) - sum / weights : 0;
}

function performanceOf(own: Decision[], luck: number | undefined): Performance {
  const decisions = own.filter((decision) => decision.counted).length;
  const loss = own.reduce((sum, decision) => sum + decision.loss, 0);
  const marked = (mark: Mark) => own.filter((decision) => decision.mark === mark).length;
  const rated = luck === undefined ? {} : { pr: (PR_SCALE * loss) / Math.max(decisions, 1), luck };
  return { decisions, loss, errors: marked('error'), blunders: marked('blunder'), ...rated };
}
