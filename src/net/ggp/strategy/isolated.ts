import type { Remote } from 'comlink';
import type { Step } from '../../../match/step.js';
import { headerOf, updateOf } from '../../../match/update.js';
import type { MatchView, Player } from '../../../players/player.js';
import { within } from '../../within.js';
import type { Progress, Replica, ReplicaSetup } from './replica.js';

/** How long a strategy may take to hear of the end before its thread is stopped. */
const STOP_MS = 1000;
/** The start clock of a strategy that is started anew in mid-match, and its share of that move. */
const RESTART = { seconds: 1, share: 0.25 };

/** A `Replica` in a process or a worker. A call rejects once that has ended. */
export interface ReplicaThread {
  readonly alive: boolean;
  call<Answer>(request: (replica: Remote<Replica>) => Promise<Answer>): Promise<Answer>;
  end(reason?: string): void;
}

export function replicaThread(replica: Remote<Replica>, kill: () => void): ReplicaThread {
  const life = new AbortController();
  const ended = new Promise<never>((_, reject) => {
    life.signal.addEventListener('abort', () => reject(life.signal.reason));
  });
  ended.catch(() => {});
  return {
    get alive() {
      return !life.signal.aborted;
    },
    call: (request) => Promise.race([ended, request(replica)]),
    end(reason = 'it was stopped.') {
      life.abort(new Error(reason));
      kill();
    },
  };
}

/** One life of a strategy. */
class Run {
  /** The clocks that have run out since the thread last showed that it is not stuck. */
  missed = 0;
  readonly opened: Promise<void>;
  /** Until then a clock that runs out says only that the machine is slow. */
  private isOpen = false;
  private told: readonly Step[] = [];
  private eventsTold = 0;

  constructor(
    readonly thread: ReplicaThread,
    setup: ReplicaSetup,
  ) {
    this.opened = thread.call((replica) => replica.open(setup));
    this.opened.then(
      () => (this.isOpen = true),
      () => thread.end(),
    );
  }

  async ask<Method extends 'start' | 'choose'>(method: Method, view: MatchView, share = 1) {
    const deadline = Date.now() + share * view.timeLeftMs;
    const withdraw = () => {
      if (this.isOpen) this.missed++;
      const heard = this.opened.then(() => this.thread.call((replica) => replica.withdraw()));
      heard.then(
        () => (this.missed = 0),
        () => {},
      );
    };
    view.signal.addEventListener('abort', withdraw);
    try {
      await this.opened;
      const progress = this.progressTo(view);
      const answer = await this.thread.call<unknown>((replica) =>
        replica[method](progress, deadline),
      );
      return answer as Awaited<ReturnType<Replica[Method]>>;
    } finally {
      view.signal.removeEventListener('abort', withdraw);
    }
  }

  progressTo({ steps, snapshot: now }: MatchView): Progress {
    if (now.view) {
      const update = updateOf({ now }, this.eventsTold);
      this.eventsTold = now.event.index + 1;
      return { header: headerOf({ now }), update };
    }
    let kept = Math.min(this.told.length, steps.length);
    while (kept > 0 && this.told[kept - 1] !== steps[kept - 1]) kept--;
    this.told = steps;
    return { kept, steps: steps.slice(kept).map(({ actions }) => actions) };
  }
}

/**
 * A player that lives in a thread of its own, so that nothing it does can hold up or bring down
 * the match. One that is merely slow keeps its thread. One that has been deaf for two clocks
 * running, or whose thread has died, is started anew.
 */
export function isolatedPlayer(
  spawn: () => ReplicaThread,
  setup: Omit<ReplicaSetup, 'role'>,
): Player {
  let run: Run | undefined;
  let choice = '';

  async function close(view?: MatchView): Promise<void> {
    const last = run;
    run = undefined;
    if (!last?.thread.alive) return;
    const stopped = last.opened.then(() => {
      const progress = view && last.progressTo(view);
      return last.thread.call((replica) => replica.close(progress));
    });
    await within(last.missed > 1 ? 0 : STOP_MS, stopped).finally(() => last.thread.end());
  }

  return {
    async start(view) {
      run?.thread.end();
      run = new Run(spawn(), { ...setup, role: view.role });
      await run.ask('start', view);
    },
    async think(view) {
      if (!run?.thread.alive || run.missed > 1) {
        run?.thread.end();
        const clocks = { ...setup.clocks, startClock: RESTART.seconds };
        run = new Run(spawn(), { ...setup, clocks, role: view.role });
        await run.ask('start', view, RESTART.share);
        view.signal.throwIfAborted();
      }
      const answer = await run.ask('choose', view);
      if (!view.signal.aborted) choice = answer;
      return true;
    },
    getTurn: () => choice,
    stop: close,
    abort: () => close().catch(() => {}),
  };
}
