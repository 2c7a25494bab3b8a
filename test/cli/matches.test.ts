import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { run } from '../../src/cli/run.js';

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
