import { messageOf } from '../../../match/errors.js';
import { parseRecord } from '../../../match/parse-record.js';
import { makeRecord } from '../../../match/record.js';
import { Slices } from '../../../match/slices.js';
import { RoomError } from '../protocol.js';
import type { Store } from '../stores/store.js';
import { storeFailure } from './errors.js';
import { Ledger, type Creation, type Entry } from './ledger.js';
import type { Limits } from './limits.js';
import type { AnyReferee, Referees } from './referees.js';
import type { Results, RoomResult } from './results.js';
import { plainName } from './room-names.js';

/** A full room still takes so many entries that end its match or follow the end. */
const SPARE_ENTRIES = 50;

/** What all the rooms of one server share. */
export interface RoomContext {
  store: Store;
  referees: Referees;
  limits: Limits;
  results?: Results;
  warn(message: string): void;
  /** False if there is a room of that name already. */
  create(name: string, creation: Creation): Promise<boolean>;
}

/** Keeps a room's ledger equal to its stored entries. One call at a time. */
export class History {
  /** Undefined while the room has not been created. */
  ledger?: Ledger;
  private referee?: AnyReferee;

  constructor(
    private readonly name: string,
    private readonly context: RoomContext,
  ) {}

  /** Reads the entries that the ledger lacks. */
  async catchUp(): Promise<void> {
    const texts = await this.stored((store) => store.read(this.name, this.length));
    const slices = new Slices();
    for (const text of texts) {
      if (slices.due) await slices.rest();
      await this.enter(JSON.parse(text)).catch((cause) => {
        if (cause instanceof RoomError) throw cause;
        const place = `entry ${this.length + 1} of the room ${this.name}`;
        throw new RoomError('refused', `Cannot replay ${place}: ${messageOf(cause)}`, { cause });
      });
    }
  }

  /**
   * Checks an entry by entering it, and stores it. If another server's entry gets in first, the
   * ledger is read anew and `decide` is asked again. Says whether anything was stored.
   */
  async record(decide: (ledger?: Ledger) => Entry | undefined): Promise<boolean> {
    const { entriesPerRoom, storedRooms } = this.context.limits;
    for (let entry; (entry = decide(this.ledger));) {
      const at = this.length;
      const isTheServers = entry.type === 'forfeit' || entry.type === 'time';
      const limit = entriesPerRoom + (mayEndIt(entry) ? SPARE_ENTRIES : 0);
      if (at >= limit && !isTheServers) {
        throw new Error(
          `The room has its ${entriesPerRoom} entries, and its match can only be resigned.`,
        );
      }
      if (at === 0 && (await this.stored((store) => store.roomCount())) >= storedRooms) {
        throw new RoomError('refused', `The server stores at most ${storedRooms} rooms.`);
      }
      const wasOver = this.ledger?.standing.outcome;
      await this.enter(entry);
      const results = !wasOver && this.ledger!.standing.outcome && this.context.results;
      if (results) await this.stored((store) => store.markDue(this.name, true));
      const text = JSON.stringify(entry);
      if (await this.stored((store) => store.append(this.name, at, text))) {
        if (results) results.send(this.name, (await this.result())!);
        return true;
      }
      await this.reread(at);
    }
    return false;
  }

  get isFull(): boolean {
    return this.length >= this.context.limits.entriesPerRoom;
  }

  async result(): Promise<RoomResult | undefined> {
    const { standing, seats, header, terms, referee } = this.ledger!;
    const { outcome, assisted } = standing;
    if (!outcome) return undefined;
    const { game, options, log } = parseRecord(await referee.save());
    const names = Object.fromEntries(
      seats.flatMap(({ role, name }) => (name ? [[role, name]] : [])),
    );
    return {
      room: plainName(this.name),
      id: header.id,
      outcome,
      seats: seats.map(({ role, user, name, program }) => ({
        role,
        user,
        name,
        ...(program && { program }),
      })),
      record: makeRecord(game, { ...options, names }, log),
      terms,
      assisted,
    };
  }

  close(): void {
    void this.referee?.close();
    this.referee = undefined;
  }

  /** After the store has refused an entry for the place `at`, which must then be taken. */
  private async reread(at: number): Promise<void> {
    this.ledger = undefined;
    if (at === 0) this.close();
    await this.catchUp();
    if (this.length <= at) throw new RoomError('busy', 'The store has lost entries of this room.');
  }

  private get length(): number {
    return this.ledger?.length ?? 0;
  }

  private async enter(entry: Entry): Promise<void> {
    if (entry.type !== 'create') return this.ledger!.enter(entry);
    this.ledger = await this.begin(entry).catch((error) => {
      this.close();
      throw error;
    });
  }

  private async begin(creation: Creation): Promise<Ledger> {
    this.referee ??= await this.context.referees.appoint(creation.terms.game);
    return Ledger.begin(this.referee, creation);
  }

  private stored<Answer>(ask: (store: Store) => Promise<Answer>): Promise<Answer> {
    return ask(this.context.store).catch((cause) => {
      this.context.warn(`The store failed the room ${this.name}: ${messageOf(cause)}`);
      throw storeFailure(cause);
    });
  }
}

const mayEndIt = (entry: Entry) =>
  entry.type === 'act' ? /^\s*(resign|accept)/i.test(entry.action) : entry.type === 'rematch';
