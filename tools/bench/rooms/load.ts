import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { loadGame, Match, type Game } from '../../../src/engine.js';
import { freshSeed } from '../../../src/match/seed.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import type { Served } from './processes.js';

const GAMES = ['reversi', 'checkers', 'gomoku', 'four-in-a-row', 'addtraction'];
const WARM_UP_SECONDS = 3;

export interface Script {
  id: string;
  moves: { seat: number; role: string; action: string }[];
}

/** A random game of at least that many moves, worked out beforehand to keep the clients light. */
export function scriptFor(game: Game, length: number, seed: number): Script {
  const random = seededRandom(seed);
  for (;;) {
    const match = new Match(game);
    const moves: Script['moves'] = [];
    while (!match.outcome && moves.length < length) {
      const [role] = match.toAct;
      const action = pick(match.legal(role), random);
      match.act(role, action);
      moves.push({ seat: game.roles.indexOf(role), role, action });
    }
    if (moves.length === length) return { id: game.id, moves };
  }
}

/** A socket that asks one thing at a time. An echo counts as an answer. */
async function connect(url: string) {
  const socket = new WebSocket(url);
  let answered: (text: string) => void = () => {};
  socket.on('message', (data) => {
    const text = String(data);
    if (!text.startsWith('{"type":"update"')) answered(text);
  });
  await once(socket, 'open');
  async function ask(message: object): Promise<void> {
    socket.send(JSON.stringify(message));
    const text = await new Promise<string>((resolve) => (answered = resolve));
    if (/^\{"type":"(refusal|error)"/.test(text)) throw new Error(text);
  }
  return { ask, close: () => socket.terminate() };
}

/** Two clients and a clock in each room, and a move a second in each. */
export async function measureLoad(server: Served, rooms: number, seconds: number) {
  const games = await Promise.all(GAMES.map((id) => loadGame(id)));
  const scripts = Array.from({ length: 50 }, (_, seed) =>
    scriptFor(games[seed % games.length], WARM_UP_SECONDS + seconds, seed),
  );
  async function open(room: number) {
    const seats = [];
    for (let seat = 0; seat < 2; seat++) {
      const client = await connect(`${server.url}/rooms/${room}`);
      const terms = { game: { id: scripts[room % scripts.length].id }, clock: '5+3' };
      await client.ask({ type: 'join', token: freshSeed(), terms });
      await client.ask({ type: 'entropy', id: 'entropy', entropy: freshSeed() });
      seats.push(client);
    }
    return seats;
  }
  const clients: Awaited<ReturnType<typeof open>>[] = [];
  while (clients.length < rooms) {
    const count = Math.min(20, rooms - clients.length);
    clients.push(
      ...(await Promise.all(Array.from({ length: count }, (_, at) => open(clients.length + at)))),
    );
  }

  const began = performance.now();
  const waits: number[] = [];
  await Promise.all(
    clients.map(async (seats, room) => {
      for (const [step, { seat, role, action }] of scripts[room % scripts.length].moves.entries()) {
        // From when the move was due, so that a slow answer cannot hide the next one's wait.
        const due = began + 1000 * (step + room / rooms);
        await sleep(Math.max(due - performance.now(), 0));
        const asked = Math.min(due, performance.now());
        await seats[seat].ask({ type: 'act', id: String(step), role, action });
        if (step >= WARM_UP_SECONDS) waits.push(performance.now() - asked);
      }
    }),
  );
  const megabytes = peakMegabytes(server.pid);
  for (const client of clients.flat()) client.close();
  waits.sort((a, b) => a - b);
  const share = (part: number) => waits[Math.floor(part * (waits.length - 1))];
  return { count: waits.length, median: share(0.5), p99: share(0.99), megabytes };
}

function peakMegabytes(pid: number): number {
  if (process.platform !== 'linux') return NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}
