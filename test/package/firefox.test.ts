import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { firefox } from 'playwright';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  BACKGAMMON,
  cdn,
  DIST,
  installed,
  moves,
  open,
  reportOn,
  scriptFrom,
  site,
  visit,
  WORKS,
} from './site.js';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)))
  .find(existsSync);
if (!executablePath) console.warn('Skipping the Firefox tests: there is no Firefox on the PATH.');

describe.skipIf(!executablePath)('in Firefox', () => {
  // Firefox cannot be told to emulate these.
  const device = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };
  beforeAll(async () => {
    // This channel drives an unpatched Firefox, over WebDriver BiDi.
    device.browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  });
  afterAll(() => device.browser?.close());

  it('plays backgammon by pointer, from a CDN', async () => {
    expect(await reportOn(await open(scriptFrom(cdn) + BACKGAMMON, { device }))).toEqual(WORKS);
  });

  it('plays a grid game by keys', async () => {
    const markup = '<board-game game="four-in-a-row" level="beginner"></board-game>';
    const page = await open(scriptFrom(site) + markup, { device });
    await page.getByText('Red to play').waitFor();
    for (const key of ['Tab', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    expect((await moves(page, 2))[0]).toBe('2');
    expect([page.faults, page.warnings]).toEqual([[], []]);
  });

  it('plays from file://', async () => {
    const file = join(installed.folder, 'firefox.html');
    const script = pathToFileURL(join(DIST, 'board-game.single.js'));
    writeFileSync(file, `<!doctype html><script src="${script}"></script>${BACKGAMMON}`);
    expect(await reportOn(await visit(pathToFileURL(file).href, device))).toEqual(WORKS);
  });
});
