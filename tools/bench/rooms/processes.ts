import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const LOADER = `--import=${new URL('../../typescript-threads.js', import.meta.url)}`;

export interface Served {
  url: string;
  port: number;
  pid: number;
  /** Resolves to the exit status. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs a script that prints a `ws://` URL when it is listening. */
async function start(script: string, words: string[]): Promise<Served> {
  const loader = script.endsWith('.ts') ? [LOADER] : [];
  const child = spawn(process.execPath, [...loader, pathOf(script), ...words], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit').then(([status]) => status as number | null);
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), exited);
  for await (const line of createInterface(child.stdout)) {
    const [url, port] = /ws:\/\/[\d.]+:(\d+)/.exec(line) ?? [];
    if (url) return { url, port: Number(port), pid: child.pid!, kill };
  }
  throw new Error(`${script} ended with status ${await exited}.`);
}

const serverFrom =
  (script: string) =>
  (words: string[], port = 0) =>
    start(script, ['serve', '--port', String(port), ...words]);

export const startServer = serverFrom('../../../src/cli/main.ts');
export const startBuiltServer = serverFrom('../../../dist/modules/cli/main.js');

export const startEcho = () => start('echo.ts', []);
