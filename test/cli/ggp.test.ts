import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { run } from '../../src/cli/run.js';
import { loadGame, loadMatch } from '../../src/engine.js';
import { roundRobin } from '../../src/net/ggp/tournament/schedule.js';
import { interval } from '../../src/net/ggp/tournament/standings.js';
import { playTournament } from '../../src/node.js';
import { scripted } from '../net/ggp/servers.js';
import { classicScript, strategyFile } from '../net/ggp/strategies.js';

const RULES = 'demo/games/tic-tac-toe.kif';

const folder = mkdtempSync(join(tmpdir(), 'board-game-'));
afterAll(() => rmSync(folder, { recursive: true }));
const read = (...path) => readFileSync(join(folder, ...path), 'utf8');

async function boardGame(...args) {
  const lines = [];
  const print = (line) => lines.push(line);
  return { status: await run(args, { log: print, error: print }), text: lines.join('\n') };
}

describe('board-game player and match', () => {
  it('play each other, log every message, and the player ends cleanly', async () => {
    const args = ['src/cli/main.ts', 'player', '--port', '0', '--strategy', 'legal'];
    const child = spawn(process.execPath, ['--import=./tools/typescript-threads.js', ...args]);
    onTestFinished(() => void child.kill('SIGKILL'));
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(child.stdout, 'data'));
    const options = ['--verbose', '--start-clock', '60', '--out', join(folder, 'one.json')];
    const { status, text } = await boardGame('match', RULES, `ann=${url}`, 'legal', ...options);
    expect(status).toBe(0);
    expect(text).toMatch(
      /to x: \(play m\w+ nil\)\nfrom x: \(mark 1 1\)\n1\. x \(mark 1 1\), o noop/,
    );
    expect(text).toMatch(/x \(ann\): 100\no \(legal\): 0$/);
    expect((await loadMatch(read('one.json'))).outcome.winners).toEqual(['x']);
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it("keeps a player's reply from steering the terminal", async () => {
    const { url } = await scripted(() => '\u001b[2J\nforged');
    const { text } = await boardGame('match', RULES, url, 'legal', '--verbose');
    expect(text).toContain('Fault (illegal)');
    expect(text).not.toMatch(/^forged|[^\n\P{Cc}]/mu);
  });

  it.each([
    [[RULES, 'legal'], /needs 2 players \(x, o\), not 1/],
    [[RULES, 'legal', 'clever'], /no player "clever"/],
    [['reversi', 'legal', 'localhost:1'], /can play only a GDL rulesheet/],
    [[RULES, 'legal', 'legal', '--play-clock', '0'], /must be more than 0/],
  ])('refuses %j and writes nothing', async (args, reason) => {
    const { status, text } = await boardGame('match', ...args, '--out', join(folder, 'no.json'));
    expect(status).toBeGreaterThan(0);
    expect(text).toMatch(reason);
    expect(existsSync(join(folder, 'no.json'))).toBe(false);
  });
});

describe('a tournament', () => {
  it('gives every player every role equally often', () => {
    const pairings = roundRobin([3], 5, 2);
    for (const role of [0, 1, 2]) {
      const counts = [0, 1, 2, 3, 4].map((at) =>
        pairings.filter(({ seats }) => seats[role] === at),
      );
      expect(counts.map(({ length }) => length)).toEqual([12, 12, 12, 12, 12]);
    }
  });

  it("uses Wilson's interval", () => {
    expect(interval(0.9, 10).map((end) => end.toFixed(3))).toEqual(['0.596', '0.982']);
  });

  it('resumes after an interruption, and writes tables and records', async () => {
    const { url } = await scripted(() => 'nonsense');
    const players = [`+1,"x"=${url}`, 'legal', 'legal'];
    const out = join(folder, 'cup');
    const stop = new AbortController();
    const interrupted = playTournament({
      games: { 'tic-tac-toe': await loadGame({ gdl: readFileSync(RULES, 'utf8') }) },
      players: [{ name: '+1,"x"', player: url }, 'legal', 'legal'],
      folder: out,
      signal: stop.signal,
      onProgress: (done) => done === 2 && stop.abort(),
    });
    await expect(interrupted).rejects.toThrow();
    appendFileSync(join(out, 'results.jsonl'), '{"number":3,"ga');

    const { status, text } = await boardGame('tournament', RULES, ...players, '--out', out);
    expect(status).toBe(0);
    expect(text.match(/^\[\d\/6\]/gm)).toEqual(['[3/6]', '[4/6]', '[5/6]', '[6/6]']);
    expect(text).toMatch(/^legal \(2\) +4 /m);
    expect(read('cup', 'standings.csv')).toMatch(/^"'\+1,""x""",4,.*,[1-9]\d+,0,0\r$/m);
    const last = read('cup', 'matches.csv').trim().split(',').at(-1);
    expect((await loadMatch(read('cup', last))).names).toEqual({ x: 'legal (2)', o: 'legal' });

    const other = await boardGame('tournament', RULES, 'legal', 'random', '--out', out);
    expect(other).toMatchObject({ status: 1, text: expect.stringMatching(/its players differ/) });
  });
});

describe('the rules of a match', () => {
  const script = () => fileURLToPath(strategyFile('ann.js', classicScript()));

  it.each([
    ['a sample', ['take-away', 'legal', 'legal'], /^1\. first take\(1\)$/m],
    ['a sample, for a script', ['tic-tac-toe', script(), 'legal'], /^1\. x \(mark 1 1\), o noop$/m],
    ["a game's module", ['demo/games/domineering.js', 'legal', 'legal'], /^1\. red a6$/m],
    [
      'a position',
      ['take-away', 'legal', 'legal', '--option', 'position=control(second) sticks(1)'],
      /^second \(legal\): 100$/m,
    ],
  ])('may be %s', async (_, args, line) => {
    const { status, text } = await boardGame('match', ...args, '--start-clock', '60');
    expect([status, text]).toEqual([0, expect.stringMatching(line)]);
  });

  it.each([
    [['hexagon', 'legal'], /no such file\. The samples are .*pawn-race/],
    [['reversi', script(), 'legal'], /The script ann\.js can play only a GDL rulesheet/],
    [['reversi', 'legal', 'legal', '--option', 'size=9'], /has no option "size"/],
  ])('are refused with the reason (%#)', async (args, reason) => {
    expect((await boardGame('match', ...args)).text).toMatch(reason);
  });
});
