import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';

/** A start that takes longer than this has a slow rulesheet, which must not hold up the others. */
const TURN_MS = 1000;

/** How many matches a server has, in memory that its threads share. */
export class ServerLoad {
  private readonly count: Int32Array;
  /** For each core, the end of the last turn that was given out on it. */
  private readonly turns = Array.from({ length: availableParallelism() }, () => Promise.resolve());

  constructor(readonly memory = new SharedArrayBuffer(4)) {
    this.count = new Int32Array(memory);
  }

  set matches(count: number) {
    Atomics.store(this.count, 0, count);
  }

  /** Starts only as many threads at once as there are cores: more would starve the server's own. */
  inTurn<Value>(start: () => Promise<Value>): Promise<Value> {
    const ready = this.turns.shift()!;
    const started = ready.then(start);
    const over = () => Promise.race([started, setTimeout(TURN_MS, undefined, { ref: false })]);
    this.turns.push(
      ready.then(over).then(
        () => {},
        () => {},
      ),
    );
    return started;
  }

  /** The matches for each core. */
  get crowding(): number {
    return Atomics.load(this.count, 0) / availableParallelism();
  }
}
