import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export interface TheirRollout {
  seconds: number;
  /** The two plays, or no double and then double and take. */
  lines: { action?: string; value: number; error: number }[];
}

const LINE = /(?:Rollout +(\S.*?) +Eq\..*\n)?.* CF +(\S+)\n.* CF +(\S+)\]/g;

/** A cubeful 0-ply rollout with variance reduction, on one thread. */
export function rollOutInGnubg(
  program: string,
  question: { id: string; kind: 'move' | 'cube'; trials: number; seed: number },
): TheirRollout {
  const script = join(import.meta.dirname, 'gnubg.py');
  const options = {
    input: `${JSON.stringify(question)}\n`,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  } as const;
  const output = execFileSync(program, ['-t', '-q', '-r', '-p', script], options).split(
    '\nRESULT',
  )[1];
  const lines = [...output.matchAll(LINE)].map(([, action, value, error]) => ({
    action,
    value: Number(value),
    error: Number(error),
  }));
  if (lines.length !== 2) throw new Error(`GNU Backgammon gave no rollout of ${question.id}.`);
  return { seconds: Number(/SECONDS (\S+)/.exec(output)![1]), lines };
}
