import { messageOf } from '../../../match/errors.js';
import type { LogEntry } from '../../../match/record.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { Table } from '../../../match/table.js';
import { variationOptions } from '../../../match/variation.js';
import type { Branch } from '../../contracts/mode.js';
import type { AddonHost } from '../addon.js';
import { Notebook } from './notebook.js';
import { Timeline, type Stop } from './timeline.js';

/** A variation that is open: a match of its own, each change of which is written into the record. */
export class SideLine {
  notebook!: Notebook;
  timeline!: Timeline;
  /** The stop on screen. None at the end, where the next move is awaited. */
  stop?: Stop;
  /** Why the rules refuse the rest of it. That is kept, until something is played in its place. */
  fault?: string;
  #held!: Awaited<ReturnType<AddonHost['openBeside']>>;
  #rest: LogEntry[] = [];

  private constructor(
    private readonly host: AddonHost,
    readonly branch: Branch,
  ) {}

  static async open(host: AddonHost, branch: Branch): Promise<SideLine> {
    const line = new SideLine(host, branch);
    const { comment, log } = branch.variation;
    await line.#play(comment, log);
    const [, first] = line.timeline.stopsOf(0);
    line.show(comment && log.length > 0 ? line.timeline.stopAt(0) : first);
    return line;
  }

  get table(): Table {
    return this.#held.table;
  }

  /** A variation ends with its game, though the match would go on. */
  get end(): MatchSnapshot {
    const { now } = this.table;
    const won = now.step?.events.find(({ type }) => type === 'win');
    return won && !now.outcome ? now.at(won.index) : now;
  }

  get snapshot(): MatchSnapshot {
    return this.stop ? this.table.at(this.stop.event.index) : this.end;
  }

  get current(): Stop {
    return this.stop ?? this.timeline.end;
  }

  get takesMoves(): boolean {
    const { now } = this.table;
    return Boolean(this.branch.write) && !this.stop && this.end === now && !now.outcome;
  }

  show(stop: Stop | undefined): void {
    const isLast = stop === this.timeline.end && this.table.now.step === stop?.step;
    this.stop = isLast ? undefined : stop;
  }

  async enter(entry: LogEntry): Promise<void> {
    await this.table.enter!(entry);
    // A role that only waits for the others need not be asked.
    const idler = ({ toAct, deciders }: MatchSnapshot) =>
      toAct.find((role) => !deciders.includes(role));
    for (let role; (role = idler(this.table.now));)
      await this.table.act(role, this.table.now.legal(role)[0]);
    this.#rest = [];
    this.fault = undefined;
    this.timeline.follow(this.table.now, this.end.event.index);
    await this.#write();
  }

  /** Removes the last step. An undo would stay in the log. */
  async takeBack(): Promise<void> {
    const { link } = this.table.now;
    const { options, log } = JSON.parse(this.table.save());
    await this.#play(options.comment, log.slice(0, (link.previous?.entry ?? -1) + 1));
    await this.#write();
  }

  close(): void {
    this.#held.close();
  }

  async #play(comment: string | undefined, log: LogEntry[]): Promise<void> {
    const { options, start } = this.branch;
    const held = await this.host.openBeside(variationOptions(options, start, comment), []);
    let played = 0;
    this.fault = undefined;
    try {
      for (; played < log.length; played++) await held.table.enter!(log[played]);
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.#held?.close();
    this.#held = held;
    this.#rest = log.slice(played);
    this.stop = undefined;
    this.notebook = new Notebook(held.table, () => this.#write());
    this.timeline = new Timeline(held.table.at(0).event).follow(
      held.table.now,
      this.end.event.index,
    );
  }

  async #write(): Promise<void> {
    const { options, log } = JSON.parse(this.table.save());
    // Of roles that act at once, the first is not written until the last has acted.
    const whole = log.slice(0, (this.table.now.link.entry ?? -1) + 1);
    await this.branch.write!({ comment: options.comment, log: [...whole, ...this.#rest] });
  }
}
