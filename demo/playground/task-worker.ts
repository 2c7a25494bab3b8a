import { wrap, type Remote } from 'comlink';
import type { Tasks } from './worker.js';

/** Runs one task at a time in a worker. A new task ends the old one, however busy it is. */
export class TaskWorker {
  private worker?: Worker;
  private tasks?: Remote<Tasks>;
  private busy = false;

  /** The promise of a task that was ended never settles. */
  run<Result>(task: (tasks: Remote<Tasks>) => Promise<Result>): Promise<Result> {
    this.cancel();
    const worker = (this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
    }));
    this.tasks ??= wrap<Tasks>(worker);
    this.busy = true;
    return new Promise<Result>((resolve, reject) => {
      worker.onerror = () => {
        this.cancel();
        reject(new Error('The worker stopped.'));
      };
      task(this.tasks!).then(resolve, reject);
    }).finally(() => (this.busy = false));
  }

  cancel(): void {
    if (!this.busy) return;
    this.worker?.terminate();
    this.worker = this.tasks = undefined;
    this.busy = false;
  }
}
