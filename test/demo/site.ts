// The site as it is built, served from a sub-path, and a real browser that visits it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { afterAll, afterEach, expect } from 'vitest';
import { findBrowser } from '../../tools/browser.js';

const outDir = mkdtempSync(join(tmpdir(), 'board-game-site-'));
const settings = {
  configFile: 'vite.config.ts',
  logLevel: 'error',
  cacheDir: join(outDir, 'cache'),
  build: { outDir },
};
await build(settings);
const server = await preview({
  ...settings,
  base: '/site/',
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });

export const SITE = server.resolvedUrls.local[0];
export const PHONE_AT_NIGHT = { viewport: { width: 360, height: 700 }, colorScheme: 'dark' };

const faults = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
});

export async function visit(path, options = {}) {
  const page = await browser.newPage({
    viewport: { width: 1300, height: 850 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => faults.push(error.message));
  await page.goto(new URL(path, SITE).href);
  return page;
}

export const poll = (read) => expect.poll(read, { timeout: 90_000, interval: 50 });

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const positionOf = (page) =>
  page.locator('board-game').evaluate((board) => board.match?.position);

export async function dropFile(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    },
    [name, text],
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

/** What axe finds, and whether the page is wider than the screen. */
export async function flawsOf(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
    return document.documentElement.scrollWidth > innerWidth ? [...found, 'too wide'] : found;
  });
}
