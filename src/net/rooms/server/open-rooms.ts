import type { Outcome } from '../../../match/events.js';
import { RoomError, type Join } from '../protocol.js';
import type { Store } from '../stores/store.js';
import type { Admission } from './admission.js';
import type { RoomContext } from './history.js';
import { isFree, type Creation } from './ledger.js';
import type { Limits } from './limits.js';
import { pairedTerms, Pairing } from './pairing.js';
import type { Referees } from './referees.js';
import { Results, type RoomResult } from './results.js';
import { Room, type Client } from './room.js';

const SWEEP_MS = 10_000;

/** What anyone may know of a room. */
export interface RoomSummary {
  /** A built-in or added game's id, or `gdl`. */
  game: string;
  seats: { role: string; name?: string; program?: string; taken: boolean }[];
  outcome: Outcome | null;
}

/** The rooms that one server has open, and what they share. */
export class OpenRooms implements RoomContext {
  readonly results?: Results;
  readonly #rooms = new Map<string, Room>();
  readonly #pairing: Pairing;
  readonly #sweeper: NodeJS.Timeout;
  #closed?: RoomError;

  constructor(
    readonly store: Store,
    readonly referees: Referees,
    readonly limits: Limits,
    readonly warn: (message: string) => void,
    onResult?: (result: RoomResult) => unknown,
  ) {
    const resultIn = (name: string) =>
      this.#find(name).visit((it) => (it.ledger ? it.result() : null));
    this.results = onResult && new Results(store, onResult, async (name) => resultIn(name), warn);
    this.results?.start();
    this.#pairing = new Pairing(store);
    const idleMs = limits.idleSeconds * 1000;
    this.#sweeper = setInterval(() => this.#closeIdle(idleMs), Math.min(idleMs / 2, SWEEP_MS));
  }

  get size(): number {
    return this.#rooms.size;
  }

  async enter(name: string, guest: Client, join: Join, admission: Admission): Promise<Room> {
    const room = this.#find(name);
    await room.join(guest, join, admission);
    return room;
  }

  async pair(pool: string, guest: Client, join: Join, admission: Admission): Promise<Room> {
    if (!join.terms || join.watch)
      throw new Error('To be paired, say which game you want to play.');
    const terms = pairedTerms(join.terms);
    const names = join.names?.length === 1 ? join.names : undefined;
    const asked = [
      { ...join, terms, names },
      { ...admission, role: undefined },
    ] as const;
    let room!: Room;
    await this.#pairing.place(pool, terms, (name) =>
      (room = this.#find(name)).join(guest, ...asked, true),
    );
    return room;
  }

  /** False if there is a room of that name already. */
  async create(name: string, creation: Creation): Promise<boolean> {
    return this.#find(name).visit((history) =>
      history.record((ledger) => (ledger ? undefined : creation)),
    );
  }

  async summary(name: string): Promise<RoomSummary | undefined> {
    return this.#find(name).visit(({ ledger }) => {
      if (!ledger || ledger.hasLapsed) return undefined;
      const { game } = ledger.terms;
      return {
        game: 'id' in game ? game.id : 'gdl',
        seats: ledger.seats.map((it) => ({
          role: it.role,
          name: it.name,
          program: it.program,
          taken: !isFree(it),
        })),
        outcome: ledger.standing.outcome ?? null,
      };
    });
  }

  async close(reason: RoomError): Promise<void> {
    this.#closed = reason;
    clearInterval(this.#sweeper);
    await Promise.all([...this.#rooms.values()].map((room) => room.close(reason)));
    this.results?.close();
  }

  #find(name: string): Room {
    const rooms = this.#rooms;
    if (this.#closed) throw this.#closed;
    if (!rooms.has(name)) {
      if (rooms.size >= this.limits.rooms)
        throw new RoomError('busy', `The server has its ${this.limits.rooms} rooms open.`);
      rooms.set(name, new Room(name, this, () => rooms.delete(name)));
    }
    return rooms.get(name)!;
  }

  #closeIdle(idleMs: number): void {
    const why = 'Nothing has happened in the room for a long time. Join it anew.';
    for (const room of this.#rooms.values()) {
      const isIdle = Date.now() - room.lastChange > idleMs && !room.hasClockRunning;
      if (isIdle) void room.close(new RoomError('refused', why));
    }
  }
}
