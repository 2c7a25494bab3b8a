import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const GNUBG = process.env.GNUBG ?? '/usr/games/gnubg';

export const hasGnubg = existsSync(GNUBG);

/** What the real GNU Backgammon makes of a file: its games, and the position at its end. */
export function importedByGnubg(text, format) {
  const folder = mkdtempSync(join(tmpdir(), 'board-game-'));
  try {
    writeFileSync(join(folder, 'in'), text);
    const open = format === 'mat' ? 'import mat in' : 'load match in';
    const input = [
      'set jacoby off',
      'set automatic roll off',
      open,
      'save match out',
      'show board',
      '',
    ].join('\n');
    const output = execFileSync(GNUBG, ['-t', '-q', '-r'], {
      cwd: folder,
      input,
      encoding: 'utf8',
      stdio: 'pipe',
    });
    const saved = readFileSync(join(folder, 'out'), 'utf8');
    const games = [...saved.matchAll(/\[ws:(\d+)\]\[bs:(\d+)\].*?RE\[([WB])\+(\d+)/g)].map(
      ([, white, black, winner, points]) => ({
        scoreBefore: [Number(white), Number(black)],
        winner: 'WB'.indexOf(winner),
        points: Number(points),
      }),
    );
    return { games, output, positionId: [...output.matchAll(/Position ID: (\S+)/g)].at(-1)?.[1] };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
