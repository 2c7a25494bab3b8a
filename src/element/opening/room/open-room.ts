import { GAME_IDS } from '../../../games/registry.js';
import type { Analyst } from '../../../search/analyst.js';
import { RoomTable } from '../../../net/rooms/room-table.js';
import { readNames, type BoardElement, type PlayersSetting } from '../../contracts/attributes.js';
import type { LoadedMatch } from '../../session/loaded-match.js';
import { MatchHost, type RoomRules, type Rules } from '../../session/match-host.js';
import { lendRules } from '../lend-rules.js';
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

  get allowsUndo(): boolean {
    return this.table.welcome.terms.undo !== false;
  }

  mayRematch(onOtherTerms = false): boolean {
    const { now, welcome, roles, status } = this.table;
    if (onOtherTerms && status.rematch) return false;
    return Boolean(now.outcome && welcome.terms.rematch !== false && (roles[0] ?? status.rematch));
  }

  isFull(): boolean {
    return this.table.status.seats.every(({ taken }) => taken);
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

  /** A rematch is a room of its own, with the seats kept for those who had them. */
  async rematch(signal: AbortSignal, swapped?: boolean): Promise<LoadedMatch> {
    if (!this.table.now.outcome)
      throw new Error('A new match in a room must wait for the end of this one.');
    const loaded = await openRoom(this.element, signal, await this.table.rematch(swapped));
    return loaded.host.table.now.canUndo() ? loaded : { ...loaded, origin: 'new' };
  }
}

/** Joins the element's room, or the one that it has led to, and creates it if need be. */
export async function openRoom(
  element: BoardElement,
  signal: AbortSignal,
  next?: string,
): Promise<LoadedMatch> {
  const first = roomUrl(element);
  const isPool = /\/pair\/[^/]+\/?$/.test(first.pathname);
  const named = isPool || namesAGame(element) ? await namedRules(element, signal) : undefined;
  const terms = named && (await termsOf(element, named));
  const mark = `${element.id} ${typeof element.players === 'string' ? element.players : ''}`;

  const last = visits.get(element);
  if (last?.ticket.room === first.href) last.close();
  const { ticket, release } = await claimTicket(first.href, mark, last?.ticket);
  // Before the server hears of the token, in case its answer never comes.
  keepTicket(ticket);
  const join = (url: string) =>
    RoomTable.join(url, {
      token: ticket.token,
      pledge: ticket.pledge,
      // A site may hand over a fresh one at any time.
      get ticket() {
        return element.ticket || undefined;
      },
      terms: url === first.href ? terms : undefined,
      names: readNames(element),
      watch: element.readonly,
      signal,
    });

  async function joinLatest(url: string): Promise<RoomTable> {
    const joined = await join(url);
    if (!joined.rematchUrl) return joined;
    joined.close();
    return joinLatest(joined.rematchUrl);
  }

  /** A room that has expired, or a stranger's match that is over, must not hide the first URL for ever. */
  async function resume(url: string): Promise<RoomTable | undefined> {
    const joined = await joinLatest(url).catch((error) => {
      if (error?.reason !== 'absent' && error?.reason !== 'lapsed') throw error;
    });
    return joined && isPool && joined.now.outcome ? void joined.close() : (joined ?? undefined);
  }

  let table: RoomTable | undefined;
  try {
    const round = (ticket.round ?? 1) > 1 && first.href.replace(/\/?(?=\?|$)/, `~${ticket.round}`);
    const kept = ticket.at ?? round;
    if (next) table = await (isPool ? resume(next) : joinLatest(next));
    else if (kept) table = await resume(kept);
    table ??= await joinLatest(first.href);
    Object.assign(ticket, {
      pledge: table.pledge,
      round: undefined,
      at: table.url === first.href ? undefined : table.url,
    });
    if (table.roles.length > 0) keepTicket(ticket);
    else dropTicket(ticket);

    const rules = await lendRules(table, named);
    const host = new RoomHost(element, table, rules, ticket, release);
    visits.set(element, host);
    return { host, origin: table.welcome.created ? 'new' : 'saved' };
  } catch (error) {
    if ((error as { reason?: string }).reason === 'absent') dropTicket(ticket);
    table?.close();
    release();
    throw error;
  }
}
