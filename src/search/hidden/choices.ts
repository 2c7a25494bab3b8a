import type { Game } from '../../match/game.js';
import { actionSeen } from '../../match/observation.js';
import { stateKey } from '../state-key.js';

/** What one role, or chance, has to choose from. */
export interface Choice {
  role?: string;
  actions: readonly string[];
  /** Chance's, adding up to 1. */
  odds?: number[];
}

/** Who must choose before the next step, in role order; nobody once the game is over. */
export function choicesIn<State>(game: Game<State>, state: State): Choice[] {
  if (game.scores(state)) return [];
  const chance = game.chance?.(state);
  if (chance) {
    const actions = Object.keys(chance).filter((outcome) => chance[outcome] > 0);
    const total = actions.reduce((sum, outcome) => sum + chance[outcome], 0);
    return [{ actions, odds: actions.map((outcome) => chance[outcome] / total) }];
  }
  const choices = [];
  for (const role of game.roles) {
    const actions = game.legal(state, role);
    if (actions.length > 0) choices.push({ role, actions });
  }
  if (choices.length > 0) return choices;
  throw new Error(`In the game "${game.id}" no role has a legal action, although it is not over.`);
}

/** The place in `odds` on which a fraction falls. */
export function placeByOdds(odds: readonly number[], fraction: number): number {
  const place = odds.findIndex((share) => (fraction -= share) < 0);
  return place < 0 ? odds.length - 1 : place;
}

export const drawFrom = ({ actions, odds }: Choice, fraction: number): string =>
  actions[odds ? placeByOdds(odds, fraction) : Math.floor(fraction * actions.length)];

/** Equal for two steps that look the same: from who was seen to do what, and the state that is seen. */
export const sightKey = (actions: (string | undefined)[][], seen: unknown): string =>
  stateKey([actions, seen]);

export function sightOfStep<State>(
  game: Game<State>,
  viewer: string | undefined,
  before: State,
  choices: readonly Choice[],
  actions: readonly string[],
  after: State,
): string {
  const told = choices.map(({ role }, at) => [
    role,
    actionSeen(game, before, viewer, role, actions[at]),
  ]);
  return sightKey(told, game.observe!(after, viewer));
}

/** A role's share of the win: of the top score among several, and else of the game's own top. */
export function shareOfWin(
  { topScore = 1 }: Game,
  scores: readonly number[],
  seat: number,
): number {
  if (scores.length === 1) return Math.min(Math.max(scores[0] / topScore, 0), 1);
  const top = Math.max(...scores);
  return scores[seat] === top ? 1 / scores.filter((score) => score === top).length : 0;
}

export function scoresIn<State>(game: Game<State>, state: State): number[] {
  const scores = game.scores(state)!;
  return game.roles.map((role) => scores[role] ?? 0);
}
