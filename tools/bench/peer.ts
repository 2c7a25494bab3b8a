import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

/** Debian puts games in a folder that is not always on the path. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Another program, spoken to by lines. */
export class Peer {
  private readonly process;
  private readonly lines;

  constructor(
    private readonly program: string,
    args: string[],
  ) {
    this.process = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
  }

  /** Sends a line, and gives the next line that looks like an answer. `onLine` sees those before it. */
  async ask(question: string, answer: RegExp, onLine?: (line: string) => void): Promise<string> {
    this.process.stdin.write(`${question}\n`);
    for (;;) {
      const { value: line, done } = await this.lines.next();
      if (done) throw new Error(`${this.program} ended without an answer.`);
      if (answer.test(line)) return line;
      onLine?.(line);
    }
  }

  close(): void {
    this.process.stdin.end();
  }
}
