// Node's threads are reached without an import, so that a bundle for the browser has no trace of them.
import { wrap, type Endpoint, type Remote } from 'comlink';
import type { Worker } from 'node:worker_threads';
import type { Question } from '../../search/analyst.js';
import type { SearchThread } from '../../search/threads.js';
import type { Searcher } from './search-thread.js';
import type { GdlState } from './state.js';

/** Not written in `new URL`, where a bundler for the browser would follow it. */
const SCRIPT = './search-thread.js';
/** A thread that has had no question for this long ends, and its tree with it. */
const IDLE_MS = 60_000;

/** A thread with its own copy of a rulesheet. It keeps no process alive while it has nothing to do. */
export class RulesheetThread implements SearchThread<GdlState> {
  #running?: { worker: Worker; searcher: Remote<Searcher>; ended: Promise<undefined> };
  #questions = 0;
  #open = 0;
  #idleTimer?: NodeJS.Timeout;

  constructor(private readonly gdl: string) {}

  static get isPossible(): boolean {
    return typeof globalThis.process?.getBuiltinModule === 'function';
  }

  warmUp(): Promise<void> {
    return this.#ask((searcher) => searcher.warmUp());
  }

  analyse({ signal, ...question }: Question<GdlState>, deadline: number) {
    return this.#ask((searcher, id) => searcher.analyse(id, question, deadline), signal);
  }

  simulate(state: GdlState, timeMs: number, seed: number, signal?: AbortSignal) {
    return this.#ask((searcher, id) => searcher.simulate(id, state, timeMs, seed), signal);
  }

  async #ask<Answer>(
    request: (searcher: Remote<Searcher>, id: number) => Promise<Answer>,
    signal?: AbortSignal,
  ): Promise<Answer | undefined> {
    if (signal?.aborted) return undefined;
    const { worker, searcher, ended } = (this.#running ??= this.#start());
    const id = ++this.#questions;
    const withdraw = () => void searcher.withdraw(id);
    signal?.addEventListener('abort', withdraw);
    clearTimeout(this.#idleTimer);
    if (this.#open++ === 0) worker.ref();
    try {
      // Whatever fails there fails in the asking thread's own search too, which reports it.
      return await Promise.race([request(searcher, id).catch(() => undefined), ended]);
    } finally {
      signal?.removeEventListener('abort', withdraw);
      if (--this.#open === 0) {
        worker.unref();
        this.#idleTimer = setTimeout(() => worker.terminate(), IDLE_MS).unref();
      }
    }
  }

  #start() {
    const threads = process.getBuiltinModule('node:worker_threads');
    const { port1, port2 } = new threads.MessageChannel();
    const here = import.meta.url;
    const worker = new threads.Worker(new URL(SCRIPT, here), {
      workerData: { port: port2, gdl: this.gdl },
      transferList: [port2],
      execArgv: process.execArgv.filter((option) => option.startsWith('--import=')),
    });
    const searcher = wrap<Searcher>(port1 as unknown as Endpoint);
    port1.unref();
    worker.on('error', ({ message }) =>
      process.emitWarning(`A search's thread failed: ${message}`),
    );
    const ended = new Promise<undefined>((resolve) =>
      worker.on('exit', () => resolve((this.#running = undefined))),
    );
    return { worker, searcher, ended };
  }
}
