import { availableParallelism } from 'node:os';

/** How many matches a server has, in memory that its threads share. */
export class Load {
  private readonly count: Int32Array;

  constructor(readonly memory = new SharedArrayBuffer(4)) {
    this.count = new Int32Array(memory);
  }

  set matches(count: number) {
    Atomics.store(this.count, 0, count);
  }

  /** The matches for each core. */
  get crowding(): number {
    return Atomics.load(this.count, 0) / availableParallelism();
  }
}
