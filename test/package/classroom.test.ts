// The installed command, as a teacher uses it.
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { DIST, installed, visit } from './site.js';

const boardGame = (...words) =>
  execFileSync(process.execPath, [join(DIST, 'modules/cli/main.js'), ...words], {
    cwd: installed.app,
    encoding: 'utf8',
  });

describe("a tournament's page", () => {
  it.each([
    ['pawn-race', 'ann.js'],
    ['node_modules/board-game-element/demo/games/domineering.js', 'legal'],
  ])('steps through a match of %s from the disk', async (rules, player) => {
    copyFileSync('demo/scripts/legal.js', join(installed.app, 'ann.js'));
    const out = join(installed.app, `cup-${player}`);
    const said = boardGame(
      'tournament',
      rules,
      `<b>Ann=${player}`,
      'random',
      '--seed',
      '1',
      '--out',
      out,
    );
    expect(said).not.toMatch(/\d (illegal|late|missing)/);

    const page = await visit(pathToFileURL(join(out, 'index.html')).href);
    await page.getByRole('cell', { name: '<b>Ann', exact: true }).waitFor();
    await page.getByRole('link', { name: 'Match 2' }).click();
    const [names, positions] = await page.locator('board-game').evaluate(async (board) => {
      await board.ready;
      const seen = [];
      for (const step of [0, 6]) seen.push((await board.seek(step), board.match.position));
      return [Object.values(board.match.names), seen];
    });
    expect(names).toEqual(['random', '<b>Ann']);
    expect(positions[1]).not.toBe(positions[0]);
    expect(page.faults).toEqual([]);
  });
});
