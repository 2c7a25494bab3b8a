import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { listen } from '../../../src/net/listen.js';
import { repeat, Sample } from '../sample.js';

const pageWith = (
  seed: string | null,
) => `<!doctype html><script type="module" src="/board-game.js"></script>
  <board-game match-length="7" players="computer computer" seed="${Number(seed)}" pace="0"></board-game>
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

/** Has two experts play matches in the built element. A move's time is as the page sees it. */
export async function measureInChromium() {
  execFileSync('npm', ['run', '--silent', 'build'], { stdio: 'ignore' });
  const sent = new Map<string, number>();
  const server = createServer(async ({ url = '' }, response) => {
    const { pathname: path, searchParams } = new URL(url, 'http://localhost');
    const body =
      path === '/'
        ? pageWith(searchParams.get('seed'))
        : await readFile(`dist${path}`).catch(() => '');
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
  const args = ['--disable-gpu', '--enable-blink-features=ForceEagerMeasureMemory'];
  const browser = await chromium.launch({ executablePath: findBrowser(), args });
  try {
    return await repeat(async (run) => {
      sent.clear();
      const page = await browser.newPage();
      await page.goto(`http://${authority}/?seed=${run + 1}`);
      const moveMs = new Sample(await page.evaluate<number[]>('played'));
      const memory = await page.evaluate<Memory>('performance.measureUserAgentSpecificMemory()');
      await page.close();
      const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
      const inWorker = memory.breakdown.filter(({ attribution }) =>
        /Worker/.test(attribution[0]?.scope),
      );
      return {
        moveMs,
        workerBytes: sum(inWorker.map(({ bytes }) => bytes)),
        downloadBytes: sum([...sent.values()]),
      };
    });
  } finally {
    await browser.close();
    server.close();
  }
}
