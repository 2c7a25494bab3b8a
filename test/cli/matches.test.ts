import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { run } from '../../src/cli/run.js';
import { GAME_IDS, loadGame } from '../../src/games/registry.js';
import { formatsOf } from '../../src/records/formats.js';

const MAT = fileURLToPath(new URL('../records/samples/club-night.mat', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'board-game-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function command(...words) {
  const said = { out: '', error: '' };
  const status = await run(words, {
    log: (text) => (said.out += text),
    error: (text) => (said.error += text),
  });
  return { status, ...said };
}

it('convert takes the format from the name, and replaces a file only when forced', async () => {
  const target = join(folder, 'match.sgf');
  expect((await command('convert', MAT, target)).status).toBe(0);
  expect(readFileSync(target, 'utf8')).toContain('PW[Zoë]');
  expect(await command('convert', MAT, target)).toMatchObject({
    status: 1,
    error: expect.stringContaining('--force'),
  });
  expect((await command('convert', MAT, target, '--force')).status).toBe(0);
  expect((await command('convert', target, '--to', 'mat')).out).toContain(' 3 point match');
  expect((await command('convert', MAT, '--to', 'pdn')).error).toContain(
    'its formats are json, sgf, mat',
  );
  expect((await command('convert', MAT)).status).toBe(2);
});

it("convert's help names every format that a built-in game writes", async () => {
  const [, listed] = /--to FORMAT(.*);/s.exec((await command('convert', '--help')).out);
  const formats = await Promise.all(GAME_IDS.map(async (id) => formatsOf(await loadGame(id))));
  expect(listed.split(/[\s,]+/)).toEqual(
    expect.arrayContaining(formats.flat().map(({ name }) => name)),
  );
});

it('analyse prints the errors and the totals, or JSON', async () => {
  const file = join(folder, 'blunder.mat');
  writeFileSync(file, readFileSync(MAT, 'utf8').replace('13/9 13/10', '6/2 6/3'));
  const { out } = await command('analyse', file, '--depth', '0');
  expect(out).toMatch(/2 +Zoë .* XGID=/);
  expect(out).toMatch(/Player +Decisions +Errors +Blunders +PR +Luck/);
  const { roles } = JSON.parse((await command('analyse', file, '--depth', '0', '--json')).out);
  expect(out).toContain(roles.white.pr.toFixed(1));
});

it('analyse ranks the plays of a bare position, and names the line of a damaged file', async () => {
  const file = join(folder, 'position.txt');
  writeFileSync(file, 'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10\n');
  expect((await command('analyse', file, '--depth', '0')).out.split('\n')[1]).toMatch(
    /^8\/5 6\/5 +\+0\./,
  );
  writeFileSync(file, readFileSync(MAT, 'utf8').replace('8/2', '9/2'));
  expect(await command('analyse', file)).toMatchObject({
    status: 1,
    error: expect.stringContaining('line 8'),
  });
});

it('convert lists a collection, and writes all of its games or one', async () => {
  const file = join(folder, 'night.pdn');
  writeFileSync(
    file,
    '[Black "Ann"]\n1. 11-15 *\n[Black "Di"]\n1. 11-18 *\n[Black "Cy"]\n1. 9-13! *',
  );
  expect((await command('convert', file, '--list')).out).toBe('1  Ann\n2  Di\n3  Cy');
  expect(await command('convert', file, '--to', 'pdn')).toMatchObject({
    status: 1,
    out: expect.stringMatching(/Ann[^]*Cy/),
    error: expect.stringMatching(/game 2: .*line 4.*game 3: The annotation mark/),
  });
  expect((await command('convert', file, '--to', 'json', '--game', '3')).out).toContain('9-13');
  expect((await command('convert', file, '--to', 'json')).error).toContain('only its first game');
  expect((await command('convert', file, '--to', 'json', '--game', '4')).status).toBe(2);
});

it('analyse gives a folder by player, as text, JSON and CSV', async () => {
  const club = join(folder, 'club');
  mkdirSync(join(club, 'finals'), { recursive: true });
  const text = readFileSync(MAT, 'utf8');
  writeFileSync(join(club, 'first.mat'), text);
  writeFileSync(
    join(club, 'finals', 'second.mat'),
    text.replaceAll('Zoë', 'ZOË').replaceAll('François', '=1+1'),
  );
  const analyse = (...more) => command('analyse', club, '--depth', '0', ...more);
  const { players } = JSON.parse((await analyse('--json')).out);
  const { roles } = JSON.parse((await command('analyse', MAT, '--depth', '0', '--json')).out);
  expect(players).toHaveLength(3);
  expect(players.find(({ matches }) => matches === 2)).toMatchObject({
    decisions: 2 * roles.white.decisions,
    pr: expect.closeTo(roles.white.pr),
    kinds: { checker: { pr: expect.closeTo(roles.white.kinds.checker.pr) } },
  });
  const csv = (await analyse('--csv')).out;
  expect(csv).toMatch(
    /^player,game,matches,wins,decisions,errors,blunders,pr,luck,checker_pr,cube_pr\n/,
  );
  expect(csv).toContain("\n'=1+1,backgammon,1,");
  writeFileSync(join(club, 'notes.txt'), 'Dear Sir,');
  expect(await analyse()).toMatchObject({
    status: 1,
    out: expect.stringMatching(/ZOË +backgammon +2 /),
    error: expect.stringContaining('notes.txt'),
  });
});

it('analyse takes an ID, and gives the verdict on a cube with its beaver', async () => {
  const { out } = await command(
    'analyse',
    'XGID=-b----E-C---eE---c-e----B-:0:0:1:D:0:0:2:0:10',
    '--depth',
    '0',
  );
  expect(out).toMatch(/\nbeaver [^]*Double, beaver +-0\.\d+[^]*Best: No double, beaver/);
});

it('rollout takes a position, prints its table, and extends what it printed as JSON', async () => {
  const lastRoll = await command(
    'rollout',
    'XGID=--B---------------------a-:0:0:1:00:0:0:0:0:10',
    '--trials',
    '36',
    '--threads',
    '1',
  );
  expect(lastRoll.out).toMatch(
    /No double +\+0\.444 [^]*Double, take +\+0\.889 [^]*Best: Double, take/,
  );
  const words = [
    'rollout',
    'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10',
    '--action',
    '8/5 6/5',
    '--truncate',
    '2',
    '--threads',
    '1',
    '--json',
  ];
  const saved = join(folder, 'rollout.json');
  writeFileSync(saved, (await command(...words, '--trials', '5')).out);
  expect(await command(...words, '--trials', '12', '--resume', saved)).toEqual(
    await command(...words, '--trials', '12'),
  );
  expect((await command(...words, '--resume', MAT)).error).toContain('is not what');
});

it('rollout gives no error for a single trial, which has no spread', async () => {
  const opening = 'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10';
  const words = ['--action', '8/5 6/5', '--truncate', '1', '--threads', '1', '--trials', '1'];
  expect((await command('rollout', opening, ...words)).out).toMatch(
    /^8\/5 6\/5 +[+-]\d\.\d+ +\? /m,
  );
});
