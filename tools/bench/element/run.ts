// What the built element costs a page in Chromium. `npm run build` comes first.
import { parseArgs } from 'node:util';
import { chromium, type Page } from 'playwright';
import { preview } from 'vite';
import { findBrowser } from '../../browser.js';
import { runParts } from '../report.js';
import { RUNS, Sample } from '../sample.js';
import { measureCollection } from './collection.js';
import { measureLongRecord } from './long-record.js';

const DIAGRAM = 'readonly position="XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"';
const THINKERS = ['match-length="25"', 'game="reversi"', 'game="checkers"'];
const THINKING_MS = 8000;

const server = await preview({
  configFile: false,
  logLevel: 'silent',
  preview: { host: '127.0.0.1' },
});
const [url] = server.resolvedUrls!.local;
const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
await page.route('**/empty.html', (route) =>
  route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
);

/** An empty page on the server's origin, without the script. */
async function startAfresh(): Promise<Page> {
  await page.goto(`${url}empty.html`);
  return page;
}

/** From before the script is fetched until the frame after the last board is drawn. */
const drawing = (count: number) => `(async () => {
  const began = performance.now();
  await import('./board-game.js');
  document.body.innerHTML = '<board-game ${DIAGRAM}></board-game>'.repeat(${count});
  await Promise.all([...document.body.children].map((board) => board.ready));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - began;
})()`;

const thinking = (attributes: string) => `(async () => {
  await import('./board-game.js');
  document.body.innerHTML = '<board-game players="computer computer" ${attributes}></board-game>';
  await document.body.firstChild.ready;
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  await new Promise((done) => setTimeout(done, ${THINKING_MS}));
  return tasks.map((task) => Math.round(task.duration));
})()`;

const PARTS = {
  async diagrams() {
    for (const count of [1, 50]) {
      const times = new Sample();
      for (let run = 0; run < RUNS; run++)
        times.add(await (await startAfresh()).evaluate(drawing(count)));
      console.log(`${count} diagrams, from an empty page: ${times.spread(0)} ms`);
    }
  },
  record: () => measureLongRecord(startAfresh, RUNS),
  collection: () => measureCollection(startAfresh, RUNS),
  async thinking() {
    for (const attributes of THINKERS) {
      const tasks: number[] = await (await startAfresh()).evaluate(thinking(attributes));
      console.log(
        `Tasks over 50 ms while two experts play ${attributes}: ${tasks.join(', ') || 'none'}`,
      );
    }
  },
};

try {
  await runParts(PARTS, parseArgs({ allowPositionals: true }).positionals);
} finally {
  await browser.close();
  await server.close();
}
