import { describe, expect, it } from 'vitest';
import {
  BACKGAMMON,
  DESKTOP,
  DIST,
  GRID_GAMES,
  moves,
  open,
  PHONE,
  playOpening,
  point,
  scriptFrom,
  serve,
  site,
  THREE_ONE,
} from './site.js';

const SCRIPT = scriptFrom(site);
const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

describe('in gzip, all that a page fetches takes at most', () => {
  async function weigh(markup, wait) {
    const host = await serve(DIST);
    await wait(await open(scriptFrom(host) + markup));
    const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
    console.log(
      `${bytes} bytes in ${host.sent.size} files: ${markup.slice(0, 40) || 'no element'}`,
    );
    return bytes;
  }

  it('25 KB until a game is chosen', async () => {
    const defined = (page) => page.evaluate(() => void customElements.whenDefined('board-game'));
    expect(await weigh('', defined)).toBeLessThanOrEqual(25_000);
  });

  it('60 KB to a playable backgammon board', async () => {
    expect(await weigh(BACKGAMMON, (page) => point(page, 8).click())).toBeLessThanOrEqual(60_000);
  });

  it('75 KB to a playable chess board', async () => {
    const markup = '<board-game game="chess"></board-game>';
    expect(
      await weigh(markup, (page) => page.locator('[data-square="e2"]').click()),
    ).toBeLessThanOrEqual(75_000);
  });

  it('55 KB for four in a row, up to the computer’s first move', async () => {
    const answered = async (page) => {
      await page.locator('.field.target[data-x="3"]').click();
      await moves(page, 2);
    };
    const markup = '<board-game game="four-in-a-row"></board-game>';
    expect(await weigh(markup, answered)).toBeLessThanOrEqual(55_000);
  });

  it.each([
    ['tic-tac-toe', 59],
    ['gomoku', 58],
    ['addtraction', 61],
    ['checkers', 64],
    ['reversi', 67],
    ['chess', 300],
  ])('for %s with its opponent, %i KB', async (game, most) => {
    // A person's turn stops the game, which could otherwise end and fetch more before it is weighed.
    const markup = `<board-game game="${game}" players="computer:beginner human" pace="0"></board-game>`;
    expect(await weigh(markup, (page) => moves(page, 1))).toBeLessThanOrEqual(most * 1000);
  });
});

describe.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('on a %s', (_, device) => {
  it('the board takes the place of its placeholder, and nothing below it shifts', async () => {
    site.pages.set('/opening.txt', {
      body: '3 point match\nGame 1\nA : 0   B : 0\n1) 31: 8/5 6/5',
    });
    const page = await open(SCRIPT, { device });
    const shifts = await page.evaluate(
      async (cases) => {
        await customElements.whenDefined('board-game');
        const found = {};
        for (const attributes of cases) {
          document.body.innerHTML = `<board-game pace="0" players="human human" ${attributes}></board-game>`;
          const board = document.body.firstChild;
          await board.updateComplete;
          const reserved = board.offsetHeight;
          await board.ready;
          if (board.offsetHeight !== reserved) found[attributes] = board.offsetHeight - reserved;
        }
        return found;
      },
      [
        'match-length="5"',
        `readonly position="${THREE_ONE}" caption="The best opening"`,
        `quiz position="${THREE_ONE}"`,
        'readonly record="/opening.txt"',
        'readonly game="checkers"',
        ...GRID_GAMES.map((game) => `game="${game}"`),
      ],
    );
    expect(shifts).toEqual({});
  });
});

describe('at rest', () => {
  /** Counts the timers, frames and workers that are alive in the page. */
  const COUNTING = `<script>
    const pending = (window.pending = new Set());
    window.started = 0;
    for (const [start, stop] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
      const [begin, end] = [window[start], window[stop]];
      window[start] = (run, ms) => {
        const id = begin((time) => (start === 'setInterval' || pending.delete(start + id), run(time)), ms);
        pending.add(start + id);
        window.started++;
        return id;
      };
      window[stop] = (id) => (pending.delete(start + id), end(id));
    }
  </script>`;
  const activity = (page) =>
    page.evaluate(
      () =>
        window.pending.size +
        (document.querySelector('board-game')?.shadowRoot.getAnimations().length ?? 0),
    );

  it('an element that waits for a person runs no script at all', async () => {
    const page = await open(COUNTING + SCRIPT + BACKGAMMON.replace('pace="0"', 'pace="0.1"'));
    await playOpening(page);
    await page.locator('.stop').first().waitFor();
    await expect.poll(() => activity(page)).toBe(0);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    const work = async () =>
      (await devtools.send('Performance.getMetrics')).metrics.filter(({ name }) =>
        ['LayoutCount', 'RecalcStyleCount'].includes(name),
      );
    // Sixty frames of our own asking, in which the element must do nothing at all.
    await page.evaluate(() => {
      window.changes = 0;
      const changed = { subtree: true, childList: true, attributes: true, characterData: true };
      const { shadowRoot } = document.querySelector('board-game');
      new MutationObserver(() => window.changes++).observe(shadowRoot, changed);
    });
    await frames(page, 2);
    const [before, started] = [await work(), await page.evaluate(() => window.started)];
    await frames(page, 60);
    expect(await work()).toEqual(before);
    expect(await page.evaluate(() => [window.changes, window.started])).toEqual([0, started + 60]);
  });

  it('an element far down the page starts nothing until it comes near', async () => {
    const host = await serve(DIST);
    const page = await open(
      `${scriptFrom(host)}<div style="height: 3000px"></div><board-game level="beginner" players="computer computer"></board-game>`,
    );
    await page.locator('.placeholder').waitFor();
    await frames(page, 30);
    expect([page.workers(), await page.evaluate(() => window.heard)]).toEqual([[], []]);
    expect(
      [...host.sent.keys()].filter((path) => /chunks\/\w+\/(?!element|shared)/.test(path)),
    ).toEqual([]);
    await page.mouse.wheel(0, 3000);
    expect(await moves(page, 1)).toHaveLength(1);
  });

  it('twenty elements share at most four workers', async () => {
    const markup =
      '<board-game game="tic-tac-toe" level="beginner" players="computer computer" pace="0"></board-game>';
    const page = await open(
      `<script>Object.defineProperty(navigator, 'hardwareConcurrency', { value: 32 })</script>${SCRIPT}${markup.repeat(20)}`,
    );
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll('board-game')].map((board) => board.ready)),
    );
    await page.waitForFunction(
      () => window.heard.filter(({ type }) => type === 'end').length === 20,
    );
    expect([page.workers().length, page.faults]).toEqual([4, []]);
  });

  it('200 that were made and removed leave no worker, timer or memory', async () => {
    const page = await open(COUNTING + SCRIPT);
    await page.evaluate(async () => {
      await customElements.whenDefined('board-game');
      window.made = [];
      const kinds = [
        { game: 'backgammon', theme: 'paper', tutor: true },
        { game: 'reversi', persist: 'kept', pace: 0 },
        { game: 'tic-tac-toe', lang: 'fr', pace: 0.01 },
        { game: 'backgammon', pace: 0 },
      ];
      for (let count = 0; count < 200; count++) {
        const board = document.createElement('board-game');
        Object.assign(board, { players: 'computer computer', level: 'beginner' }, kinds[count % 4]);
        document.body.append(board);
        window.made.push(new WeakRef(board));
        // Some go while they load, some in an animation, and some while the worker thinks.
        if (count % 4 === 0) await new Promise((go) => board.addEventListener('match-start', go));
        else if (count % 3 > 0) await board.ready;
        if (count % 50 === 3) await new Promise((go) => board.addEventListener('match-move', go));
        board.remove();
      }
    });
    const devtools = await page.context().newCDPSession(page);
    const left = async () => {
      await devtools.send('HeapProfiler.collectGarbage');
      const elements = await page.evaluate(() => window.made.filter((ref) => ref.deref()).length);
      return { elements, workers: page.workers().length, timers: await activity(page) };
    };
    await expect.poll(left).toEqual({ elements: 0, workers: 0, timers: 0 });
    expect(page.faults).toEqual([]);
  });
});
