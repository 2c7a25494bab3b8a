// A site and a CDN on two origins, and a real browser that visits them.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { afterAll, afterEach, inject } from 'vitest';

export const installed = inject('installed');
export const DIST = join(installed.app, 'node_modules/board-game-element/dist');

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.css': 'text/css' };

/**
 * Serves `folder` under `prefix`, and any `pages`. `sent` has each file's size in gzip, and the
 * paths that match `broken` fail.
 */
export async function serve(folder, prefix = '/') {
  const pages = new Map();
  const sent = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (host.broken?.test(pathname)) return (host.refused++, response.writeHead(503).end());
    const page = pages.get(pathname);
    const read = () => readFile(join(folder, pathname.slice(prefix.length))).catch(() => undefined);
    const body = page?.body ?? (pathname.startsWith(prefix) ? await read() : undefined);
    if (body && !page) sent.set(pathname, gzipSync(body).length);
    response.writeHead(body ? 200 : pathname === '/favicon.ico' ? 204 : 404, {
      'Content-Type': TYPES[extname(pathname)] ?? 'application/octet-stream',
      'Access-Control-Allow-Origin': '*',
      ...page?.headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  servers.push(server);
  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = { origin, url: origin + prefix, pages, sent, refused: 0 };
  return host;
}

const servers = [];
/** A window is dear, so each device gets one for all of a file's tests. */
const windows = new Map();
let browser;

export const site = await serve(DIST, '/blog/assets/board/');
export const cdn = await serve(DIST, '/npm/board-game-element/dist/');
export const scriptFrom = ({ url }) => `<script type="module" src="${url}board-game.js"></script>`;

afterEach(() => Promise.all([...windows.values()].map((page) => page.goto('about:blank'))));
afterAll(async () => {
  await browser?.close();
  for (const server of servers) server.close().closeAllConnections();
});

/** Puts a page on the site. */
export function publish(markup, { policy, root = 'lang="en"' } = {}) {
  const path = `/blog/posts/${site.pages.size}.html`;
  const head = '<meta name="viewport" content="width=device-width"><title>Test</title>';
  site.pages.set(path, {
    body: `<!doctype html><html ${root}>${head}<body>${markup}`,
    headers: policy && { 'Content-Security-Policy': policy },
  });
  return site.origin + path;
}

async function openWindow(device) {
  browser ??= await chromium.launch({
    executablePath: installed.chromium,
    args: ['--disable-gpu'],
  });
  const page = await browser.newPage({
    viewport: { width: 1000, height: 800 },
    ...device,
  });
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => page.faults.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') page.faults.push(message.text());
    if (message.text().startsWith('board-game:')) page.warnings.push(message.text());
  });
  await page.addInitScript(() => {
    window.heard = [];
    addEventListener('match-event', ({ detail }) => window.heard.push(detail));
    addEventListener('match-error', ({ detail }) => console.error(detail.message));
  });
  return page;
}

/** Opens a URL. `page.faults` gathers errors and violations, and `page.warnings` the warnings. */
export async function visit(url, device = DESKTOP) {
  if (!windows.has(device)) windows.set(device, await openWindow(device));
  const page = Object.assign(windows.get(device), {
    faults: [],
    warnings: [],
    expectsFaults: false,
  });
  await page.goto(url);
  return page;
}

export const open = (markup, { policy, root, device } = {}) =>
  visit(publish(markup, { policy, root }), device);

export const DESKTOP = {};
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const GRID_GAMES = [
  'tic-tac-toe',
  'four-in-a-row',
  'gomoku',
  'addtraction',
  'checkers',
  'reversi',
];

/** White to play 3-1 in a match to 1. */
export const THREE_ONE = 'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:1:10';
export const BACKGAMMON = `<board-game position="${THREE_ONE}" seed="1" pace="0" level="beginner"></board-game>`;

export const point = (page, number) => page.locator(`.stop[data-point="${number}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const movesOf = (page) =>
  page.evaluate(() =>
    window.heard.filter(({ type }) => type === 'move').map((move) => move.action),
  );

/** Waits until so many moves have been shown, and gives them. */
export async function moves(page, count) {
  while ((await movesOf(page)).length < count) {
    if (page.faults?.length > 0 && !page.expectsFaults) throw new Error(page.faults.join('\n'));
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  return (await movesOf(page)).slice(0, count);
}

/** Plays the 3-1 by pointer, and waits for the computer's answer. */
export async function playOpening(page) {
  for (const number of [8, 5, 6, 5]) await point(page, number).click();
  await button(page, 'Confirm').click();
  return moves(page, 2);
}

/** What a page that works has to show for itself. */
export async function reportOn(page, frame = page) {
  const [played] = await playOpening(frame);
  return { played, faults: page.faults, warnings: page.warnings };
}

export const WORKS = { played: '8/5 6/5', faults: [], warnings: [] };
