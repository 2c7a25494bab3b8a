const SLICE_MS = 12;

/** Lets the thread handle its messages. Unlike a timer, this is neither delayed nor throttled. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Cuts long work into short slices: `if (slices.due) await slices.rest()` in its loop. */
export class Slices {
  private readonly deadline: number;
  private sliceEnd = performance.now() + SLICE_MS;

  constructor(
    private readonly timeMs = Infinity,
    private readonly signal?: AbortSignal,
  ) {
    signal?.throwIfAborted();
    this.deadline = performance.now() + timeMs;
  }

  /** For a part of the work, which may take this share of the whole time. */
  share(fraction: number): Slices {
    const part = new Slices(
      Math.min(this.timeMs * fraction, this.deadline - performance.now()),
      this.signal,
    );
    part.sliceEnd = this.sliceEnd;
    return part;
  }

  /** The time for the whole work is used up. */
  get expired(): boolean {
    return performance.now() >= this.deadline;
  }

  /** This slice is used up. */
  get due(): boolean {
    return performance.now() >= this.sliceEnd;
  }

  /** Gives the thread a turn, and throws if the work is no longer wanted. */
  async rest(): Promise<void> {
    await nextTask();
    this.signal?.throwIfAborted();
    this.sliceEnd = performance.now() + SLICE_MS;
  }
}
