import type { Game } from '../../match/game.js';
import type { Step } from '../../match/step.js';
import type { Analyst } from '../analyst.js';

/** For a step of chance: who is to act after it, and what it gave them over the mean outcome. */
export async function luckOf(
  game: Game,
  { before, after }: Step,
  analyst: Analyst,
  signal?: AbortSignal,
): Promise<[role: string, luck: number]> {
  const moverIn = (state: unknown) => game.roles.find((role) => game.legal(state, role).length)!;
  const roller = moverIn(after);
  async function worth(state: unknown): Promise<number> {
    const role = moverIn(state);
    const [best] = await analyst.analyse({ state, role, level: 'expert', depth: 0, signal });
    return role === roller ? best.value : -best.value;
  }
  let [sum, weights] = [0, 0];
  for (const [outcome, weight] of Object.entries(game.chance!(before)!)) {
    sum += weight * (await worth(game.next(before, outcome)));
    weights += weight;
  }
  return [roller, (await worth(after)) - sum / weights];
}
