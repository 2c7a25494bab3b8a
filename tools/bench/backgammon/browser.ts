import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { listen } from '../../../src/net/listen.js';
import { Sample } from '../sample.js';

const PAGE = `<!doctype html><script type="module" src="/board-game.js"></script>
  <board-game match-length="7" players="computer computer" seed="1" pace="0"></board-game>
  <script>
    let asked;
    const waits = [];
    const played = new Promise((resolve) => addEventListener('match-end', () => resolve(waits)));
    addEventListener('match-turn', () => (asked = performance.now()));
    addEventListener('match-move', ({ detail }) => detail.forced || waits.push(performance.now() - asked));
  </script>`;

interface Memory {
  breakdown: { bytes: number; attribution: { scope: string }[] }[];
}

/** Has two experts play a match in the built element. A move's time is as the page sees it. */
export async function measureInChromium() {
  execFileSync('npm', ['run', '--silent', 'build'], { stdio: 'ignore' });
  const sent = new Map<string, number>();
  const server = createServer(async ({ url = '' }, response) => {
    const path = new URL(url, 'http://localhost').pathname;
    const body = path === '/' ? PAGE : await readFile(`dist${path}`).catch(() => '');
    sent.set(path, gzipSync(body).length);
    response.writeHead(200, {
      'Content-Type': path === '/' ? 'text/html' : 'text/javascript',
      // A page must be isolated to measure its memory.
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    });
    response.end(body);
  });
  const { authority } = await listen(server, '127.0.0.1', 0);
  const { findBrowser } = await import(String(new URL('../../browser.js', import.meta.url)));
  const args = ['--enable-blink-features=ForceEagerMeasureMemory'];
  const browser = await chromium.launch({ executablePath: findBrowser(), args });
  try {
    const page = await browser.newPage();
    await page.goto(`http://${authority}/`);
    const moveMs = new Sample();
    for (const ms of await page.evaluate<number[]>('played')) moveMs.add(ms);
    const memory = await page.evaluate<Memory>('performance.measureUserAgentSpecificMemory()');
    const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
    const inWorker = memory.breakdown.filter(({ attribution }) =>
      /Worker/.test(attribution[0]?.scope),
    );
    return {
      moveMs,
      workerBytes: sum(inWorker.map(({ bytes }) => bytes)),
      downloadBytes: sum([...sent.values()]),
    };
  } finally {
    await browser.close();
    server.close();
  }
}
