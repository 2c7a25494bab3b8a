import { loadSource, type GameSource } from '../../../games/source.js';
import { Match } from '../../../match/match.js';
import type { Game, GameOptions } from '../../../match/game.js';
import { Mirror } from '../../../match/mirror.js';
import { nextTask } from '../../../match/slices.js';
import type { PlayedAction } from '../../../match/step.js';
import type { MatchHeader, MatchUpdate } from '../../../match/update.js';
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
export type Progress =
  /** `kept` counts the steps that the replica has and that still stand. */
  | { kept: number; steps: (readonly PlayedAction[])[] }
  /** In a game with secrets it gets its role's view, and plays no match of its own. */
  | { header: MatchHeader; update: MatchUpdate };

/** A strategy with its own copy of the match. Deadlines are in `Date.now()`'s time. */
export class Replica {
  private game!: Game;
  private match!: Match;
  private mirror?: Mirror;
  private role!: string;
  private player!: Player;
  private question = new AbortController();

  constructor(private readonly makePlayer: (clocks: Partial<Clocks>) => Promise<Player>) {}

  /** Only loads the strategy, which throws if it cannot be played. */
  async check(): Promise<void> {
    await this.makePlayer({});
  }

  async open({ source, options, role, clocks }: ReplicaSetup): Promise<void> {
    this.game = await loadSource(source);
    this.match = new Match(this.game, { ...options, dice: 'manual' });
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

  private viewAfter(progress: Progress, deadline: number) {
    const { now } = this.follow(progress);
    this.withdraw();
    const { signal } = (this.question = new AbortController());
    return viewOf(now, this.role, signal, performance.now() + deadline - Date.now());
  }

  private follow(progress: Progress): Match | Mirror {
    const { match } = this;
    if ('update' in progress) {
      this.mirror?.update(progress.update);
      return (this.mirror ??= new Mirror(progress.header, progress.update, () => this.game));
    }
    const { kept, steps } = progress;
    if ((match.now.step?.index ?? -1) >= kept) match.apply({ undo: kept });
    for (const { role, action } of steps.flat()) {
      if (role === undefined) match.roll(action);
      else match.act(role, action);
    }
    return match;
  }
}
