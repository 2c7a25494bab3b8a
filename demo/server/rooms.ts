import { once } from 'node:events';
import { request as ask, type IncomingMessage } from 'node:http';
import { connect, isIP } from 'node:net';
import { join } from 'node:path';
import { pipeline, type Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import type { Plugin, PreviewServer, ViteDevServer } from 'vite';

const LOADER = new URL('../../tools/typescript-threads.js', import.meta.url);

/** The site's own pages, opened by a machine's address, as `--host` offers them to a friend. */
function isOwnPage({ headers: { origin, host = '' } }: IncomingMessage): boolean {
  return origin === `http://${host}` && isIP(host.replace(/^\[|\]?:\d+$/g, '')) > 0;
}

function attach({ httpServer, middlewares, config }: ViteDevServer | PreviewServer): void {
  let worker: Worker | undefined;
  let listening: Promise<number[]> | undefined;

  /** The server runs from the sources, in a thread, from when a page first needs it. */
  function start(): Promise<number[]> {
    worker = new Worker(new URL('rooms-thread.ts', import.meta.url), {
      execArgv: [`--import=${LOADER}`],
      workerData: { data: join(config.cacheDir, 'rooms') },
    });
    worker.on('error', ({ message }) => config.logger.error(`The rooms stopped: ${message}`));
    worker.on('exit', () => (listening = undefined)).unref();
    return once(worker, 'message');
  }

  async function forward(request: IncomingMessage, page: Duplex, head: Buffer): Promise<void> {
    page.on('error', () => {});
    const [port] = await (listening ??= start());
    const headers = { ...request.headers };
    // The room server trusts pages on loopback alone, and does not know this one's address.
    if (isOwnPage(request)) delete headers.origin;
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const rooms = connect(port, '127.0.0.1');
    rooms.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    rooms.write(head);
    pipeline(page, rooms, page, () => {});
  }

  // The page waits for it, since an element soon gives up on a room that does not answer.
  middlewares.use(async (request, response, next) => {
    const { url: path = '', method } = request;
    if (!/\/(invite|club)\b/.test(path)) return next();
    const [port] = await (listening ??= start()).catch(() => []);
    if (!port || !path.startsWith('/club/')) return next();
    ask({ host: '127.0.0.1', port, path, method }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    )
      .on('error', next)
      .end();
  });
  httpServer?.on('upgrade', (request, page, head) => {
    if (/^\/(rooms|club)\//.test(request.url ?? ''))
      forward(request, page, head).catch(() => page.destroy());
  });
  httpServer?.on('close', () => void worker?.terminate());
}

/** Serves rooms at the site's own `/rooms/NAME`, and the club, so that neither needs any set-up. */
export const rooms: Plugin = {
  name: 'rooms',
  configureServer: attach,
  configurePreviewServer: attach,
};
