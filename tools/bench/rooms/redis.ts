// Real Redis servers on loopback, for the tests and the benchmarks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@redis/client';
import { listen } from '../../../src/net/listen.js';
import { findProgram } from '../peer.js';

export const REDIS = findProgram('redis-server');

const SLOTS = 16_384;

export async function freePort(): Promise<number> {
  const server = createServer();
  const { port } = await listen(server, '127.0.0.1', 0);
  await once(server.close(), 'close');
  return port;
}

export async function startRedis(port: number, folder: string, more: Record<string, unknown> = {}) {
  const safe = { appendonly: 'yes', appendfsync: 'always' };
  const settings = { port, bind: '127.0.0.1', dir: folder, ...safe, ...more };
  const words = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn(REDIS!, words);
  const exited = once(child, 'exit');
  let output = '';
  child.stdout.on('data', (data) => (output += data));
  while (!/ready to accept/i.test(output)) {
    if (child.exitCode !== null) throw new Error(`Redis did not start: ${output}`);
    await sleep(10);
  }
  const url = `redis://127.0.0.1:${port}`;
  async function send(...command: unknown[]): Promise<string> {
    const client = await createClient({ url }).connect();
    return String(await client.sendCommand(command.map(String)).finally(() => client.destroy()));
  }
  const signal = (name: NodeJS.Signals) => void child.kill(name);
  return { url, port, folder, send, signal, kill: () => (signal('SIGKILL'), exited) };
}

/** One node for each folder, with the slots shared evenly. */
export async function startCluster(folders: string[]) {
  const nodes = [];
  let first: number[] | undefined;
  for (const [at, folder] of folders.entries()) {
    const [port, bus] = [await freePort(), await freePort()];
    const node = await startRedis(port, folder, {
      'cluster-enabled': 'yes',
      'cluster-port': bus,
      'cluster-announce-ip': '127.0.0.1',
    });
    const [from, to] = [at, at + 1].map((part) => Math.floor((part * SLOTS) / folders.length));
    await node.send('CLUSTER', 'ADDSLOTSRANGE', from, to - 1);
    await node.send('CLUSTER', 'MEET', '127.0.0.1', ...(first ??= [port, bus]));
    nodes.push(node);
  }
  for (const node of nodes)
    while (!(await node.send('CLUSTER', 'INFO')).includes('state:ok')) await sleep(50);
  return nodes;
}
