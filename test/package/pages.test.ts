import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import {
  BACKGAMMON,
  button,
  cdn,
  DIST,
  installed,
  moves,
  open,
  point,
  publish,
  reportOn,
  scriptFrom,
  site,
  THREE_ONE,
  visit,
  WORKS,
} from './site.js';

const SCRIPT = scriptFrom(site);
const RULES = `<script type="text/gdl">${readFileSync('demo/games/tic-tac-toe.kif')}</script>`;

describe('the element plays, thinking in a worker,', () => {
  it.each([
    ['from a sub-path', SCRIPT + BACKGAMMON],
    ['from another origin', scriptFrom(cdn) + BACKGAMMON],
    ['loaded twice', SCRIPT.replace('.js', '.js?v=2') + scriptFrom(cdn) + SCRIPT + BACKGAMMON],
    [
      'in a shadow root',
      `${SCRIPT}<div><template shadowrootmode="open">${BACKGAMMON}</template></div>`,
    ],
  ])('%s', async (_, markup) => {
    const page = await open(markup);
    expect(await reportOn(page)).toEqual(WORKS);
    expect(page.workers()).toHaveLength(1);
  });

  it('in an iframe', async () => {
    const page = await open(
      `<iframe width="700" height="700" src="${publish(SCRIPT + BACKGAMMON)}"></iframe>`,
    );
    expect(await reportOn(page, page.frames()[1])).toEqual(WORKS);
  });

  it('in a tab panel that was hidden, and is hidden again in the middle of a move', async () => {
    const page = await open(`${SCRIPT}<div hidden>${BACKGAMMON}</div>`);
    const toggle = () =>
      page.evaluate(() => document.querySelector('div').toggleAttribute('hidden'));
    await toggle();
    await point(page, 8).click();
    await toggle();
    await page.evaluate(() => document.querySelector('board-game').act('8/5 6/5'));
    await moves(page, 2);
    await toggle();
    await page.locator('.stop').first().click();
    expect([page.faults, page.warnings]).toEqual([[], []]);
  });

  it('after it is moved in the page, with a checker picked up', async () => {
    const page = await open(`${SCRIPT}<aside></aside>${BACKGAMMON}`);
    for (const number of [8, 5, 6]) await point(page, number).click();
    await page.evaluate(() =>
      document.querySelector('aside').append(document.querySelector('board-game')),
    );
    await point(page, 5).click();
    await button(page, 'Confirm').click();
    expect((await moves(page, 2))[0]).toBe('8/5 6/5');
    const indices = await page.evaluate(() => window.heard.map(({ index }) => index));
    expect(indices).toEqual([...indices.keys()]);
  });

  it('from file://, as a single file', async () => {
    copyFileSync(join(DIST, 'board-game.single.js'), join(installed.folder, 'single.js'));
    const file = join(installed.folder, 'single.html');
    writeFileSync(
      file,
      `<!doctype html><script src="single.js"></script>${BACKGAMMON}
      <script>BoardGameElement.registerPlayer('last', () => ({ think: () => true, getTurn: (view) => view.legal().at(-1) }))</script>`,
    );
    const page = await visit(pathToFileURL(file).href);
    expect(await reportOn(page)).toEqual(WORKS);
    await page.evaluate((rules) => {
      window.heard = [];
      document.body.innerHTML = `<board-game pace="0" players="last computer:beginner">${rules}</board-game>`;
    }, RULES);
    await moves(page, 4);
    expect([page.faults, page.warnings]).toEqual([[], []]);
  });
});

describe("the page's own styles", () => {
  const HOSTILE = `<style>
    html { font-size: 62.5% }
    * { box-sizing: content-box; color: red !important; font: italic 40px/3 cursive !important;
      letter-spacing: 1em; word-spacing: 2em; text-transform: uppercase; text-align: justify;
      text-shadow: 2px 2px blue; white-space: pre; fill: pink; stroke: lime; stroke-width: 9;
      --surface: red; --body: red; --aspect: 9 }
    svg, button, div, p, span { display: none !important }
  </style>`;
  const looksOf = (nodes) =>
    nodes.map((node) => {
      const style = getComputedStyle(node);
      const names = ['color', 'background', 'font', 'fill', 'stroke', 'text-shadow', 'direction'];
      return [
        JSON.stringify(node.getBoundingClientRect()),
        ...names.map((name) => style.getPropertyValue(name)),
      ].join();
    });
  const pictureOf = async (markup, root) => {
    const place = '<board-game style="position: fixed; top: 0; left: 0; width: 600px" ';
    const page = await open(SCRIPT + markup.replace('<board-game ', place), { root });
    await page.locator('[part="board"] [tabindex="0"]').waitFor();
    return [await page.locator('[part="table"], [part="table"] *').evaluateAll(looksOf), page];
  };

  it.each([
    ['backgammon', BACKGAMMON],
    ['checkers', '<board-game game="checkers" pace="0"></board-game>'],
  ])('change nothing in %s, nor does a right-to-left page', async (name, markup) => {
    const [plain] = await pictureOf(markup);
    const [hostile] = await pictureOf(HOSTILE + markup);
    const [mirrored, page] = await pictureOf(markup, 'lang="ar" dir="rtl"');
    expect(hostile).toEqual(plain);
    expect(mirrored).toEqual(plain);
    if (name === 'backgammon') expect(await reportOn(page)).toEqual(WORKS);
  });

  it('show child content only until the element is defined', async () => {
    const page = await open('<board-game><p>A board goes here.</p></board-game>');
    const fallback = page.getByText('A board goes here.');
    expect(await fallback.isVisible()).toBe(true);
    await page.addScriptTag({ type: 'module', url: `${site.url}board-game.js` });
    await page.locator('[part="board"]').waitFor();
    expect(await fallback.isVisible()).toBe(false);
  });
});

describe('under a Content Security Policy', () => {
  const [own, fromCdn] = readFileSync('docs/embedding.md', 'utf8')
    .match(/(?<=```csp\n)[^`]*/g)
    .map((policy) => policy.replace(/\s+/g, ' ').replaceAll('https://cdn.example', cdn.origin));

  it.each([
    ['its own site', own, site],
    ['a CDN', fromCdn, cdn],
  ])('the documented policy for %s is enough for every game', async (_, policy, host) => {
    const page = await open(scriptFrom(host) + BACKGAMMON, { policy });
    expect(await reportOn(page)).toEqual(WORKS);
    await page.evaluate(
      async (rules) => {
        const board = document.querySelector('board-game');
        Object.assign(board, { position: undefined, theme: 'paper', lang: 'de', sound: true });
        for (const game of ['checkers', 'tic-tac-toe', 'addtraction']) {
          board.game = game;
          await board.act((await board.hint())[0].action);
        }
        await board.load(rules);
        await board.hint();
        await board.seek(0);
      },
      RULES.replace(/<\/?script.*?>/g, ''),
    );
    expect([page.faults, page.warnings, page.workers().length]).toEqual([[], [], 1]);
  });

  it.each([
    ['workers', `${own}; worker-src 'none'`, site, /on the page/],
    ['its Trusted Types policy', own.replace(' board-game', ''), site, /on the page/],
    // Only a worker from a blob inherits the page's policy.
    ['WebAssembly', fromCdn.replace("'wasm-unsafe-eval'", ''), cdn, /without WebAssembly/],
  ])('that forbids %s, it plays on and says so once', async (_, policy, host, words) => {
    const page = await open(scriptFrom(host) + BACKGAMMON, { policy });
    page.expectsFaults = true;
    expect((await reportOn(page)).played).toBe(WORKS.played);
    await page.evaluate(() => document.querySelector('board-game').newMatch());
    await page.evaluate(() => document.querySelector('board-game').hint());
    expect(page.warnings).toEqual([expect.stringMatching(words)]);
    expect(await page.locator('[part="error"]').count()).toBe(0);
  });
});

describe('the iframe page', () => {
  const embed = (parameters) =>
    open(
      `<iframe width="640" height="720" src="${cdn.url}embed.html?${new URLSearchParams(parameters)}"></iframe>`,
    );

  it('is set up by its URL, and fits its frame', async () => {
    const page = await embed({ position: THREE_ONE, pace: 0, level: 'beginner', persist: 'token' });
    const frame = page.frames()[1];
    expect(await reportOn(page, frame)).toEqual(WORKS);
    expect(await frame.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    expect(await frame.evaluate(() => Object.keys(localStorage))).toEqual([
      'board-game-embed:token',
    ]);
  });

  it('never takes module, nor any attribute that is not its own', async () => {
    const module = `${cdn.url}board-game.js`;
    const page = await embed({
      game: 'reversi',
      module,
      MODULE: module,
      onclick: '1',
      style: 'top: 0',
    });
    const board = page.frames()[1].locator('board-game');
    await board.getByRole('grid').waitFor();
    expect(await board.evaluate((element) => element.getAttributeNames())).toEqual(['game']);
  });
});
