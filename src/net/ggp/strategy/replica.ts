import { loadSource, type GameSource } from '../../../games/source.js';
import { Match } from '../../../match/match.js';
import type { GameOptions } from '../../../match/game.js';
import { nextTask } from '../../../match/slices.js';
import type { PlayedAction } from '../../../match/step.js';
import { viewOf, type Player } from '../../../players/player.js';
import type { Clocks } from '../messages.js';

/** All that a strategy's thread needs to follow a match. It has no seed, and so no dice to come. */
export interface ReplicaSetup {
  source: GameSource;
  options: GameOptions;
  role: string;
  clocks: Partial<Clocks>;
}

/** What has happened since the last question. */
export interface Progress {
  /** The steps that the replica has and that still stand. */
  kept: number;
  steps: (readonly PlayedAction[])[];
}

/** A strategy with its own copy of the match. Deadlines are in `Date.now()`'s time. */
export class Replica {
  private match!: Match;
  private role!: string;
  private player!: Player;
  private question = new AbortController();

  constructor(private readonly makePlayer: (clocks: Partial<Clocks>) => Promise<Player>) {}

  /** Only loads the strategy, which throws if it cannot be played. */
  async check(): Promise<void> {
    await this.makePlayer({});
  }

  async open({ source, options, role, clocks }: ReplicaSetup): Promise<void> {
    this.match = new Match(await loadSource(source), { ...options, dice: 'manual' });
    this.role = role;
    this.player = await this.makePlayer(clocks);
  }

  async start(progress: Progress, deadline: number): Promise<void> {
    await this.player.start?.(this.viewAfter(progress, deadline));
  }

  async choose(progress: Progress, deadline: number): Promise<string> {
    const view = this.viewAfter(progress, deadline);
    while (!(await this.player.think(view))) {
      await nextTask();
      view.signal.throwIfAborted();
    }
    view.signal.throwIfAborted();
    return String(await this.player.getTurn(view));
  }

  /** The answer is no longer wanted. That this returns shows that the thread is not stuck. */
  withdraw(): void {
    this.question.abort();
  }

  /** Without `progress`, the match was abandoned. */
  async close(progress?: Progress): Promise<void> {
    this.withdraw();
    await (progress
      ? this.player.stop?.(this.viewAfter(progress, Infinity))
      : this.player.abort?.());
  }

  private viewAfter({ kept, steps }: Progress, deadline: number) {
    const { match } = this;
    if ((match.now.step?.index ?? -1) >= kept) match.apply({ undo: kept });
    for (const { role, action } of steps.flat()) {
      if (role === undefined) match.roll(action);
      else match.act(role, action);
    }
    this.withdraw();
    const { signal } = (this.question = new AbortController());
    return viewOf(match.now, this.role, signal, performance.now() + deadline - Date.now());
  }
}
