import type { Times } from '../../../match/clock.js';
import { quote } from '../../../match/errors.js';
import { sha256 } from '../../../match/sha256.js';
import type { MatchHeader } from '../../../match/update.js';
import { builtInPlayer } from '../../../players/built-in.js';
import { seedOf } from '../fair-dice.js';
import { RoomError } from '../protocol.js';
import type { Proof, RoomCommand, RoomStatus, SettledTerms, Terms, Welcome } from '../protocol.js';
import type { Standing } from './referee.js';
import type { AnyReferee } from './referees.js';

/** Who holds a seat. `holder` and `token` are digests, so that the store has no key to one. */
export interface Occupant {
  holder?: string;
  token?: string;
  user?: string;
  name?: string;
}

export interface Creation extends Occupant {
  type: 'create';
  terms: Terms;
  secret: string;
  id?: string;
  /** The names that the creator gave, by role; or one, for their own seat. */
  names?: readonly string[];
  /** In place of the creator: by role, who sits there from the start. */
  seated?: readonly Occupant[];
  /** The seat that the site has named for the creator. The room is not made without it. */
  wanted?: string;
  /** It waits for a stranger, or for one to come to a rematch, and lapses if whoever waits goes. */
  paired?: boolean;
}

/** A command has `by`, its sender's first seat, and `id` unless it is a program's. */
type Granted = RoomCommand & { by: number; id?: string; spent?: Times };

/** One line of a room's history. */
export type Entry =
  | Creation
  | Granted
  | ({ type: 'sit'; seat: number } & Occupant)
  /** How much of this turn had gone by. */
  | { type: 'time'; spent: Times }
  | { type: 'forfeit'; role: string; reason: string; spent?: Times; by?: number; id?: string }
  | { type: 'lapse' };

export interface Seat extends Occupant {
  role: string;
  program?: string;
  entropy?: string;
}

/** A name for each role; or one name, for the seat that the client gets. */
export const nameFor = (seat: number, names: readonly string[] = []): string | undefined =>
  (names.length === 1 ? names[0] : names[seat]) || undefined;

export const isFree = ({ program, holder }: Seat): boolean => !(program ?? holder);

/** The place of a seat that the site has named. It throws unless that is free. */
export function freeSeatOf(seats: readonly Seat[], role: string): number {
  const at = seats.findIndex((seat) => seat.role === role);
  if (at >= 0 && isFree(seats[at])) return at;
  throw new Error(
    `The seat ${quote(role)} that you were given ${at < 0 ? 'does not exist' : 'is taken'}.`,
  );
}

/** What a room's entries add up to. An entry that breaks a rule throws, and changes nothing. */
export class Ledger {
  /** The number of entries. */
  length = 1;
  undo: RoomStatus['undo'];
  rematch?: { by: string; swapped: boolean };
  hasLapsed = false;
  /** It goes up whenever the clocks are charged, and `spent` has been stored of the time since. */
  turn = 0;
  spent: Times = {};
  readonly seats: Seat[];
  readonly terms: SettledTerms;

  private readonly answered = new Set<string>();

  private constructor(
    readonly referee: AnyReferee,
    readonly creation: Creation,
    readonly header: MatchHeader,
    public standing: Standing,
  ) {
    const { terms, holder, token, user, name: ownName, names = [], seated } = creation;
    const { roles } = header.game;
    const players = roles.map((_, seat) =>
      (terms.players?.[seat] ?? (seat === 0 ? 'human' : 'remote')).toLowerCase(),
    );
    this.terms = { ...terms, options: terms.options ?? {}, players, hints: !!terms.hints };
    this.seats = roles.map((role, seat) => {
      const word = players[seat];
      const name = names.length > 1 ? nameFor(seat, names) : undefined;
      if (word !== 'human' && word !== 'remote') {
        builtInPlayer(word);
        return { role, name, program: word };
      }
      if (seated || word === 'remote') return { role, name, ...seated?.[seat] };
      return { role, holder, token, user, name: ownName ?? nameFor(seat, names) };
    });
    if (creation.wanted !== undefined) freeSeatOf(this.seats, creation.wanted);
  }

  static async begin(referee: AnyReferee, creation: Creation): Promise<Ledger> {
    const { terms, secret, id = sha256(`id:${secret}`).slice(0, 32) } = creation;
    const ledger = new Ledger(referee, creation, ...(await referee.open(terms, id)));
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

  /** What every guest is told of how the match began. A position may hold secrets. */
  get publicStart(): Pick<Welcome, 'terms' | 'startState'> {
    const { terms, header } = this;
    if (!header.game.hasSecrets) return { terms, startState: header.startState };
    return { terms: { ...terms, options: { ...terms.options, position: undefined } } };
  }

  /** Every seat's holder has been here. Dice and clocks wait for that. */
  get hasBegun(): boolean {
    return this.seats.every(({ program, entropy }) => program ?? entropy);
  }

  get awaitsStranger(): boolean {
    const { paired, seated } = this.creation;
    const waits = seated?.length ? !this.hasBegun : this.seats.some(isFree);
    return Boolean(paired) && !this.hasLapsed && waits;
  }

  seatsOf(holder: string | undefined): Seat[] {
    return holder === undefined ? [] : this.seats.filter((seat) => seat.holder === holder);
  }

  has(by: number, id: string): boolean {
    return this.answered.has(`${by} ${id}`);
  }

  async enter(entry: Exclude<Entry, Creation>): Promise<void> {
    if (entry.type === 'sit') {
      const { holder, token, user, name = this.seats[entry.seat].name } = entry;
      Object.assign(this.seats[entry.seat], { holder, token, user, name });
    } else if (entry.type === 'time') this.spent = entry.spent;
    else if (entry.type === 'lapse') this.hasLapsed = true;
    else if (entry.type === 'forfeit') {
      const { role: forfeit, reason, spent } = entry;
      this.advance(await this.referee.change('apply', { forfeit, reason, spent }));
    } else {
      const sender = this.seats[entry.by];
      await this.grant(entry, sender.program ? [sender] : this.seatsOf(sender.holder));
    }
    if ('by' in entry && entry.id) this.answered.add(`${entry.by} ${entry.id}`);
    this.length++;
  }

  private async grant(command: Granted, own: Seat[]): Promise<void> {
    const roles = own.map(({ role }) => role);
    if (command.type === 'rematch') return this.askForRematch(roles[0], command.swapped);
    if (this.standing.outcome) throw new Error('The match is over.');
    switch (command.type) {
      case 'undo':
        return this.askToUndo(roles);
      case 'consent':
        return this.answerUndo(roles, command.given);
      case 'help':
        this.standing = await this.referee.change('apply', { note: 'help' });
        return;
      case 'name':
        if (own[0].user && own[0].name)
          throw new Error('Your name here is the one that the site gave.');
        for (const seat of own) seat.name = command.name || undefined;
        return;
      case 'entropy':
        if (own[0].entropy) throw new Error('This seat has given its entropy.');
        for (const seat of own) seat.entropy = command.entropy;
        return this.seedWhenAllHaveGiven();
      case 'act': {
        const { role, action, at, spent } = command;
        if (!roles.includes(role))
          throw new Error(`You play ${roles.join(' and ')}, not ${quote(role)}.`);
        if (this.awaitsStranger) throw new Error('Nobody has been paired with you yet.');
        return this.advance(await this.referee.act({ role, action, ...(spent && { spent }) }, at));
      }
    }
  }

  private advance(standing: Standing): void {
    if (standing.events !== this.standing.events) this.undo = undefined;
    this.standing = standing;
    this.spent = {};
    this.turn++;
  }

  private async seedWhenAllHaveGiven(): Promise<void> {
    if (!this.hasBegun) return;
    try {
      this.standing = await this.referee.change('startDice', seedOf(this.proof));
    } catch (cause) {
      // The entropy is already in, so this ledger cannot go on.
      throw new RoomError('refused', (cause as Error).message, { cause });
    }
  }

  private askForRematch(by: string, swapped: boolean): void {
    if (!this.standing.outcome) throw new Error('A rematch must wait for the end of this match.');
    if (this.terms.rematch === false) throw new Error('This room has no rematch.');
    this.rematch ??= { by, swapped };
  }

  private async askToUndo(roles: string[]): Promise<void> {
    if (this.terms.undo === false) throw new Error('Undo is off in this room.');
    if (this.undo?.waitingFor.length) throw new Error('A request to undo is still open.');
    const others = this.seats.filter(({ holder, role }) => holder && !roles.includes(role));
    if (others.length === 0) this.advance(await this.referee.change('undo', roles));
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
      const asking = this.seatsOf(asker.holder).map(({ role }) => role);
      this.advance(await this.referee.change('undo', asking));
    }
  }
}
