import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gdlGame } from '../../../src/games/gdl/game.js';
import { Match } from '../../../src/match/match.js';
import { report } from '../report.js';

/** Forced moves and chance come before the first choice in some games. */
const MOST_FORCED_STEPS = 20;

/** The board at the first choice, and whether each role that has one can make a move by clicks. */
function firstChoice(text: string) {
  const match = new Match(gdlGame(text), { seed: 1 });
  const choosers = () => match.toAct.filter((role) => match.legal(role).length > 1);
  for (let steps = 0; steps < MOST_FORCED_STEPS && !match.outcome && !choosers().length; steps++)
    match.act(match.toAct[0], match.legal(match.toAct[0])[0]);
  const { now } = match;
  const clickable = (role: string) =>
    now.legal(role).filter((move) => now.clicks(role, move)?.length);
  const isClickable = choosers().length > 0 && choosers().every((role) => clickable(role).length);
  return { board: now.board, isClickable };
}

/** Counts the rulesheets in a folder that get a board, and those whose first move is by clicks. */
export function boardTable(folder: string, wants: (name: string) => boolean): void {
  const [lists, buttons, refused]: string[][] = [[], [], []];
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  let [sheets, boards] = [0, 0];
  for (const file of files) {
    const name = file.replace(/\.(kif|gdl|hrf)$/, '');
    if (name === file || !wants(name)) continue;
    sheets++;
    try {
      const { board, isClickable } = firstChoice(readFileSync(join(folder, file), 'utf8'));
      if (board) boards++;
      if (!isClickable) (board ? buttons : lists).push(name);
    } catch (error) {
      refused.push(`${name} (${(error as Error).message})`);
    }
  }
  const share = (part: number, whole: number) =>
    `${part} of ${whole} (${((100 * part) / (whole || 1)).toFixed(1)}%)`;
  report('Rulesheets with a board', share(boards, sheets));
  report('Boards whose first move can be clicked', share(boards - buttons.length, boards));
  const groups = { 'As a list': lists, 'First move by buttons': buttons, Refused: refused };
  for (const [title, names] of Object.entries(groups))
    if (names.length > 0) console.log(`\n${title}: ${names.join(', ')}`);
}
