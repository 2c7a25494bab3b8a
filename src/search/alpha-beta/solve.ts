import type { Slices } from '../../match/slices.js';
import { INFINITE, TO_THE_END } from './negamax.js';
import { isKnown, type Line, type Root } from './root.js';

/** Searches to the end: first for a win, then for a draw, then for the best margin. */
export async function solve(root: Root, slices: Slices, everyLine: boolean): Promise<void> {
  /** The most that some line is proved to be worth. */
  const proved = () => Math.max(...root.lines.map(({ least }) => least));

  /** Proves that the line is worth `target` or more, or that it is not. False if time ran out. */
  async function test(line: Line, target: number): Promise<boolean> {
    if (line.least >= target || line.most < target) return true;
    const value = await root.search.valueOf(line.move, TO_THE_END, target - 1, target, slices);
    if (value === undefined) return false;
    if (value >= target) line.least = value;
    else line.most = value;
    root.sort();
    return true;
  }

  async function pinDown(line: Line): Promise<boolean> {
    while (!isKnown(line)) if (!(await test(line, line.most))) return false;
    return true;
  }

  for (const target of [1, 0]) {
    for (const line of [...root.lines]) {
      if (root.lines[0].least >= target) break;
      if (!(await test(line, target))) return;
    }
  }
  // In a lost game nothing is proved yet, so the first line sets the mark.
  if (proved() === -INFINITE && !(await pinDown(root.lines[0]))) return;
  for (const line of [...root.lines]) {
    while (line.most > proved()) if (!(await test(line, proved() + 1))) return;
  }
  for (const line of everyLine ? [...root.lines] : []) if (!(await pinDown(line))) return;
}
