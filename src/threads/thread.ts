import { constants, setPriority } from 'node:os';
import { MessageChannel, Worker, workerData } from 'node:worker_threads';
import { expose, wrap, type Endpoint, type Remote } from 'comlink';

const HEAP_MEGABYTES = 1024;

/** Only these of Node's options are passed on, since a thread refuses some, such as `--input-type`. */
export const loaderOptions = (): string[] =>
  process.execArgv.filter((option) => option.startsWith('--import='));

/** An object that lives in a worker thread of its own, so that it can hold up nothing else. */
export class Thread<Service> {
  private readonly worker: Worker;
  private readonly service: Remote<Service>;
  private readonly waiting = new Set<(error: Error) => void>();
  private ended?: Error;

  /** The module at `script` calls `serveThread`, whose function gets `settings`. */
  constructor(script: URL, settings?: unknown) {
    const { port1, port2 } = new MessageChannel();
    this.worker = new Worker(script, {
      workerData: { port: port2, settings },
      transferList: [port2],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
      execArgv: loaderOptions(),
    });
    this.worker.on('error', (error) => this.fail(error));
    this.worker.on('exit', () => this.fail(new Error('The thread has ended.')));
    this.service = wrap(port1 as unknown as Endpoint);
  }

  get alive(): boolean {
    return this.ended === undefined;
  }

  /** Rejects if the thread ends first, where Comlink alone would wait for ever. */
  call<Answer>(request: (service: Remote<Service>) => Promise<Answer>): Promise<Answer> {
    if (this.ended) return Promise.reject(this.ended);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      request(this.service)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  async end(): Promise<void> {
    await this.worker.terminate();
  }

  private fail(error: Error): void {
    this.ended ??= error;
    for (const reject of this.waiting) reject(this.ended);
  }
}

export function serveThread<Settings>(create: (settings: Settings) => object): void {
  expose(create(workerData.settings), workerData.port);
}

/** Lets the server's own thread go first. Only on Linux has a thread a priority of its own. */
export function yieldToServer(): void {
  try {
    if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is lower still already.
  }
}
