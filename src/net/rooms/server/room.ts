import { freshSeed } from '../../../match/dice.js';
import { messageOf } from '../../../match/errors.js';
import { digestOf } from '../fair-dice.js';
import { RoomError, type Join, type Request, type RoomStatus } from '../protocol.js';
import { Attendance } from './attendance.js';
import type { Guest } from './guest.js';
import { History, type House } from './history.js';
import { nameFor, type Entry, type Ledger } from './ledger.js';
import type { Standing } from './referee.js';

/** It may give a function to call once everyone has heard what it changed. */
type Task = () => Promise<(() => void) | void>;

/**
 * A room with someone connected. Its tasks run one at a time, and it speaks only between them, so
 * nobody hears of an entry that has not been stored.
 */
export class Room {
  lastChange = Date.now();

  private readonly history: History;
  /** Those who have been welcomed, each with its holder. */
  private readonly guests = new Map<Guest, string>();
  private readonly thinking = new Set<string>();
  private attendance?: Attendance;
  private unsubscribe?: () => void;
  private queue: Promise<void>;
  private tasks = 0;
  private closed?: RoomError;
  private told?: { standing: Standing; status: string };

  constructor(
    private readonly name: string,
    private readonly house: House,
    private readonly onClose: () => void,
  ) {
    this.history = new History(name, house);
    this.queue = this.share().catch((cause) =>
      this.shut(new RoomError('busy', 'The server cannot reach its store.', { cause })),
    );
  }

  join(guest: Guest, join: Join): void {
    this.enqueue(
      () => this.welcome(guest, join),
      (error) =>
        guest.dismiss(
          error instanceof RoomError ? error : new RoomError('refused', messageOf(error)),
        ),
    );
  }

  request(guest: Guest, request: Request): void {
    const { id } = request;
    const grant = async () => {
      await this.history.record((ledger) => {
        const holder = this.guests.get(guest);
        const by = ledger!.seats.indexOf(ledger!.seatsOf(holder)[0]);
        if (by < 0) throw new Error('You have no seat in this room.');
        return ledger!.has(by, id) ? undefined : { ...request, by };
      });
      return () => guest.send({ type: 'ack', id });
    };
    this.enqueue(grant, (error) => guest.send({ type: 'refusal', id, message: messageOf(error) }));
  }

  leave(guest: Guest): void {
    this.enqueue(async () => void this.guests.delete(guest));
  }

  /** Lets what has begun finish, then sends everyone away. */
  close(reason: RoomError): Promise<void> {
    return (this.queue = this.queue.then(() => this.shut(reason)));
  }

  /** A `RoomError` leaves the ledger in doubt, so the room closes, to be read anew from the store. */
  private enqueue(task: Task, fail?: (error: unknown) => void): void {
    this.tasks++;
    const run = async () => {
      if (this.closed) throw this.closed;
      const answer = await task().catch((error) => {
        if (error instanceof RoomError) throw error;
        fail?.(error);
      });
      await this.tell();
      answer?.();
    };
    this.queue = this.queue
      .then(run)
      .catch((error) => {
        this.shut(error instanceof RoomError ? error : new RoomError('refused', messageOf(error)));
        fail?.(error);
      })
      .then(() => {
        if (--this.tasks === 0 && this.guests.size === 0)
          this.shut(new RoomError('busy', 'Closed.'));
      });
  }

  private shut(reason: RoomError): void {
    if (this.closed) return;
    this.closed = reason;
    for (const guest of this.guests.keys()) guest.dismiss(reason);
    this.history.close();
    this.attendance?.close();
    this.unsubscribe?.();
    this.onClose();
  }

  private async share(): Promise<void> {
    const { name, house } = this;
    if (!house.store.subscribe) return;
    this.unsubscribe = await house.store.subscribe(name, (presence) =>
      presence ? this.attendance?.hear(presence) : this.enqueue(() => this.history.catchUp()),
    );
    this.attendance = new Attendance(
      (presence) => house.store.publish!(name, presence),
      () => this.enqueue(async () => {}),
    );
  }

  private async welcome(guest: Guest, join: Join): Promise<void> {
    const { history, house, name } = this;
    const { terms, names, known } = join;
    const holder = digestOf(join.token);
    await history.catchUp();
    const created = await history.record((ledger) =>
      ledger || !terms ? undefined : { type: 'create', terms, secret: freshSeed(), holder, names },
    );
    if (!history.ledger) {
      return guest.dismiss(new RoomError('absent', `There is no room called ${name}.`));
    }
    const commitment = digestOf(history.ledger.creation.secret);
    if (known && (known.commitment !== commitment || known.log > history.ledger.standing.log)) {
      throw new Error('The room no longer holds the match that was on screen. Join it anew.');
    }
    await history.record((ledger) => seatFor(ledger!, holder, join));

    const { referee, header, terms: settled } = history.ledger;
    const seats = history.ledger.seatsOf(holder);
    const alike = [...this.guests].filter(([, other]) => other === holder).length;
    if (this.guests.size >= house.limits.guestsPerRoom && (seats.length === 0 || alike > 0)) {
      throw new Error(`The room has its ${house.limits.guestsPerRoom} guests.`);
    }
    await this.tell();
    const report = await referee.report(known ?? { log: 0, events: 0 });
    this.guests.set(guest, holder);
    guest.send({
      type: 'welcome',
      game: header.game,
      startState: header.startState,
      terms: settled,
      commitment,
      roles: seats.map(({ role }) => role),
      created,
      owesEntropy: seats.length > 0 && !seats[0].entropy && !history.ledger.standing.over,
      status: this.statusOf(history.ledger),
      ...report,
    });
  }

  /** Sends everyone what has changed, and sets the room's programs thinking. */
  private async tell(): Promise<void> {
    const { ledger } = this.history;
    if (!ledger) return;
    const { standing } = ledger;
    const status = this.statusOf(ledger);
    const before = this.told;
    this.told = { standing, status: JSON.stringify(status) };
    const moved = before && before.standing !== standing;
    if (moved || (before && before.status !== this.told.status)) {
      const text = JSON.stringify({
        type: 'update',
        ...(moved && (await ledger.referee.report(before.standing))),
        ...(before.status !== this.told.status && { status }),
      });
      for (const guest of this.guests.keys()) guest.sendText(text);
    }
    if (moved) this.lastChange = Date.now();
    ledger.seats.forEach(({ role, program }, seat) => {
      if (program && standing.toAct.includes(role)) this.think(ledger, seat);
    });
  }

  private statusOf(ledger: Ledger): RoomStatus {
    const held = [...this.guests.values()].map((holder) => ledger.seatsOf(holder));
    const here = {
      roles: held.flat().map(({ role }) => role),
      spectators: held.filter(({ length }) => length === 0).length,
    };
    this.attendance?.tell(here);
    const everywhere = [here, ...(this.attendance?.elsewhere ?? [])];
    return {
      seats: ledger.seats.map(({ role, program, name, holder }) => ({
        role,
        program,
        name,
        taken: Boolean(program ?? holder),
        connected: Boolean(program) || everywhere.some(({ roles }) => roles.includes(role)),
      })),
      spectators: everywhere.reduce((sum, { spectators }) => sum + spectators, 0),
      undo: ledger.undo,
      proof: ledger.standing.over ? ledger.proof : undefined,
    };
  }

  /** Every server with a guest in the room thinks, and the first to finish moves. */
  private think({ seats, standing, referee }: Ledger, by: number): void {
    const { role, program } = seats[by];
    if (this.thinking.has(role) || this.guests.size === 0) return;
    this.thinking.add(role);
    const at = standing.events - 1;
    const play = async (action?: string) => {
      this.thinking.delete(role);
      await this.history.record((ledger) => {
        const { events, toAct } = ledger!.standing;
        const wanted = action !== undefined && events - 1 === at && toAct.includes(role);
        return wanted ? { type: 'act', role, action, at, by } : undefined;
      });
    };
    const stop = (error: unknown) => this.shut(new RoomError('refused', messageOf(error)));
    Promise.resolve(referee.choose(role, program!)).then(
      (action) => this.enqueue(() => play(action), stop),
      (error) => this.enqueue(() => Promise.reject(error), stop),
    );
  }
}

/** A newcomer gets a free seat: one that its own terms give to a person, or else the first. */
function seatFor(ledger: Ledger, holder: string, { watch, terms, names }: Join): Entry | undefined {
  if (watch || ledger.standing.over || ledger.seatsOf(holder).length > 0) return undefined;
  const free = ledger.seats.flatMap((seat, at) => ((seat.program ?? seat.holder) ? [] : at));
  const seat = free.find((at) => terms?.players?.[at] === 'human') ?? free[0];
  return seat === undefined ? undefined : { type: 'sit', seat, holder, name: nameFor(seat, names) };
}
