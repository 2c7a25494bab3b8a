import { GAME_IDS } from '../../../games/registry.js';
import type { Analyst } from '../../../search/analyst.js';
import type { Terms } from '../../../net/rooms/protocol.js';
import { RoomTable, type JoinOptions } from '../../../net/rooms/room-table.js';
import { readNames, type BoardElement, type PlayersSetting } from '../../contracts/attributes.js';
import type { LoadedMatch } from '../../session/loaded-match.js';
import { loadRules, MatchHost, type RoomRules, type Rules } from '../../session/match-host.js';
import { namedRules } from '../named-rules.js';
import { namesAGame, ownPlayer, roomUrl, termsOf } from './terms.js';
import { claimTicket, dropTicket, keepTicket, type Ticket } from './tickets.js';

/** The room that each element was in last. */
const visits = new WeakMap<BoardElement, RoomHost>();

/** A match on a room's server. The rules here are only for hints and for a host's own player. */
export class RoomHost extends MatchHost implements RoomRules {
  declare readonly table: RoomTable;
  override readonly room = this;
  #release?: () => void;

  constructor(
    private readonly element: BoardElement,
    table: RoomTable,
    rules: Rules,
    readonly ticket: Ticket,
    release: () => void,
  ) {
    super(table, rules);
    this.#release = release;
    table.watchStatus(() => element.requestUpdate());
  }

  override get advises(): boolean {
    const { welcome, now } = this.table;
    return (welcome.terms.hints || now.outcome !== undefined) && this.#hasRules;
  }

  get #hasRules(): boolean {
    return !('id' in this.rules) || GAME_IDS.includes(this.rules.id);
  }

  seat(players: PlayersSetting | undefined): PlayersSetting {
    const { now, roles } = this.table;
    return now.roles.map((role, seat) =>
      roles.includes(role) ? ownPlayer(players, seat) : 'remote',
    );
  }

  mayUndo(): boolean {
    const { now, status, connected } = this.table;
    return connected && !now.outcome && !status.undo?.waitingFor.length;
  }

  names(): readonly string[] {
    return this.table.status.seats.map(({ name }) => name ?? '');
  }

  override async analyst(): Promise<Analyst> {
    if (!this.advises) throw new Error('Hints are off in this room.');
    return super.analyst();
  }

  override close(): void {
    super.close();
    this.table.close();
    this.#release?.();
    this.#release = undefined;
  }

  override async reopen(): Promise<MatchHost> {
    return (await openRoom(this.element, new AbortController().signal)).host;
  }

  /** A rematch is a room of its own, which the first to ask for it creates. */
  async rematch(signal: AbortSignal): Promise<LoadedMatch> {
    const { welcome, now, roles } = this.table;
    if (!now.outcome) throw new Error('A new match in a room must wait for the end of this one.');
    const players = welcome.terms.players.map((word, seat) =>
      roles.includes(now.roles[seat]) ? 'human' : word === 'human' ? 'remote' : word,
    );
    const terms = { ...welcome.terms, players };
    const watch = roles.length === 0;
    return openRoom(this.element, signal, {
      round: this.ticket.round + 1,
      terms,
      watch,
      names: this.names(),
    });
  }
}

interface Rematch extends JoinOptions {
  round: number;
  terms: Terms;
}

/** Joins the element's room, and creates it if need be. */
export async function openRoom(
  element: BoardElement,
  signal: AbortSignal,
  rematch?: Rematch,
): Promise<LoadedMatch> {
  const url = roomUrl(element);
  const named = namesAGame(element) ? await namedRules(element, signal) : undefined;
  const terms = named && (await termsOf(element, named));
  const names = readNames(element);
  const mark = `${element.id} ${typeof element.players === 'string' ? element.players : ''}`;

  const last = visits.get(element);
  if (last?.ticket.room === url.href) last.close();
  const { ticket, release } = await claimTicket(url.href, mark, last?.ticket);
  let table: RoomTable | undefined;
  try {
    ticket.round = rematch?.round ?? ticket.round;
    if (ticket.round > 1) url.pathname = url.pathname.replace(/\/?$/, `~${ticket.round}`);
    // Before the server hears of the token, in case its answer never comes.
    keepTicket(ticket);
    const { token, pledge } = ticket;
    const watch = element.readonly;
    table = await RoomTable.join(url.href, {
      token,
      pledge,
      terms,
      names,
      watch,
      signal,
      ...rematch,
    });
    ticket.pledge = table.pledge;
    if (table.roles.length > 0) keepTicket(ticket);
    else dropTicket(ticket);

    const rules = await rulesFor(table, named);
    if ('module' in rules || 'own' in rules) table.adoptRules(await loadRules(rules));
    const host = new RoomHost(element, table, rules, ticket, release);
    visits.set(element, host);
    return { host, origin: table.welcome.created ? 'new' : 'saved' };
  } catch (error) {
    // A rematch that has expired must not hide the room's name for ever.
    if ((error as { reason?: string }).reason === 'absent') dropTicket(ticket);
    table?.close();
    release();
    throw error;
  }
}

/** Only the element's own attributes can bring in code; a server never does. */
async function rulesFor({ now }: RoomTable, named?: Rules): Promise<Rules> {
  const { id, gdl } = now.info;
  if (gdl !== undefined) return { gdl };
  const brought = named && ('module' in named || 'own' in named);
  return brought && (await loadRules(named)).id === id ? named : { id };
}
