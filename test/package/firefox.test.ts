// Playwright drives only its own build of Firefox, so these go through Puppeteer.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import {
  BACKGAMMON,
  cdn,
  DIST,
  installed,
  moves,
  publish,
  scriptFrom,
  serve,
  site,
} from './site.js';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)))
  .find(existsSync);
if (!executablePath) console.warn('Skipping the Firefox tests: there is no Firefox on the PATH.');

const LISTEN = `<script>
  window.heard = [];
  window.troubles = [];
  addEventListener('match-event', ({ detail }) => heard.push(detail));
  addEventListener('match-error', ({ detail }) => troubles.push(detail.message));
  addEventListener('error', ({ message }) => troubles.push(message));
  console.warn = (message) => troubles.push(message);
</script>`;

describe.skipIf(!executablePath)('in Firefox', () => {
  let browser, page;
  beforeAll(async () => {
    const defaultViewport = { width: 1000, height: 800 };
    browser = await launch({
      browser: 'firefox',
      executablePath,
      defaultViewport,
      timeout: 100_000,
    });
    page = await browser.newPage();
    page.setDefaultTimeout(60_000);
  });
  afterEach(async () => expect(await page.evaluate(() => window.troubles)).toEqual([]));
  afterAll(() => browser?.close());

  const inShadow = (selector) =>
    document.querySelector('board-game').shadowRoot?.querySelector(selector);
  const find = (selector) => page.waitForFunction(inShadow, { polling: 50 }, selector);
  const click = async (selector) => (await find(selector)).click();

  async function playOpening(url) {
    await page.goto(url);
    for (const number of [8, 5, 6, 5]) await click(`.stop[data-point="${number}"]`);
    await click('.primary:enabled');
    return (await moves(page, 2))[0];
  }

  it('plays backgammon by pointer, from a CDN', async () => {
    expect(await playOpening(publish(LISTEN + scriptFrom(cdn) + BACKGAMMON))).toBe('8/5 6/5');
  });

  it('asks again for a chunk whose download failed', async () => {
    const host = await serve(DIST);
    await playOpening(publish(LISTEN + scriptFrom(host) + BACKGAMMON));
    await find('.stop');
    const hint = () =>
      page.evaluate(() =>
        document
          .querySelector('board-game')
          .hint()
          .then(
            () => 'shown',
            () => 'failed',
          ),
      );
    host.broken = /chunks/;
    expect(await hint()).toBe('failed');
    host.broken = undefined;
    expect(await hint()).toBe('shown');
    await page.evaluate(() => (window.troubles = []));
  });

  it('plays from file://', async () => {
    const file = join(installed.folder, 'firefox.html');
    const script = pathToFileURL(join(DIST, 'board-game.single.js'));
    writeFileSync(file, `<!doctype html>${LISTEN}<script src="${script}"></script>${BACKGAMMON}`);
    expect(await playOpening(pathToFileURL(file).href)).toBe('8/5 6/5');
  });

  it('plays a grid game by keys', async () => {
    const markup = '<board-game game="four-in-a-row" level="beginner" theme="coast"></board-game>';
    await page.goto(publish(LISTEN + scriptFrom(site) + markup));
    await find('.target');
    await click('.scoreboard');
    for (const key of ['Tab', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    expect((await moves(page, 2))[0]).toBe('2');
  });

  it('plays a rulesheet', async () => {
    site.pages.set('/rules.kif', { body: readFileSync('demo/games/tic-tac-toe.kif') });
    const markup = '<board-game src="/rules.kif" level="beginner" pace="0"></board-game>';
    await page.goto(publish(LISTEN + scriptFrom(site) + markup));
    await click('.target');
    expect((await moves(page, 4)).filter((action) => action !== 'noop')).toHaveLength(2);
  });
});
