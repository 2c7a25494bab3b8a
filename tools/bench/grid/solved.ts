import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Analyst } from '../../../src/search/analyst.js';
import type { Game } from '../../../src/match/game.js';

/** A position, and the actions in it that are right. */
export interface Puzzle {
  position: string;
  right: string[];
}

function readRows<Row>(folder: string, file: string): Row[] {
  const lines = readFileSync(join(folder, file), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** The right columns are those that keep the win or the draw. */
export function fourInARowPuzzles(folder: string): Puzzle[] {
  const rows = readRows<{ moves: string; columns: (number | null)[] }>(
    folder,
    'four-in-a-row/columns.jsonl',
  );
  return rows.map(({ moves, columns }) => {
    const best = Math.max(...columns.map((result) => result ?? -1));
    const right = columns.flatMap((result, column) =>
      result === best ? [String(column + 1)] : [],
    );
    return { position: moves, right };
  });
}

export function reversiPuzzles(folder: string, mostEmpties: number): Puzzle[] {
  return readRows<{ board: string; toMove: string; empties: number; best: string[] }>(
    folder,
    'reversi/ffo.jsonl',
  )
    .filter(({ empties }) => empties <= mostEmpties)
    .map(({ board, toMove, best }) => ({ position: `${board} ${toMove}`, right: best }));
}

/** How many the expert gets right, and its longest time. */
export async function solvePuzzles(
  game: Game,
  analyst: Analyst,
  puzzles: Puzzle[],
  timeMs: number,
) {
  let solved = 0;
  let longestMs = 0;
  for (const { position, right } of puzzles) {
    const state = game.initial({ position });
    const role = game.roles.find((role) => game.legal(state, role).length > 0)!;
    const began = performance.now();
    if (right.includes(await analyst.choose!({ state, role, level: 'expert', timeMs }))) solved++;
    longestMs = Math.max(longestMs, performance.now() - began);
  }
  return { solved, longestMs };
}

/** The endings that the expert loses, over every way that an opponent can play, from either side. */
export async function lossesOverTree(game: Game, analyst: Analyst) {
  const tally = { endings: 0, lost: 0 };
  const seen = new Set<string>();
  async function walk(state: unknown, role: string, other: string): Promise<void> {
    const key = `${role} ${game.position!(state)}`;
    if (seen.has(key)) return;
    seen.add(key);
    const scores = game.scores(state);
    if (scores) {
      tally.endings++;
      if (scores[role] < scores[other]) tally.lost++;
      return;
    }
    let actions = game.legal(state, other);
    if (actions.length === 0) {
      // Any of the equal best may be chosen, so all of them are followed.
      const judged = await analyst.analyse({ state, role, level: 'expert', depth: 9 });
      actions = judged.filter(({ value }) => value === judged[0].value).map(({ action }) => action);
    }
    for (const action of actions) await walk(game.next(state, action), role, other);
  }
  const [first, second] = game.roles;
  await walk(game.initial({}), first, second);
  await walk(game.initial({}), second, first);
  return tally;
}
