import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { run } from '../../src/cli/run.js';

const SOUND = '(role you) (legal you go) (next over) (<= terminal (true over)) (goal you 100)';

const folder = mkdtempSync(join(tmpdir(), 'board-game-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function boardGame(...args) {
  const lines = [];
  const status = await run(args, {
    log: (line) => lines.push(line),
    error: (line) => lines.push(line),
  });
  return { status, text: lines.join('\n') };
}

describe('board-game check', () => {
  it('passes a sound sheet, in UTF-16 too', async () => {
    const file = saved('wide.kif', Buffer.from(`\uFEFF${SOUND}`, 'utf16le'));
    expect(await boardGame('check', file, '--playouts', '2', '--seconds', '60')).toEqual({
      status: 0,
      text: `${file}: no faults found in 2 random games of you.`,
    });
  });

  it('fails on an error, with its file, line and column', async () => {
    const file = saved('broken.kif', `${SOUND}\n  (p`);
    const { status, text } = await boardGame('check', file);
    expect(status).toBe(1);
    expect(text).toContain(`${file}:2:3: error: this "(" is never closed.`);
  });

  it('fails on a warning only when strict', async () => {
    const file = saved('doubtful.kif', `${SOUND} (p 1) (p 1 2)`);
    expect((await boardGame('check', file)).status).toBe(0);
    const { status, text } = await boardGame('check', '--strict', '--json', file);
    expect(status).toBe(1);
    expect(JSON.parse(text).problems).toMatchObject([{ severity: 'warning', line: 1 }]);
  });

  it.each([
    [['--help'], 0, 'Usage: board-game COMMAND'],
    [['check', '--help'], 0, '--strict'],
    [['chekc'], 2, 'There is no command "chekc"'],
    [['check'], 2, 'Name a rulesheet'],
    [['check', '--fast'], 2, "Unknown option '--fast'"],
    [['check', 'a.kif', '--seconds', 'soon'], 2, '--seconds takes a number'],
    [['check', 'missing.kif'], 1, 'Cannot read missing.kif: there is no such file.'],
  ])('answers %j with status %i', async (args, status, words) => {
    expect(await boardGame(...args)).toEqual({ status, text: expect.stringContaining(words) });
  });
});
