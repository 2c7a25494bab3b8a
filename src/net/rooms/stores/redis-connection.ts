import { isIP } from 'node:net';
import { createClient, createCluster } from '@redis/client';
import { messageOf } from '../../../match/errors.js';
import { within } from '../../within.js';

/** A Redis that has not answered by then is taken to be stalled. */
const ANSWER_MS = 3000;

/** One Redis or a cluster, behind the few calls that the store needs. */
export interface Redis {
  database: number;
  /** `key` says which node of a cluster is to answer. */
  send<Answer>(key: string, words: string[]): Promise<Answer>;
  subscribe(channel: string, hear: (text: string) => void): Promise<() => void>;
  close(): void;
}

function inTime<Answer>(asked: Promise<Answer>): Promise<Answer> {
  return within(ANSWER_MS, asked, () => {
    throw new Error(`no answer in ${ANSWER_MS / 1000} s`);
  });
}

/** `urls` are split at commas. `mended` is called when a connection that was lost is back. */
export async function connectRedis(
  urls: string,
  warn: (message: string) => void,
  mended: () => void,
): Promise<Redis> {
  const roots = urls.split(/,\s*(?=rediss?:)/);
  const connections: { destroy(): void; isOpen: boolean }[] = [];
  let opened = false;
  let lastWarning = '';
  const close = () => connections.forEach((it) => it.isOpen && it.destroy());
  const report = (error: unknown) => {
    if (opened && messageOf(error) !== lastWarning)
      warn(`Redis: ${(lastWarning = messageOf(error))}`);
  };

  function settingsFor(url: string) {
    const { protocol, hostname } = new URL(url);
    const reconnectStrategy = (tries: number) => opened && Math.min(100 * (tries + 1), 1000);
    // A shared TLS endpoint finds its certificate by the name, which Node does not send unasked.
    const named = isIP(hostname.replace(/[[\]]/g, '')) ? {} : { servername: hostname };
    const tls = protocol === 'rediss:' ? ({ tls: true, ...named } as const) : {};
    return { disableOfflineQueue: true, socket: { reconnectStrategy, ...tls } };
  }

  async function connectOne(url: string) {
    const client = createClient({ url, ...settingsFor(url) });
    connections.push(client);
    client.on('error', report).on('ready', () => opened && mended());
    return inTime(client.connect());
  }

  async function connectCluster() {
    const { username, password } = new URL(roots[0]);
    const [user, secret] = [username, password].map(
      (part) => decodeURIComponent(part) || undefined,
    );
    const cluster = createCluster({
      rootNodes: roots.map((url) => ({ url })),
      defaults: { ...settingsFor(roots[0]), username: user, password: secret },
    });
    connections.push(cluster);
    cluster
      .on('error', report)
      .on('node-error', report)
      .on('node-ready', () => opened && mended());
    return inTime(cluster.connect());
  }

  async function connect() {
    const first = await Promise.any(roots.map(connectOne)).catch(({ errors }) =>
      Promise.reject(errors[0]),
    );
    const info = await inTime(first.info('cluster')).catch(() => '');
    if (!/cluster_enabled:1/.test(info)) {
      const send = (_: string, words: string[]) => first.sendCommand(words);
      return { send, news: await connectOne(roots[0]) };
    }
    close();
    const cluster = await connectCluster();
    return {
      send: (key: string, words: string[]) => cluster.sendCommand(key, false, words),
      news: cluster,
    };
  }

  const { send, news } = await connect().catch((cause) => {
    close();
    const place = roots.map((url) => url.replace(/\/\/.*@/, '//')).join(', ');
    throw new Error(`Cannot reach Redis at ${place}: ${messageOf(cause)}.`, { cause });
  });
  opened = true;
  return {
    database: Number(new URL(roots[0]).pathname.slice(1)),
    send: async <Answer>(key: string, words: string[]) =>
      (await inTime(send(key, words))) as Answer,
    async subscribe(channel, hear) {
      const unsubscribe = () => void news.unsubscribe(channel, hear).catch(() => {});
      const subscribed = news.subscribe(channel, hear);
      await inTime(subscribed).catch((error) => {
        subscribed.then(unsubscribe, () => {});
        throw error;
      });
      return unsubscribe;
    },
    close,
  };
}
