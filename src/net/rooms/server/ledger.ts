import { quote } from '../../../match/errors.js';
import type { MatchHeader } from '../../../match/update.js';
import { builtInPlayer } from '../../../players/built-in.js';
import { seedOf } from '../fair-dice.js';
import {
  RoomError,
  type Proof,
  type RoomStatus,
  type Terms,
  type RoomCommand,
} from '../protocol.js';
import type { Standing } from './referee.js';
import type { AnyReferee } from './referees.js';

/** `holder` is the SHA-256 of a token, so that the store holds no key to a seat. */
export interface Creation {
  type: 'create';
  terms: Terms;
  secret: string;
  holder: string;
  names?: readonly string[];
}

/** One line of a room's history. A command has `by`, its sender's first seat, and `id` unless a program's. */
export type Entry =
  | Creation
  | { type: 'sit'; seat: number; holder: string; name?: string }
  | (RoomCommand & { by: number; id?: string });

export interface Seat {
  role: string;
  program?: string;
  holder?: string;
  name?: string;
  entropy?: string;
}

/** A name for each role; or one name, for the seat that the client gets. */
export const nameFor = (seat: number, names: readonly string[] = []): string | undefined =>
  (names.length === 1 ? names[0] : names[seat]) || undefined;

/** What a room's entries add up to. An entry that breaks a rule throws, and changes nothing. */
export class Ledger {
  /** The number of entries. */
  length = 1;
  undo: RoomStatus['undo'];
  readonly seats: Seat[];
  readonly terms: Required<Terms>;

  private readonly answered = new Set<string>();

  private constructor(
    readonly referee: AnyReferee,
    readonly creation: Creation,
    readonly header: MatchHeader,
    public standing: Standing,
  ) {
    const { terms, holder, names = [] } = creation;
    const { game } = header;
    const players = game.roles.map((_, seat) =>
      (terms.players?.[seat] ?? (seat === 0 ? 'human' : 'remote')).toLowerCase(),
    );
    this.terms = { game: terms.game, options: terms.options ?? {}, players, hints: !!terms.hints };
    this.seats = game.roles.map((role, seat) => {
      const word = players[seat];
      if (word === 'human') return { role, holder, name: nameFor(seat, names) };
      const name = names.length > 1 ? nameFor(seat, names) : undefined;
      if (word === 'remote') return { role, name };
      builtInPlayer(word);
      return { role, name, program: word };
    });
  }

  static async begin(referee: AnyReferee, creation: Creation): Promise<Ledger> {
    const ledger = new Ledger(
      referee,
      creation,
      ...(await referee.open(creation.terms.options ?? {})),
    );
    await ledger.seedWhenAllHaveGiven();
    return ledger;
  }

  /** It is to be kept back until the match is over. */
  get proof(): Proof {
    return {
      secret: this.creation.secret,
      entropy: this.seats.map(({ entropy }) => entropy ?? ''),
    };
  }

  seatsOf(holder: string | undefined): Seat[] {
    return holder === undefined ? [] : this.seats.filter((seat) => seat.holder === holder);
  }

  has(by: number, id: string): boolean {
    return this.answered.has(`${by} ${id}`);
  }

  async enter(entry: Exclude<Entry, Creation>): Promise<void> {
    if (entry.type === 'sit') {
      const seat = this.seats[entry.seat];
      Object.assign(seat, { holder: entry.holder, name: entry.name ?? seat.name });
    } else {
      const sender = this.seats[entry.by];
      await this.grant(entry, sender.program ? [sender] : this.seatsOf(sender.holder));
      if (entry.id) this.answered.add(`${entry.by} ${entry.id}`);
    }
    this.length++;
  }

  private async grant(command: RoomCommand, own: Seat[]): Promise<void> {
    const roles = own.map(({ role }) => role);
    if (this.standing.over) throw new Error('The match is over.');
    if (command.type === 'undo') return this.askToUndo(roles);
    if (command.type === 'consent') return this.answerUndo(roles, command.given);
    if (command.type === 'entropy') {
      if (own[0].entropy) throw new Error('This seat has given its entropy.');
      for (const seat of own) seat.entropy = command.entropy;
      return this.seedWhenAllHaveGiven();
    }
    if (!roles.includes(command.role)) {
      throw new Error(`You play ${roles.join(' and ')}, not ${quote(command.role)}.`);
    }
    const { events } = this.standing;
    this.standing = await this.referee.act(command.role, command.action, command.at);
    if (this.standing.events !== events) this.undo = undefined;
  }

  private async seedWhenAllHaveGiven(): Promise<void> {
    if (!this.seats.every(({ program, entropy }) => program ?? entropy)) return;
    try {
      this.standing = await this.referee.change('startDice', seedOf(this.proof));
    } catch (cause) {
      // The entropy is already in, so this ledger cannot go on.
      throw new RoomError('refused', (cause as Error).message, { cause });
    }
  }

  private async askToUndo(roles: string[]): Promise<void> {
    if (this.undo?.waitingFor.length) throw new Error('A request to undo is still open.');
    const others = this.seats.filter(({ holder, role }) => holder && !roles.includes(role));
    if (others.length === 0) this.standing = await this.referee.change('undo', roles);
    else if (!(await this.referee.canUndo(roles))) throw new Error('There is nothing to undo.');
    else this.undo = { by: roles[0], waitingFor: others.map(({ role }) => role) };
  }

  private async answerUndo(roles: string[], given: boolean): Promise<void> {
    const { undo } = this;
    if (!undo?.waitingFor.includes(roles[0]))
      throw new Error('Nobody is waiting for your consent.');
    const waitingFor = undo.waitingFor.filter((role) => !roles.includes(role));
    if (!given) this.undo = { by: undo.by, waitingFor: [], refusedBy: roles[0] };
    else if (waitingFor.length > 0) this.undo = { by: undo.by, waitingFor };
    else {
      const asker = this.seats.find(({ role }) => role === undo.by)!;
      this.standing = await this.referee.change(
        'undo',
        this.seatsOf(asker.holder).map(({ role }) => role),
      );
      this.undo = undefined;
    }
  }
}
