import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../match/errors.js';
import { sha256 } from '../../../match/sha256.js';
import { RoomError } from '../protocol.js';
import type { Join, Request, RoomStatus, ServerMessage } from '../protocol.js';
import { Absences } from './absences.js';
import type { Admission } from './admission.js';
import { Attendance } from './attendance.js';
import { asRoomError } from './errors.js';
import { History, type RoomContext } from './history.js';
import { isFree, type Entry, type Ledger } from './ledger.js';
import type { Standing } from './referee.js';
import { RoomClock } from './room-clock.js';
import { rematchName } from './room-names.js';
import { creationBy, rematchOf, seatFor } from './seating.js';

/** How long a stranger waits to hear that whoever is to be paired with them is still there. */
const PRESENCE = { tries: 30, gapMs: 50 };

const lapse = () => new RoomError('lapsed', 'The pairing lapsed.');

/** One connection, as a room sees it. */
export interface Client {
  readonly isOpen: boolean;
  send(message: ServerMessage): void;
  sendText(text: string): void;
  dismiss(reason: RoomError): void;
}

/**
 * A room with someone connected, or with a clock running. Its tasks run one at a time, and clients
 * are told only between them, so nobody hears of an entry that has not been stored.
 */
export class Room {
  lastChange = Date.now();

  private readonly history: History;
  /** Those who have been welcomed, each with its holder. */
  private readonly guests = new Map<Client, string>();
  private readonly thinking = new Set<string>();
  private readonly absences: Absences;
  private clock?: RoomClock;
  private attendance?: Attendance;
  private unsubscribe?: () => void;
  private queue: Promise<unknown>;
  private tasks = 0;
  private closed?: RoomError;
  private told?: { standing: Standing; status: string };

  constructor(
    private readonly name: string,
    private readonly context: RoomContext,
    private readonly onClose: () => void,
  ) {
    this.history = new History(name, context);
    this.absences = new Absences(context.limits.claimSeconds * 1000, () => this.later());
    this.queue = this.share().catch((cause) =>
      this.shut(new RoomError('busy', 'The server cannot reach its store.', { cause })),
    );
  }

  /** With `pairs`, it says no unless the guest gets a seat beside someone who is still there. */
  join(guest: Client, join: Join, admission: Admission, pairs = false): Promise<boolean> {
    return this.enqueue(() => this.welcome(guest, join, admission, pairs));
  }

  request(guest: Client, request: Request): void {
    const { id } = request;
    const grant = async () => {
      await this.history.record((ledger) => this.entryFor(ledger!, guest, request));
      if (request.type === 'rematch') await this.createRematch();
    };
    this.enqueue(grant).then(
      () => guest.send({ type: 'ack', id }),
      (error) => guest.send({ type: 'refusal', id, message: messageOf(error) }),
    );
  }

  leave(guest: Client): void {
    this.later(async () => {
      const holder = this.guests.get(guest);
      this.guests.delete(guest);
      if (holder && this.history.ledger?.awaitsStranger) await this.lapseUnlessAwaited(0);
    });
  }

  /** Works on the room's history for someone who is not in it. */
  visit<Answer>(work: (history: History) => Answer | Promise<Answer>): Promise<Answer> {
    return this.enqueue(async () => (await this.history.catchUp(), work(this.history)));
  }

  /** Lets what has begun finish, stores the time that has run, and sends everyone away. */
  close(reason: RoomError): Promise<unknown> {
    const stopClock = async () =>
      this.closed ?? this.history.record((it) => it && this.clock?.entry(it, true));
    return (this.queue = this.queue
      .then(stopClock)
      .catch(() => {})
      .then(() => this.shut(reason)));
  }

  get hasClockRunning(): boolean {
    return this.clock?.isRunning ?? false;
  }

  /** A `RoomError` leaves the ledger in doubt, so the room closes, to be read anew from the store. */
  private enqueue<Answer>(task: () => Promise<Answer>): Promise<Answer> {
    this.tasks++;
    const run = async () => {
      if (this.closed) throw this.closed;
      const [result] = await Promise.allSettled([task()]);
      try {
        if (result.status === 'rejected' && result.reason instanceof RoomError) throw result.reason;
        await this.tell();
      } catch (error) {
        this.shut(asRoomError(error));
        throw error;
      }
      if (result.status === 'rejected') throw result.reason;
      return result.value;
    };
    const done = this.queue.then(run);
    const closeIfUnused = () => {
      const isUnused = --this.tasks === 0 && this.guests.size === 0 && !this.hasClockRunning;
      if (isUnused) this.shut(new RoomError('busy', 'Closed.'));
    };
    this.queue = done.then(closeIfUnused, closeIfUnused);
    return done;
  }

  /** For work that nobody waits for. Without any, the clients are only told what has changed. */
  private later(task: () => Promise<unknown> = async () => {}): void {
    this.enqueue(task).catch(() => {});
  }

  private shut(reason: RoomError): void {
    if (this.closed) return;
    this.closed = reason;
    for (const guest of this.guests.keys()) guest.dismiss(reason);
    this.history.close();
    this.clock?.close();
    this.absences.follow([]);
    this.attendance?.close();
    this.unsubscribe?.();
    this.onClose();
  }

  private async share(): Promise<void> {
    const { name, context } = this;
    if (!context.store.subscribe) return;
    this.unsubscribe = await context.store.subscribe(name, (presence) =>
      presence ? this.attendance?.hear(presence) : this.later(() => this.history.catchUp()),
    );
    this.attendance = new Attendance(
      (presence) => context.store.publish!(name, presence),
      () => this.later(),
    );
  }

  private entryFor(ledger: Ledger, guest: Client, request: Request): Entry | undefined {
    const own = ledger.seatsOf(this.guests.get(guest));
    const by = ledger.seats.indexOf(own[0]);
    const { id } = request;
    if (by < 0) throw new Error('You have no seat in this room.');
    if (ledger.has(by, id) || (request.type === 'help' && ledger.standing.assisted))
      return undefined;
    this.clock?.count(ledger);
    if (request.type === 'act') {
      const { type, role, action, at, ms } = request;
      return { type, id, role, action, at, by, spent: this.clock?.charge(role, ms) };
    }
    if (request.type !== 'claim') return { ...request, by };
    const gone = this.statusOf(ledger).seats.find((seat) => seat.gone);
    if (gone) {
      const spent = this.clock?.charge(gone.role);
      return { type: 'forfeit', role: gone.role, reason: 'abandoned', spent, by, id };
    }
    const { claimSeconds } = this.context.limits;
    throw new Error(
      `A match can be claimed once the other side has come, and then been away for ${claimSeconds} s.`,
    );
  }

  private async createRematch(): Promise<void> {
    const { ledger } = this.history;
    if (ledger?.rematch) await this.context.create(rematchName(this.name), rematchOf(ledger));
  }

  /** Nobody is paired with a visitor who has gone. */
  private async lapseUnlessAwaited(tries: number): Promise<void> {
    const isAwaited = (ledger: Ledger) =>
      !ledger.awaitsStranger ||
      this.statusOf(ledger).seats.every(
        (it) => it.connected || !it.taken || (it.expected && ledger.creation.seated?.length),
      );
    while (this.attendance && tries-- > 0 && !isAwaited(this.history.ledger!))
      await sleep(PRESENCE.gapMs);
    await this.history.record((ledger) => (isAwaited(ledger!) ? undefined : { type: 'lapse' }));
  }

  private async welcome(guest: Client, join: Join, admission: Admission, pairs: boolean) {
    const { history, context, name } = this;
    const { terms, known } = join;
    const { holder, token, lapsed } = admission;
    if (!guest.isOpen) return true;
    await history.catchUp();
    if (lapsed && !history.ledger?.seatsOf(holder).some((seat) => seat.token === token))
      throw new Error('The ticket is refused: it has expired.');
    const created = await history.record((ledger) =>
      ledger || !terms ? undefined : { ...creationBy(admission, join), paired: pairs || undefined },
    );
    const isNewcomer = () => history.ledger!.seatsOf(holder).length === 0;
    if (history.ledger?.awaitsStranger && isNewcomer() && !created)
      await this.lapseUnlessAwaited(PRESENCE.tries);
    if (!history.ledger || history.ledger.hasLapsed) {
      const absent = new RoomError('absent', `There is no room called ${name}.`);
      if (!pairs) guest.dismiss(history.ledger ? lapse() : absent);
      return false;
    }
    const commitment = sha256(history.ledger.creation.secret);
    if (known && (known.commitment !== commitment || known.log > history.ledger.standing.log)) {
      throw new Error('The room no longer holds the match that was on screen. Join it anew.');
    }
    await history.record((ledger) =>
      ledger!.hasLapsed ? undefined : seatFor(ledger!, admission, join),
    );
    if (pairs && (isNewcomer() || history.ledger.standing.outcome)) return false;
    await this.createRematch();

    const { ledger } = history;
    const seats = ledger.seatsOf(holder);
    const alike = [...this.guests].filter(([, other]) => other === holder).length;
    if (this.guests.size >= context.limits.guestsPerRoom && (seats.length === 0 || alike > 0)) {
      throw new Error(`The room has its ${context.limits.guestsPerRoom} guests.`);
    }
    await this.tell();
    const roles = seats.map(({ role }) => role);
    const report = await ledger.referee.report(known ?? { log: 0, events: 0 }, roles);
    const { game, id } = ledger.header;
    this.guests.set(guest, holder);
    guest.send({
      type: 'welcome',
      room: name,
      game,
      ...ledger.publicStart,
      matchId: id,
      keepsId: ledger.creation.id !== undefined,
      commitment,
      roles,
      created,
      owesEntropy: seats.length > 0 && !seats[0].entropy && !ledger.standing.outcome,
      claimSeconds: context.limits.claimSeconds,
      status: this.statusOf(ledger),
      clocks: this.clock?.reading,
      ...report,
    });
    return true;
  }

  /** Sends everyone what has changed, and sets the room's clock and programs going. */
  private async tell(): Promise<void> {
    const { ledger } = this.history;
    if (!ledger || this.closed) return;
    const { standing } = ledger;
    const status = this.statusOf(ledger);
    const before = this.told;
    this.told = { standing, status: JSON.stringify(status) };
    this.followClock(ledger);
    const moved = before && before.standing !== standing;
    if (moved || (before && before.status !== this.told.status)) {
      const changed = before.status === this.told.status ? undefined : status;
      const texts = new Map<string, string>();
      for (const [guest, holder] of this.guests) {
        const seats = ledger.header.game.hasSecrets ? ledger.seatsOf(holder) : [];
        const roles = seats.map(({ role }) => role);
        const audience = JSON.stringify(roles);
        if (!texts.has(audience)) {
          const report = moved && (await ledger.referee.report(before.standing, roles));
          const update = {
            type: 'update',
            status: changed,
            clocks: this.clock?.reading,
            ...report,
          };
          texts.set(audience, JSON.stringify(update));
        }
        guest.sendText(texts.get(audience)!);
      }
    }
    if (moved) this.lastChange = Date.now();
    if (ledger.hasLapsed) for (const guest of this.guests.keys()) guest.dismiss(lapse());
    ledger.seats.forEach(({ role, program }, seat) => {
      if (program && standing.owing.includes(role)) this.think(ledger, seat);
    });
  }

  /** Only a player's return starts a clock again after an outage, and no mere look at the room. */
  private followClock(ledger: Ledger): void {
    const keepTime = () => this.later(() => this.history.record((it) => this.clock!.entry(it!)));
    const hasPlayer = () => [...this.guests.values()].some((it) => ledger.seatsOf(it).length > 0);
    if (!this.clock && ledger.standing.timeLeft && hasPlayer())
      this.clock = new RoomClock(this.context.limits.lagMs, keepTime);
    this.clock?.follow(ledger);
  }

  private statusOf(ledger: Ledger): RoomStatus {
    const held = [...this.guests.values()].map((holder) => ledger.seatsOf(holder));
    const here = {
      roles: held.flat().map(({ role }) => role),
      spectators: held.filter(({ length }) => length === 0).length,
    };
    this.attendance?.tell(here);
    const everywhere = [here, ...(this.attendance?.elsewhere ?? [])];
    const isHere = (role: string) => everywhere.some(({ roles }) => roles.includes(role));
    const { seats, standing, rematch, hasBegun } = ledger;
    const away = seats.filter(({ role, program }) => !program && !isHere(role));
    this.absences.follow(hasBegun && !standing.outcome ? away.map(({ role }) => role) : []);
    return {
      seats: seats.map((seat) => ({
        role: seat.role,
        program: seat.program,
        name: seat.name,
        taken: !isFree(seat),
        connected: !away.includes(seat),
        expected: (away.includes(seat) && !isFree(seat) && !seat.entropy) || undefined,
        gone: this.absences.isGone(seat.role) || undefined,
      })),
      spectators: everywhere.reduce((sum, { spectators }) => sum + spectators, 0),
      undo: ledger.undo,
      pairing: ledger.awaitsStranger || undefined,
      rematch: rematch && { ...rematch, room: rematchName(this.name) },
      proof: standing.outcome && ledger.proof,
    };
  }

  /** Every server with a guest in the room thinks, and the first to finish moves. */
  private think({ seats, standing, referee }: Ledger, by: number): void {
    const { role, program } = seats[by];
    const isWanted = this.guests.size > 0 || this.hasClockRunning;
    if (this.thinking.has(role) || !isWanted || this.history.isFull) return;
    this.thinking.add(role);
    const at = standing.events - 1;
    const play = async (action?: string) => {
      this.thinking.delete(role);
      await this.history.record((ledger) => {
        const { events, owing } = ledger!.standing;
        if (action === undefined || events - 1 !== at || !owing.includes(role)) return undefined;
        if (this.history.isFull) return undefined;
        return { type: 'act', role, action, at, by, spent: this.clock?.charge(role) };
      });
    };
    Promise.resolve(referee.choose(role, program!))
      .then((action) => this.enqueue(() => play(action)))
      .catch((error) => this.shut(asRoomError(error)));
  }
}
