// The club's whole server. A real one would keep its members in a database.
import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { startRoomServer, type RoomResult } from '../../src/node.js';

/** By ticket, which is a secret that the member's browser makes up. */
const members = new Map<string, { user: string; name: string; rating: number; played: number }>();
const counted = new Set<string>();

function rate({ id, seats, outcome, assisted }: RoomResult): void {
  const [one, other] = seats.map(({ user }) =>
    [...members.values()].find((it) => it.user === user),
  );
  if (!one || !other || assisted || counted.has(id)) return;
  counted.add(id);
  const score = outcome.winners.length === 0 ? 0.5 : Number(outcome.winners[0] === seats[0].role);
  const gain = Math.round(32 * (score - 1 / (1 + 10 ** ((other.rating - one.rating) / 400))));
  Object.assign(one, { rating: one.rating + gain, played: one.played + 1 });
  Object.assign(other, { rating: other.rating - gain, played: other.played + 1 });
}

/** `POST /club/members?ticket=…&name=…` signs up. Every answer is the ladder. */
export function openClub(server: Server, data: string) {
  server.on('request', ({ url, method }, response) => {
    const { ticket, name } = Object.fromEntries(new URL(url!, 'http://club').searchParams);
    if (method === 'POST' && ticket && name) {
      const member = members.get(ticket) ?? { user: randomUUID(), rating: 1500, played: 0 };
      members.set(ticket, Object.assign(member, { name: name.slice(0, 30) }));
    }
    const ladder = [...members.values()].sort((a, b) => b.rating - a.rating);
    response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(ladder));
  });
  const authorize = ({ ticket = '' }) => members.get(ticket) ?? false;
  return startRoomServer({ server, path: '/club', data, authorize, onResult: rate });
}
