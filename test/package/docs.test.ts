// Runs the manual's examples: HTML in a browser, and JavaScript for the engine in Node.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { loadMatch } from '../../src/engine.js';
import { DIST, installed, serve, visit } from './site.js';

const PAGES = [
  'README',
  'accounts',
  'backgammon',
  'backgammon-engine',
  'boards',
  'chess',
  'element',
  'embedding',
  'files',
  'games',
  'own-games',
  'players',
  'rooms',
  'secrets',
  'study',
  'theming',
];

const folder = join(installed.app, 'manual');
mkdirSync(folder);
cpSync(DIST, join(folder, 'dist'), {
  recursive: true,
  filter: (path) => !path.endsWith('modules'),
});
copyFileSync('test/records/samples/club-night.mat', join(folder, 'club-night.mat'));
copyFileSync('demo/games/hex.js', join(folder, 'hex.js'));
copyFileSync('demo/games/domineering.js', join(folder, 'domineering.js'));
const { url } = await serve(folder);

const { startRoomServer } = await import(join(DIST, 'modules/node.js'));
const rooms = await startRoomServer({ port: 0, data: join(folder, 'served-rooms') });
afterAll(rooms.close);

const GUIDE_GAMES = ['domineering', 'pig'].map((name) =>
  readFileSync(`demo/games/${name}.js`, 'utf8'),
);

describe.each(PAGES)('in %s.md', (name) => {
  const text = readFileSync(name === 'README' ? 'README.md' : `docs/${name}.md`, 'utf8');
  const examples = (language) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
      (found) => found[1],
    );

  it.each(examples('html'))('HTML example %$ shows its boards without a fault', async (markup) => {
    writeFileSync(
      join(folder, 'example.html'),
      `<!doctype html>${markup.replaceAll('ws://127.0.0.1:8147', rooms.url)}`,
    );
    const page = await visit(`${url}example.html`);
    const boards = page.frames().at(-1).locator('board-game');
    await boards.locator('[part="board"]').first().waitFor();
    await boards.evaluateAll((all) => Promise.all(all.map((board) => board.ready)));
    expect(await boards.locator('[part="board"]').count()).toBe(await boards.count());
    expect([page.faults, page.warnings]).toEqual([[], []]);
  });

  it.each(examples('js'))('JavaScript example %$ prints what its comments say', (code) => {
    const printed = execFileSync('node', ['--input-type=module', '-e', code], {
      cwd: folder,
      encoding: 'utf8',
    });
    const promised = [...code.matchAll(/^ *console\.log.*; \/\/ (.*)/gm)].map((found) => found[1]);
    expect(promised).not.toEqual([]);
    expect(printed.split('\n').slice(0, promised.length)).toEqual(promised);
  });

  it.each(name === 'own-games' ? examples('javascript') : [])(
    "excerpt %$ is the demo's own",
    (code) => {
      expect(GUIDE_GAMES.filter((source) => source.includes(code))).toHaveLength(1);
    },
  );

  it.each(examples('json'))('record %$ opens', async (record) => {
    expect((await loadMatch(record)).log.length).toBeGreaterThanOrEqual(
      JSON.parse(record).log.length,
    );
  });
});
