// A ticket holds a seat's token. It is kept in localStorage, so that a seat outlives its tab, and
// it is locked while in use, so that a second tab or element gets a seat of its own.
import { freshSeed } from '../../../match/seed.js';
import type { Pledge } from '../../../net/rooms/fair-dice.js';
import { lockSeat } from './seat-lock.js';

const PREFIX = 'board-game-ticket ';
const KEEP_MS = 60 * 86_400_000;

export interface Ticket {
  token: string;
  room: string;
  /** Tells apart the elements of one page. */
  mark: string;
  /** Where `room` has led, by a pairing or a rematch. */
  at?: string;
  /** In place of that, in a ticket that an earlier release stored: 2 for the first rematch. */
  round?: number;
  used: number;
  pledge?: Pledge;
}

/** For where storage is blocked. */
const remembered = new Map<string, Ticket>();
const inUse = new Set<string>();

function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function keepTicket(ticket: Ticket): void {
  remembered.set(ticket.token, ticket);
  const text = JSON.stringify({ ...ticket, used: Date.now() });
  quietly(() => localStorage.setItem(PREFIX + ticket.token, text));
  quietly(() => sessionStorage.setItem(PREFIX + ticket.token, text));
}

export function dropTicket({ token }: Ticket): void {
  remembered.delete(token);
  quietly(() => localStorage.removeItem(PREFIX + token));
  quietly(() => sessionStorage.removeItem(PREFIX + token));
}

function ticketsIn(storage: () => Storage): Ticket[] {
  const keys = quietly(() => Object.keys(storage()).filter((key) => key.startsWith(PREFIX))) ?? [];
  return keys.flatMap((key) => quietly(() => JSON.parse(storage().getItem(key)!) as Ticket) ?? []);
}

/** Gives the function that frees it again, or nothing if someone else has it. */
async function lock({ token }: Ticket, ofThisTab: boolean): Promise<(() => void) | undefined> {
  if (inUse.has(token)) return undefined;
  inUse.add(token);
  const release = await lockSeat(PREFIX + token, ofThisTab);
  if (release) return () => (inUse.delete(token), release());
  inUse.delete(token);
}

/** The ticket that was last this element's, or another free one for the room, or a new one. */
export async function claimTicket(room: string, mark: string, last?: Ticket) {
  const stored = ticketsIn(() => localStorage);
  for (const ticket of stored) if (Date.now() - ticket.used > KEEP_MS) dropTicket(ticket);
  const own = [...remembered.values(), ...ticketsIn(() => sessionStorage)];
  const isOwn = ({ token }: Ticket) => own.some((ticket) => ticket.token === token);
  const rank = (ticket: Ticket) =>
    4 * Number(ticket.token === last?.token) +
    2 * Number(isOwn(ticket)) +
    Number(ticket.mark === mark);
  const known = new Map([...own, ...stored].map((ticket) => [ticket.token, ticket]));
  const candidates = [...known.values()].filter((ticket) => ticket.room === room);
  for (const ticket of candidates.sort((a, b) => rank(b) - rank(a) || b.used - a.used)) {
    const release = await lock(ticket, isOwn(ticket));
    if (release) return { ticket, release };
  }
  const ticket: Ticket = { token: freshSeed(), room, mark, used: Date.now() };
  return { ticket, release: (await lock(ticket, true)) ?? (() => {}) };
}
