import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { afterEach } from 'vitest';
import { parseKif, printInfix, printKif } from '../../../src/games/gdl/terms.js';
import { startPlayerServer } from '../../../src/node.js';
import { demoSheet } from '../../games/gdl/sheets.js';

const running = [];
afterEach(() => Promise.all(running.splice(0).map((server) => server.close())));

/** A real player server on a free port, with a way to talk to it and a list of its complaints. */
export async function serve(player, options = {}) {
  const complaints = [];
  const onFault = (message) => complaints.push(message);
  const server = await startPlayerServer(player, { port: 0, onFault, ...options });
  running.push(server);
  const post = (body, headers = {}) => fetch(server.url, { method: 'POST', body, headers });
  const say = async (body) => (await post(body)).text();
  const matches = async () => (await (await fetch(`${server.url}/health`)).json()).matches;
  return { ...server, post, say, matches, complaints };
}

/** Someone else's player. It stays silent when `answer` gives nothing. */
export async function scripted(answer) {
  const heard = [];
  const server = createServer(async (request, response) => {
    let message = '';
    for await (const part of request) message += part;
    heard.push(message);
    const reply = answer(message);
    if (reply !== undefined) response.end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => (server.close(), server.closeAllConnections());
  running.push({ close });
  return { url: `http://127.0.0.1:${server.address().port}`, heard, close };
}

/** Sends bytes as they are, and gives all that comes back. */
export async function raw(port, bytes, { hangUp = false } = {}) {
  const socket = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
  socket[hangUp ? 'end' : 'write'](bytes);
  let reply = '';
  for await (const part of socket) reply += part;
  return reply;
}

export const bodyOf = (reply) => reply.slice(reply.lastIndexOf('\r\n\r\n') + 4);

const termsOf = (text) => parseKif(text).map(({ term }) => term);

export const inKif = (name) => `(${termsOf(demoSheet(name)).map(printKif).join(' ')})`;

export const TIC_TAC_TOE_IN_INFIX = `[${termsOf(
  demoSheet('tic-tac-toe').replace(/(?<=[( ])x(?=[ )])/g, 'white'),
)
  .map(printInfix)
  .join(', ')}]`;
