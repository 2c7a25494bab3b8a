// What a page meets on a bad network, or with bad rules.
import { describe, expect, it } from 'vitest';
import {
  BACKGAMMON,
  button,
  DIST,
  moves,
  movesOf,
  open,
  point,
  scriptFrom,
  serve,
} from './site.js';

const GRID = '<board-game game="four-in-a-row" level="beginner" pace="0"></board-game>';
const act = (page, action, at = 0) =>
  page
    .locator('board-game')
    .nth(at)
    .evaluate((board, action) => board.ready.then(() => board.act(action)), action);

async function openFailing(markup, broken) {
  const host = await serve(DIST);
  host.broken = broken;
  return [Object.assign(await open(scriptFrom(host) + markup), { expectsFaults: true }), host];
}

describe('a download that fails', () => {
  it('makes the computer say so and wait, and then play its own move', async () => {
    const [page, host] = await openFailing(BACKGAMMON, /\.(bin|wasm|weights)/);
    for (const number of [8, 5, 6, 5]) await point(page, number).click();
    await button(page, 'Confirm').click();
    await page.getByText('The computer cannot think just now').first().waitFor();
    expect(await movesOf(page)).toEqual(['8/5 6/5']);
    host.broken = undefined;
    expect(await moves(page, 2)).toHaveLength(2);
    await page.getByRole('alert').waitFor({ state: 'detached' });
  });

  it('makes the tutor say so, and lets the person try again', async () => {
    const markup = BACKGAMMON.replace('<board-game', '<board-game tutor');
    const [page, host] = await openFailing(markup, /\.bin/);
    for (const number of [8, 5, 6, 5]) await point(page, number).click();
    await button(page, 'Confirm').click();
    await button(page, 'Play it anyway').waitFor();
    host.broken = undefined;
    await button(page, 'Try again').click();
    expect((await moves(page, 1))[0]).toBe('8/5 6/5');
  });

  it.each(['thinking', 'worker', 'fast-form'])('of the chunk %s is tried again', async (chunk) => {
    const markup = GRID.replace('four-in-a-row', 'reversi');
    const [page, host] = await openFailing(markup, new RegExp(`/${chunk}\\d*\\.js`));
    await act(page, 'd3');
    await expect.poll(() => host.refused).toBeGreaterThan(0);
    host.broken = undefined;
    expect(await moves(page, 2)).toHaveLength(2);
    expect(page.faults.join()).not.toMatch(/random/);
  });

  it('of a panel, and of what that imports, leaves its button working', async () => {
    const [page, host] = await openFailing(GRID);
    await act(page, '4');
    await moves(page, 2);
    host.broken = /chunks/;
    await button(page, 'Hint').click();
    await page.getByRole('alert').waitFor();
    host.broken = undefined;
    await button(page, 'Hint').click();
    await page.locator('.ranking').waitFor();
  });
});

describe('a module that loops', () => {
  const LOOPS = `export default {
    id: 'loops', roles: ['a', 'b'],
    initial: () => 0,
    legal: (turn, role) => (role === 'ab'[turn % 2] ? ['x', 'y'] : []),
    next(turn) { while (typeof document === 'undefined'); return turn + 1; },
    scores: (turn) => (turn > 9 ? { a: 1, b: 0 } : undefined),
  }`;

  it('is stopped and reported to its own board, while its neighbour plays on', async () => {
    const host = await serve(DIST);
    host.pages.set('/loops.js', { body: LOOPS });
    const oneWorker =
      "<script>Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 })</script>";
    const looping = `<board-game module="${host.origin}/loops.js" players="computer human"></board-game>`;
    host.pages.set('/always.js', {
      body: LOOPS.replace("typeof document === 'undefined'", 'true'),
    });
    const always = `<board-game module="${host.origin}/always.js" players="human human"></board-game>`;
    const page = await open(oneWorker + scriptFrom(host) + looping + GRID + always);
    page.expectsFaults = true;
    await act(page, '4', 1);
    await expect(act(page, 'x', 2)).rejects.toThrow('endless loop');
    await page.locator('board-game').first().getByRole('alert').waitFor();
    expect(await moves(page, 2)).toEqual(['4', expect.stringMatching(/^\d$/)]);
    expect(await page.locator('board-game').nth(1).getByRole('alert').count()).toBe(0);
  });
});

describe('a worker that dies', () => {
  it('is replaced, and the match of a rulesheet goes on and can be saved', async () => {
    const rules = `(role a) (role b) (init (n 0)) (up 0 1) (up 1 2) (up 2 3) (up 3 4)
      (<= (legal ?r x) (role ?r)) (<= (legal ?r y) (role ?r))
      (<= (next (n ?y)) (true (n ?x)) (up ?x ?y))
      (<= terminal (true (n 4))) (<= (goal ?r 50) (role ?r))`;
    const markup = `<board-game level="beginner" pace="0"><script type="text/gdl">${rules}</script></board-game>`;
    const [page] = await openFailing(markup);
    await act(page, 'x');
    await moves(page, 2);
    // It dies of the next message, so the move is on its way.
    await page.workers()[0].evaluate(() => {
      self.postMessage = () => {};
      addEventListener('message', () => {
        throw new Error('Out of memory');
      });
    });
    await act(page, 'y');
    expect((await moves(page, 4))[2]).toBe('y');
    expect(await page.locator('board-game').evaluate((board) => board.save())).toContain('"y"');
  });
});
