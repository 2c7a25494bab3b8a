import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const GNUBG = process.env.GNUBG ?? '/usr/games/gnubg';

export const hasGnubg = existsSync(GNUBG);

/** Runs commands in a folder with the file `in`, and gives the output and the file `out`. */
function run(commands, given = '') {
  const folder = mkdtempSync(join(tmpdir(), 'board-game-'));
  try {
    writeFileSync(join(folder, 'in'), given);
    const input = ['set jacoby off', 'set automatic roll off', ...commands, ''].join('\n');
    const options = { cwd: folder, input, encoding: 'utf8', stdio: 'pipe' };
    const output = execFileSync(GNUBG, ['-t', '-q', '-r'], options);
    return { output, file: readFileSync(join(folder, 'out'), 'utf8') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Has two people play in the real GNU Backgammon, with dice that are typed. */
export function gnubgSays(commands) {
  const players = ['set player 0 human', 'set player 1 human', 'set defaultnames Ann 7up'];
  return run([...players, 'set automatic game off', 'set rng manual', ...commands]);
}

/** What the real GNU Backgammon makes of a file: its games, and the position at its end. */
export function importedByGnubg(text, format) {
  const open = format === 'mat' ? 'import mat in' : 'load match in';
  const { output, file } = run([open, 'save match out', 'show board'], text);
  const games = [...file.matchAll(/\[ws:(\d+)\]\[bs:(\d+)\].*?RE\[([WB])\+(\d+)/g)].map(
    ([, white, black, winner, points]) => ({
      scoreBefore: [Number(white), Number(black)],
      winner: 'WB'.indexOf(winner),
      points: Number(points),
    }),
  );
  return { games, output, positionId: [...output.matchAll(/Position ID: (\S+)/g)].at(-1)?.[1] };
}
