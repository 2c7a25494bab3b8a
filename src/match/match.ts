import { BareMatch } from './bare-match.js';
import type { Piece } from './board.js';
import * as dice from './dice.js';
import * as endings from './endings.js';
import type { MatchEvent } from './events.js';
import { extras } from './extras.js';
import type { Game } from './game.js';
import { publicNarrator } from './observation.js';
import type { MatchOptions } from './options.js';
import { parseClock } from './parse-clock.js';
import { stateInPosition } from './parse-position.js';
import type { LogEntry } from './record.js';
import type { MatchSnapshot } from './snapshot.js';
import type { Step } from './step.js';
import { viewsOf } from './view.js';
import { withDefaults } from './with-defaults.js';

Object.assign(extras, {
  ...dice,
  ...endings,
  withDefaults,
  parseClock,
  stateInPosition,
  publicNarrator,
  viewsOf,
} satisfies typeof extras);

/** One match of one game: the only thing that changes it, and the log of what happened. */
export class Match<State = unknown> extends BareMatch<State> {
  /** As the constructor, but in short slices, so that a long log does not hold the thread. */
  declare static replay: <State>(
    game: Game<State>,
    options?: MatchOptions,
    log?: readonly LogEntry[],
    signal?: AbortSignal,
  ) => Promise<Match<State>>;

  #eventsTaken = 0;

  get id(): string {
    return this.now.id;
  }

  get assisted(): boolean {
    return this.now.assisted;
  }

  get names(): Readonly<Record<string, string>> {
    return this.now.names;
  }

  /** The roles that owe an action now. */
  get toAct(): string[] {
    return this.now.toAct;
  }

  get position(): string {
    return this.now.position;
  }

  /** The whole log of events. It only grows. */
  get events(): readonly MatchEvent[] {
    return this.now.events;
  }

  /** The steps that no undo has taken back, from the first. */
  get steps(): Step<State>[] {
    return this.now.steps;
  }

  /** The outcomes and their weights, while the match waits for `roll`. */
  get chance(): Record<string, number> | undefined {
    return this.now.chance;
  }

  /** The match as a role may know it, or a spectator. In a game without secrets that is `now`. */
  viewFor(role?: string): MatchSnapshot<State> {
    return this.now.viewFor(role);
  }

  legal(role: string): string[] {
    return [...this.now.legal(role)];
  }

  getField(x: number, y: number): Piece | undefined {
    return this.now.getField(x, y);
  }

  /** The oldest event not yet taken. */
  nextEvent(): MatchEvent | undefined {
    return this.#eventsTaken <= this.now.event.index
      ? this.at(this.#eventsTaken++).event
      : undefined;
  }

  /** Supplies chance's outcome to a match with `dice: 'manual'`. */
  roll(outcome: string): void {
    this.apply({ chance: outcome });
  }

  canUndo(roles?: readonly string[]): boolean {
    return this.stepsAfterUndo(roles) !== undefined;
  }
}
