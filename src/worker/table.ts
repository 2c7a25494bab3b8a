import { prepareRulesheet } from '../games/registry.js';
import type { Game } from '../match/game.js';
import { Mirror } from '../match/mirror.js';
import type { MatchOptions } from '../match/options.js';
import { parseRecord } from '../match/parse-record.js';
import { makeRecord, timed, type LogEntry, type Notes } from '../match/record.js';
import type { MatchChange } from '../match/referee.js';
import type { Table } from '../match/table.js';
import type { GameWorker } from './client.js';
import type { Started } from './endpoint.js';

/**
 * A match that lives in a worker, so that no rulesheet can stall the page. Its record is kept on
 * this side, so that it can be saved, and put into another worker, whatever becomes of that one.
 */
export class WorkerTable extends Mirror implements Table {
  #record: string;
  #dice: MatchOptions['dice'];

  private constructor(
    private readonly worker: Pick<GameWorker, 'id' | 'call' | 'restore'>,
    { dice }: MatchOptions,
    { header, update, record }: Started,
    buildRules?: () => Game,
  ) {
    super(header, update, buildRules);
    this.#record = record;
    this.#dice = dice;
    worker.restore = (endpoint) => {
      const { options, log } = parseRecord(this.#record);
      return endpoint.startMatch(worker.id, { ...options, dice: this.#dice }, log);
    };
  }

  /** `log` replays a record's entries. */
  static async start(worker: GameWorker, options: MatchOptions, log?: LogEntry[]) {
    const { id, source } = worker;
    const [started, buildRules] = await Promise.all([
      worker.call((endpoint) => endpoint.startMatch(id, options, log)),
      'gdl' in source ? prepareRulesheet(source.gdl) : undefined,
    ]);
    return new WorkerTable(worker, options, started, buildRules);
  }

  act(role: string, action: string): Promise<void> {
    return this.enter({ role, action });
  }

  enter(entry: LogEntry): Promise<void> {
    return this.#change('apply', timed(entry, this.stopwatch));
  }

  annotate(notes: Notes, entry?: number): Promise<void> {
    return this.#change('annotate', notes, entry);
  }

  undo(roles?: readonly string[]): Promise<void> {
    return this.#change('undo', roles);
  }

  rewind(index: number): Promise<void> {
    return this.#change('rewind', index);
  }

  async startDice(): Promise<void> {
    if (this.#dice !== 'manual') return;
    await this.#change('startDice');
    this.#dice = undefined;
  }

  save(): string {
    const running = timed({ note: 'time' }, this.stopwatch);
    if (!running.spent) return this.#record;
    const { game, options, log } = parseRecord(this.#record);
    return makeRecord(game, options, [...log, running]);
  }

  async #change(...change: MatchChange): Promise<void> {
    const { id } = this.worker;
    const send = () => this.worker.call((it) => it.change(id, this.eventCount, change));
    // A worker that dies takes the change with it, and the next begins from the record.
    const { update, record } = await send().catch((error) =>
      error.name === 'OperationError' ? send() : Promise.reject(error),
    );
    this.#record = record;
    if (change[0] !== 'annotate') this.stopwatch.set();
    this.update(update);
  }
}
