// Runs the manual's examples against the packed package: in a browser, in Node and in a shell.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { loadMatch } from '../../src/engine.js';
import { commandsIn, PAGES } from '../docs/manual.js';
import { DIST, installed, serve, visit } from './site.js';

const COMMAND = join(installed.app, 'node_modules/.bin/board-game');
const folder = join(installed.app, 'manual');

mkdirSync(join(folder, 'matches'), { recursive: true });
cpSync(DIST, join(folder, 'dist'), {
  recursive: true,
  filter: (path) => !path.endsWith('modules'),
});
for (const path of [
  'test/records/samples/club-night.mat',
  ...['hex.js', 'domineering.js', 'pawn-race.kif'].map((name) => `demo/games/${name}`),
])
  copyFileSync(path, join(folder, basename(path)));
copyFileSync('test/records/samples/club-night.mat', join(folder, 'matches/club-night.mat'));
writeFileSync(join(folder, 'secret.txt'), 'a secret that the site and the server share');
for (const { file, code } of PAGES.flatMap(({ examples }) => examples))
  if (file) writeFileSync(join(folder, file), code);
const { url } = await serve(folder);

const { startPlayerServer, startRoomServer } = await import(join(DIST, 'modules/node.js'));
const rooms = await startRoomServer({ port: 0, data: join(folder, 'served-rooms') });
const player = await startPlayerServer('legal', { port: 0 });
afterAll(() => Promise.all([rooms.close(), player.close()]));

const run = (program, words) => promisify(execFile)(program, words, { cwd: folder });

/** Starts a command that serves until it is stopped, on a free port, and gives its URL. */
async function startServer(words) {
  const server = spawn(COMMAND, [...words, '--port', '0'], { cwd: folder });
  const exited = once(server, 'exit');
  onTestFinished(() => (server.kill(), exited));
  const [said] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  expect(String(said)).toMatch(/(http|ws):\/\/127/);
  return /\w+:\/\/[\d.:]+/.exec(said)[0];
}

// Training takes hours, and `apps.test.ts` builds the examples for each framework.
const isRunHere = ({ language, code }) =>
  ['html', 'js', 'json'].includes(language) || code.includes('npx board-game');

describe.each(PAGES.filter(({ examples }) => examples.some(isRunHere)))('in $path', (manual) => {
  const examples = (wanted) =>
    manual.examples.filter(({ language }) => language === wanted).map(({ code }) => code);

  it.each(examples('html'))('HTML example %$ shows its boards without a fault', async (markup) => {
    const served = markup
      .replaceAll('ws://127.0.0.1:8147', rooms.url)
      .replaceAll('http://localhost:9147', player.url);
    writeFileSync(join(folder, 'example.html'), `<!doctype html>${served}`);
    const page = await visit(`${url}example.html`);
    const boards = page.frames().at(-1).locator('board-game');
    await boards.locator('[part="scoreboard"]').first().waitFor();
    await boards.evaluateAll((all) => Promise.all(all.map((board) => board.ready)));
    expect(await boards.locator('[part="stage"]').count()).toBe(await boards.count());
    expect([page.faults, page.warnings]).toEqual([[], []]);
  });

  it.each(examples('js'))('JavaScript example %$ prints what its comments say', async (code) => {
    const { stdout } = await run('node', ['--input-type=module', '-e', code]);
    const promised = [...code.matchAll(/^ *console\.log.*; \/\/ (.*)/gm)].map((found) => found[1]);
    expect(promised).not.toEqual([]);
    expect(stdout.split('\n').slice(0, promised.length)).toEqual(promised);
  });

  const ours = examples('sh').filter((code) => code.includes('npx board-game'));
  it.each(ours)('the commands of shell example %$ succeed', async (code) => {
    let served;
    for (const line of commandsIn(code).filter((line) => line.startsWith('npx'))) {
      const words = line.replace('http://localhost:9147', served).split(' ').slice(2);
      if (['serve', 'player'].includes(words[0])) served = await startServer(words);
      else {
        // A slow machine must not make a player late.
        const grace = ['match', 'tournament'].includes(words[0]) ? ['--grace', '60'] : [];
        const { stdout, stderr } = await run(COMMAND, [...words, ...grace]);
        expect(stdout + stderr).not.toMatch(/The player for|Error:/);
      }
    }
  });

  it.each(examples('json'))('record %$ opens', async (record) => {
    expect((await loadMatch(record)).log.length).toBeGreaterThanOrEqual(
      JSON.parse(record).log.length,
    );
  });
});
