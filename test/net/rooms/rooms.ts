import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach } from 'vitest';
import { WebSocket } from 'ws';
import { freshSeed } from '../../../src/match/seed.js';
import { joinRoom, startRoomServer } from '../../../src/node.js';

const undoings = [];
afterEach(async () => {
  for (const undo of undoings.splice(0).reverse()) await undo();
});

export const afterwards = (undo) => undoings.push(undo);

export function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'board-game-'));
  afterwards(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A real server on a free port, with the URL of one room on it. */
export async function serve(options = {}) {
  const warnings = [];
  const data = options.data ?? freshFolder();
  const onWarning = (message) => warnings.push(message);
  const server = await startRoomServer({ port: 0, data, onWarning, ...options });
  afterwards(server.close);
  const health = () => fetch(`http://127.0.0.1:${server.port}/health`);
  return { ...server, room: `${server.url}/rooms/club`, data, warnings, health };
}

export async function enter(url, options = {}) {
  const table = await joinRoom(url, options);
  afterwards(() => table.close());
  return table;
}

/** The creator of a room and the one who comes next. */
export async function pair(url, game, terms = {}, secondUrl = url) {
  const first = await enter(url, {
    terms: { game: typeof game === 'string' ? { id: game } : game, ...terms },
  });
  return [first, await enter(secondUrl)];
}

export async function until(condition) {
  for (let tries = 0; tries < 6000; tries++) {
    const value = await condition();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Never came true: ${condition}`);
}

/** Plays each action for whichever client is to act, once that client has seen the last. */
export async function play(tables, ...actions) {
  for (const action of actions) {
    await until(() => new Set(tables.map(({ now }) => now.event.index)).size === 1);
    const mover = tables.find(({ now, roles }) => now.toAct.includes(roles[0]));
    await mover.act(mover.roles[0], action);
  }
  await until(() => new Set(tables.map(({ now }) => now.event.index)).size === 1);
}

export const movesOf = ({ now }) =>
  now.events.flatMap((it) => (it.type === 'move' ? it.action : []));

/** A bare socket, with all that it has heard. */
export async function wire(url, options) {
  const socket = new WebSocket(url, options);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  afterwards(() => socket.terminate());
  const send = (message) =>
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  const next = (type, id) => until(() => heard.find((it) => it.type === type && it.id === id));
  const join = (more) => (send({ type: 'join', token: freshSeed(), ...more }), next('welcome'));
  return { heard, closed, send, next, join };
}
