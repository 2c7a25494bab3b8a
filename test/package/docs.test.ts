// Runs the manual's examples: HTML in a browser, and JavaScript for the engine in Node.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadMatch } from '../../src/engine.js';
import { DIST, installed, serve, visit } from './site.js';

const PAGES = [
  'README',
  'backgammon',
  'element',
  'embedding',
  'files',
  'players',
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
const { url } = await serve(folder);

describe.each(PAGES)('in %s.md', (name) => {
  const text = readFileSync(name === 'README' ? 'README.md' : `docs/${name}.md`, 'utf8');
  const examples = (language) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
      (found) => found[1],
    );

  it.each(examples('html'))('HTML example %$ shows its boards without a fault', async (markup) => {
    writeFileSync(join(folder, 'example.html'), `<!doctype html>${markup}`);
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
    const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)/gm)].map((found) => found[1]);
    expect(promised).not.toEqual([]);
    expect(printed.split('\n').slice(0, promised.length)).toEqual(promised);
  });

  it.each(examples('json'))('record %$ opens', async (record) => {
    expect((await loadMatch(record)).log.length).toBeGreaterThanOrEqual(
      JSON.parse(record).log.length,
    );
  });
});
