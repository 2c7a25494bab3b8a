import type { Times } from '../match/clock.js';
import type { Game } from '../match/game.js';
import { Mirror } from '../match/mirror.js';
import { timed, type LogEntry } from '../match/record.js';
import type { MatchChange } from '../match/referee.js';
import type { Table } from '../match/table.js';
import type { MatchHeader, MatchUpdate } from '../match/update.js';

/** The calls that reach one match in a worker. */
export interface HeldMatch {
  change(knownEvents: number, change: MatchChange): Promise<MatchUpdate>;
  save(spent: Times): Promise<string>;
}

/** A match that lives in a worker, so that no rulesheet can stall the page. */
export class WorkerTable extends Mirror implements Table {
  constructor(
    private readonly held: HeldMatch,
    [header, update]: [MatchHeader, MatchUpdate],
    buildRules?: () => Game,
  ) {
    super(header, update, buildRules);
  }

  act(role: string, action: string): Promise<void> {
    return this.enter({ role, action });
  }

  enter(entry: LogEntry): Promise<void> {
    return this.#change('apply', timed(entry, this.stopwatch));
  }

  undo(roles?: readonly string[]): Promise<void> {
    return this.#change('undo', roles);
  }

  rewind(index: number): Promise<void> {
    return this.#change('rewind', index);
  }

  startDice(): Promise<void> {
    return this.#change('startDice');
  }

  save(): Promise<string> {
    return this.held.save(this.stopwatch.spent);
  }

  async #change(...change: MatchChange): Promise<void> {
    const update = await this.held.change(this.eventCount, change);
    this.stopwatch.set();
    this.update(update);
  }
}
