import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { describe, expect, it } from 'vitest';
import { TOWER, TRIANGLE } from '../games/gdl/board-sheets.js';
import {
  BACKGAMMON,
  button,
  GRID_GAMES,
  moves,
  open,
  PHONE,
  playOpening,
  point,
  scriptFrom,
  site,
  THREE_ONE,
} from './site.js';

const SCRIPT = scriptFrom(site);
const MAT = readFileSync('test/records/samples/club-night.mat', 'utf8');
const rulesOf = (name) =>
  `<script type="text/gdl">${readFileSync(`demo/games/${name}.kif`)}</script>`;
const xgid = (rest) => THREE_ONE.replace(/:.*/, `:${rest}:10`);
const DARK = { colorScheme: 'dark' };

/** Replaces the page's board, which is quicker than a new page. */
async function show(page, attributes, child = '') {
  await page.evaluate(async (markup) => {
    await customElements.whenDefined('board-game');
    window.heard = [];
    document.querySelector('main').innerHTML = `<h1>Test</h1>${markup}`;
    await document.querySelector('board-game').ready;
  }, `<board-game ${attributes} pace="0" seed="1" level="beginner">${child}</board-game>`);
}

const blank = (device) => open(`${SCRIPT}<main></main>`, { device });
const spoken = (page) => page.getByRole('log').locator('p').allTextContents();
const focused = (page) =>
  page.evaluate(() => {
    const active = document.activeElement.shadowRoot?.activeElement;
    return active?.role === 'alertdialog'
      ? 'dialog'
      : (active?.ariaLabel ?? active?.textContent.trim());
  });

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

describe('axe-core finds nothing', () => {
  async function auditor(device) {
    const page = await blank(device);
    await page.evaluate(axe.source);
    const audit = async (scene) => {
      const found = await page.evaluate(async () => {
        const rules = { 'target-size': { enabled: true } };
        const { violations } = await window.axe.run({ rules, resultTypes: ['violations'] });
        return violations.map(
          ({ id, nodes: [node] }) => `${id}: ${node.target} ${node.failureSummary}`,
        );
      });
      expect.soft(found, scene).toEqual([]);
    };
    return { page, audit };
  }

  it('in any game', async () => {
    const { page, audit } = await auditor();
    for (const game of ['backgammon', ...GRID_GAMES]) {
      await show(page, `game="${game}" players="human human"`);
      await audit(game);
    }
    for (const name of ['tic-tac-toe', 'dice-race']) {
      await show(page, 'players="human human"', rulesOf(name));
      await audit(name);
    }
    for (const [name, rules] of Object.entries({ TOWER, TRIANGLE })) {
      await show(page, '', `<script type="text/gdl">${rules}</script>`);
      await audit(name);
    }
  });

  it('in any dialog or panel', async () => {
    const { page, audit } = await auditor();
    const dialog = page.getByRole('alertdialog');
    await show(page, `position="${xgid('0:0:-1:D:0:0:0:5')}" orientation="north"`);
    for (const name of ['More', 'Moves']) await button(page, name).click();
    await audit('take or drop, an error, the menu and the moves');
    await show(page, `position="${THREE_ONE}" tutor`);
    await page.evaluate(() => document.querySelector('board-game').act('6/2'));
    await dialog.waitFor();
    await audit('the tutor');
    await dialog.getByRole('button', { name: 'Hint' }).click();
    await button(page, 'Play it').waitFor();
    await button(page, 'Resign').click();
    await audit('a hint, and resigning');
    await show(page, `position="${THREE_ONE}" editor`);
    await audit('the editor');
    await show(page, 'step="0"', `<script type="text/plain">${MAT}</script>`);
    await page.evaluate(() => document.querySelector('board-game').review());
    await audit('a review');
  });

  it('in any theme, in the dark or on a phone', async () => {
    for (const [device, themes] of [
      [DARK, ['club', 'midnight', 'coast']],
      [PHONE, ['paper', 'coast']],
    ]) {
      const { page, audit } = await auditor(device);
      for (const theme of themes) {
        await show(page, `theme="${theme}" position="${THREE_ONE}"`);
        await button(page, 'Moves').click();
        await button(page, 'Close').waitFor();
        await audit(theme);
      }
    }
  });
});

describe('by keys and by ear', () => {
  /** Walks the cursor to a field that its name calls playable. */
  async function walkToPlayable(page) {
    const place = (field) => [
      Number(field.dataset.x),
      Number(field.dataset.y),
      field.getBoundingClientRect(),
    ];
    const [x, y, goal] = await page
      .getByRole('gridcell', { name: /playable|would/ })
      .first()
      .evaluate(place);
    const [fromX, fromY, from] = await page.locator('[role="gridcell"]:focus').evaluate(place);
    await keys(
      page,
      ...Array(Math.abs(x - fromX)).fill(goal.x > from.x ? 'ArrowRight' : 'ArrowLeft'),
      ...Array(Math.abs(y - fromY)).fill(goal.y > from.y ? 'ArrowDown' : 'ArrowUp'),
    );
  }

  it('a move is made in each grid game, its answer is announced, and P reads the position', async () => {
    const page = await blank();
    for (const game of GRID_GAMES) {
      await show(page, `game="${game}" players="human legal" names="Ann,Bo"`);
      await page.locator('h1').click();
      await keys(page, 'Tab');
      for (let picks = game === 'checkers' ? 2 : 1; picks > 0; picks--) {
        await walkToPlayable(page);
        await keys(page, 'Enter');
      }
      const [own, answer] = await moves(page, 2);
      await page.getByText('Ann to play').waitFor();
      await keys(page, 'p');
      expect((await spoken(page)).slice(-3), game).toEqual([
        `Ann plays ${own}.`,
        `Bo plays ${answer}.`,
        expect.stringMatching(/Ann.*\d/),
      ]);
    }
  });

  it('a backgammon move is typed, the rolls are announced, and a button reads the position', async () => {
    const page = await open(SCRIPT + BACKGAMMON);
    await button(page, 'More').press('Enter');
    await page.getByLabel('Type a move').fill('8-5 6-5');
    await keys(page, 'Enter');
    await moves(page, 2);
    await expect
      .poll(() => spoken(page))
      .toContainEqual(expect.stringMatching(/^White rolls \d-\d/));
    await button(page, 'Read the position').press('Enter');
    expect((await spoken(page)).at(-1)).toMatch(/^White\. Point 24: 2, Point 13: 5, Point 8: 2, /);
    // A match to one point has no cube.
    expect((await spoken(page)).at(-1)).not.toMatch(/cube/i);
  });

  it('a dialog keeps the focus, and a dialog or a panel gives it back', async () => {
    const page = await open(SCRIPT + BACKGAMMON);
    await button(page, 'Resign').press('Enter');
    await expect.poll(() => focused(page)).toBe('dialog');
    const visited = [];
    for (const key of ['Shift+Tab', 'Tab', 'Shift+Tab', 'Escape']) {
      await keys(page, key);
      visited.push(await focused(page));
    }
    expect(visited).toEqual(['Cancel', 'Single (1)', 'Cancel', 'Resign']);
    await button(page, 'Moves').press('Enter');
    await button(page, 'Close').press('Enter');
    expect(await focused(page)).toBe('Moves');
  });

  it('Escape leaves a cube decision open, and goes to the tools', async () => {
    const page = await blank();
    await show(page, `players="human human" position="${xgid('0:0:-1:00:0:0:0:5')}"`);
    await button(page, 'Double').press('Enter');
    await expect.poll(() => focused(page)).toBe('dialog');
    await keys(page, 'Escape');
    expect([await focused(page), await button(page, 'Take').count()]).toEqual(['Undo', 1]);
  });
});

describe('on a phone', () => {
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  async function swipe(page, from, to) {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (const part of [0.25, 0.5, 0.75, 1])
      await touch('touchMove', {
        x: from.x + (to.x - from.x) * part,
        y: from.y + (to.y - from.y) * part,
      });
    await touch('touchEnd');
  }

  it('a checker is dragged down the board, and the page stays where it is', async () => {
    const page = await open(`${SCRIPT}${BACKGAMMON}<div style="height: 3000px"></div>`, {
      device: PHONE,
    });
    const [from, over] = [await middleOf(point(page, 13)), await middleOf(point(page, 8))];
    await page.evaluate(() => scrollTo(0, 20));
    await swipe(
      page,
      { ...from, y: from.y - 20 },
      { x: from.x + (over.x - from.x) / 2, y: over.y - 20 },
    );
    await page.locator('[part="status"]', { hasText: '13/10' }).waitFor();
    expect(await page.evaluate(() => scrollY)).toBe(20);
  });

  it('every button is 44 pixels each way, a point 24, and a near miss still counts', async () => {
    const page = await open(SCRIPT + BACKGAMMON, { device: PHONE });
    const { x, y } = await middleOf(point(page, 13));
    await page.touchscreen.tap(x + 20, y);
    await page.locator('[part="held"]').waitFor();
    for (const name of ['Hint', 'Moves', 'More']) await button(page, name).tap();
    await button(page, 'Play it').waitFor();
    const least = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) =>
          Math.min(
            ...all
              .map((one) => one.getBoundingClientRect())
              .flatMap((box) => [box.width, box.height]),
          ),
        );
    expect(await least('button, input, select')).toBeGreaterThanOrEqual(44);
    expect(await least('.stop')).toBeGreaterThanOrEqual(24);
  });

  it('a field too small for a finger takes a second tap', async () => {
    const page = await blank(PHONE);
    await show(page, 'game="gomoku" players="human legal"');
    for (const name of ['g8', 'h8']) {
      await page.getByRole('gridcell', { name: new RegExp(`^${name}:`) }).tap();
      await page.locator('[part="status"]', { hasText: name }).waitFor();
    }
    await page.getByRole('gridcell', { name: /^h8:/ }).tap();
    expect(await moves(page, 1)).toEqual(['h8']);
  });

  it('the whole card fits the screen, upright and sideways', async () => {
    const page = await open(SCRIPT + BACKGAMMON, { device: PHONE });
    for (const size of [{ width: 667, height: 375 }, PHONE.viewport]) {
      await page.setViewportSize(size);
      const fit = async () => {
        const [card, board] = await Promise.all(
          ['table', 'board'].map((name) => page.locator(`[part="${name}"]`).boundingBox()),
        );
        return [
          card.width <= size.width && card.height <= size.height,
          board.height > 300,
          board.height > board.width,
        ];
      };
      await expect.poll(fit).toEqual([true, true, size.height > size.width]);
    }
  });

  it.each([true, false])(
    'it fills the screen, where the browser has full screen: %s',
    async (has) => {
      const stub = has
        ? ''
        : `<script>Object.defineProperty(document, 'fullscreenEnabled', {})</script>`;
      const page = await open(`${stub}${SCRIPT}<div style="width: 300px">${BACKGAMMON}</div>`, {
        device: PHONE,
      });
      const card = page.locator('[part="table"]');
      for (const [name, width] of [
        ['Full screen', 375],
        ['Leave full screen', 300],
      ]) {
        await button(page, 'More').tap();
        await button(page, name).tap();
        await expect.poll(async () => (await card.boundingBox()).width).toBe(width);
        await button(page, 'Close').waitFor({ state: 'detached' });
      }
      expect(page.faults).toEqual([]);
    },
  );
});

describe('looks, words and sound', () => {
  const paint = (page, part, name = 'fill') =>
    page
      .locator(`[part~="${part}"]`)
      .first()
      .evaluate((node, key) => getComputedStyle(node)[key], name);

  it('a theme can change at any time, and the page overrules it', async () => {
    const style =
      '<style>.own { --board-game-frame: red } .own::part(number) { fill: blue }</style>';
    const page = await open(SCRIPT + style + BACKGAMMON);
    const frames = new Set();
    for (const theme of ['paper', 'midnight', 'coast', 'club']) {
      await page
        .locator('board-game')
        .evaluate((board, name) => Object.assign(board, { theme: name }).ready, theme);
      frames.add(await paint(page, 'frame'));
    }
    expect(frames.size).toBe(4);
    await page
      .locator('board-game')
      .evaluate((board) => Object.assign(board, { theme: 'paper', className: 'own' }).ready);
    expect([await paint(page, 'frame'), await paint(page, 'number')]).toEqual([
      'rgb(255, 0, 0)',
      'rgb(0, 0, 255)',
    ]);
  });

  it('forced colours reach the boards, and reduced motion stills them', async () => {
    const page = await blank({ forcedColors: 'active', reducedMotion: 'reduce' });
    await show(page, `position="${THREE_ONE}"`);
    const canvas = await paint(page, 'table', 'backgroundColor');
    expect(await paint(page, 'frame')).toBe(canvas);
    await show(page, 'game="reversi" players="human human"');
    expect(await paint(page, 'field', 'backgroundColor')).toBe(canvas);
    const animations = await page.locator('board-game').evaluate(async (board) => {
      let count = 0;
      Element.prototype.animate = () => void count++;
      await Object.assign(board, { pace: 1 }).act('f5');
      return count;
    });
    expect(animations).toBe(0);
  });

  it('the direction of play can be flipped', async () => {
    const page = await blank();
    const homeIsRight = async (direction) => {
      await show(page, `position="${THREE_ONE}" direction="${direction}"`);
      return (await point(page, 6).boundingBox()).x > (await point(page, 8).boundingBox()).x;
    };
    expect([await homeIsRight('counterclockwise'), await homeIsRight('clockwise')]).toEqual([
      true,
      false,
    ]);
  });

  it("it speaks the page's language from the first word, and follows a change", async () => {
    const page = await open(SCRIPT + BACKGAMMON, { root: 'lang="de-AT"' });
    await button(page, 'Tipp').waitFor();
    await page.locator('board-game').evaluate((board) => board.act('8/5 6/5'));
    expect(await spoken(page)).toContain('Weiß zieht 8/5 6/5.');
    for (const [language, hint] of Object.entries({
      fr: 'Conseil',
      es: 'Pista',
      tr: 'İpucu',
      ja: 'ヒント',
      xx: 'Hint',
    })) {
      await page.evaluate((tag) => (document.documentElement.lang = tag), language);
      await button(page, hint).waitFor();
    }
    expect(await page.locator('[part="table"]').getAttribute('lang')).toBe('en');
  });

  it('there is no sound until it is turned on', async () => {
    const listen = `<script>
      window.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
    </script>`;
    const page = await open(listen + SCRIPT + BACKGAMMON);
    await playOpening(page);
    expect(await page.evaluate(() => window.notes)).toBe(0);
    for (const name of ['More', 'Sound', 'Undo']) await button(page, name).click();
    await page.evaluate(() => document.querySelector('board-game').act('8/5 6/5'));
    expect([await page.evaluate(() => window.notes > 0), page.faults]).toEqual([true, []]);
  });
});
