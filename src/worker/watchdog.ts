/** Searches rest many times a second, so a worker that misses this many looks is stuck. */
const WATCH = { everyMs: 1000, mostMissed: 8 };

interface Watched {
  /** No call waits for an answer. */
  isIdle(): boolean;
  ping(): unknown;
  end(reason: Error): void;
}

/**
 * Ends a worker in which an author's module loops. Call the result before each request. It counts
 * looks and not seconds, so that a page which slept does not blame the module.
 */
export function watchdog(module: string, worker: Watched): () => void {
  const stuck = `The module ${module} does not answer, and was stopped. It may be in an endless loop.`;
  let timer: ReturnType<typeof setInterval> | undefined;
  let missed = 0;

  async function look(): Promise<void> {
    if (worker.isIdle()) {
      clearInterval(timer);
      timer = undefined;
    } else if (++missed > WATCH.mostMissed)
      return worker.end(new DOMException(stuck, 'TimeoutError'));
    else await worker.ping();
    missed = 0;
  }

  return () => void (timer ??= setInterval(look, WATCH.everyMs));
}
