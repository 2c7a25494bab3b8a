import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../demo/catalogue.js';
import { legalPlayer } from '../../src/engine.js';
import { GAME_IDS } from '../../src/games/registry.js';
import { demoSheet } from '../games/gdl/sheets.js';
import { serve } from '../net/ggp/servers.js';
import { classicScript } from '../net/ggp/strategies.js';
import { button, dropFile, flawsOf, PHONE_AT_NIGHT, poll, positionOf, visit } from './site.js';

const field = (page, x, y) => page.locator(`.field[data-x="${x}"][data-y="${y}"]`);

describe('the first page', () => {
  it('starts a match to 5, and opens a dropped rulesheet or match', async () => {
    const page = await visit('');
    await poll(() => positionOf(page)).toMatch(/^XGID=.*:5:10$/);
    expect(await flawsOf(page)).toEqual([]);

    await dropFile(page, 'mine.kif', demoSheet('tic-tac-toe'));
    await field(page, 1, 1).click();
    await poll(() => positionOf(page)).toMatch(/cell 2 2 x/);
    await dropFile(page, 'club.mat', readFileSync('test/records/samples/club-night.mat', 'utf8'));
    await button(page, 'Give it up').click();
    await page.getByText('François').first().waitFor();
    await page.getByLabel('Game', { exact: false }).first().selectOption('backgammon');
    await poll(() => positionOf(page)).toMatch(/^XGID=.*:5:10$/);
  });
});

describe('the gallery', () => {
  it('lists every built-in game and every file of games', () => {
    const ids = [...GAME_IDS, ...readdirSync('demo/games').filter((name) => name.includes('.'))];
    expect(GAMES.map(({ id }) => id).sort()).toEqual(ids.sort());
  });

  it('takes a move on every board', async () => {
    const page = await visit('gallery.html', PHONE_AT_NIGHT);
    const moved = await page.locator('board-game').evaluateAll((boards) =>
      Promise.all(
        boards.map(async (board) => {
          Object.assign(board, { players: 'human human human', automove: 'off', pace: 0 });
          await board.ready;
          if (board.match.view) {
            // At a shared screen its actions would be behind the curtain.
            board.players = 'human legal legal';
            await board.ready;
            while (board.match.legal(board.match.roles[0]).length === 0)
              await new Promise(requestAnimationFrame);
          }
          const { toAct, events } = board.match;
          for (const role of toAct) await board.act(board.match.legal(role)[0], role);
          return board.match.events.length > events.length;
        }),
      ),
    );
    expect(moved).toEqual(GAMES.map(() => true));
    expect(await flawsOf(page)).toEqual([]);
  });
});

describe('the configurator', () => {
  it('shows live events, and copies HTML that says what was chosen', async () => {
    const page = await visit('configure.html?game=tic-tac-toe');
    await page.locator('[name="seat"]').nth(1).selectOption('random');
    await page.getByLabel('Caption').fill('"Tom" & <b>Jerry</b>');
    await page.getByLabel('Tutor').check();
    await field(page, 1, 1).click();
    await poll(() => page.locator('#events').textContent()).toMatch(/match-move.*action: "b2"/);

    await button(page, 'Copy').click();
    await button(page, 'Copied').waitFor();
    const copied = await page.evaluate(async () => {
      const pasted = new DOMParser().parseFromString(
        await navigator.clipboard.readText(),
        'text/html',
      );
      const { attributes } = pasted.querySelector('board-game');
      return Object.fromEntries([...attributes].map(({ name, value }) => [name, value]));
    });
    const caption = '"Tom" & <b>Jerry</b>';
    expect(copied).toEqual({ game: 'tic-tac-toe', players: 'human random', caption, tutor: '' });
    expect(await flawsOf(page)).toEqual([]);
  });
});

describe("the configurator's HTML", () => {
  it('holds its rulesheet, and a key of its own for each kept match', async () => {
    const page = await visit('configure.html?game=tic-tac-toe.kif');
    const snippet = () => page.locator('#snippet').textContent();
    await page.getByLabel('Keep the match').check();
    await poll(snippet).toMatch(
      /persist="tic-tac-toe\.kif-\w+"\s*><script type="text\/gdl">.*\(role x\)/s,
    );
    const [key] = (await snippet()).match(/persist=".*"/);
    await field(page, 1, 1).click();
    await page.getByLabel('Game').first().selectOption('reversi');
    await poll(() => positionOf(page)).toMatch(/OX-+XO/);
    expect(await snippet()).not.toContain(key);
  });
});

describe('the playground', () => {
  it('steps with the facts in view, measures playouts, and plays a GGP program', async () => {
    const program = await serve(legalPlayer);
    const page = await visit('playground.html');
    const inspector = page.locator('#inspector');
    await button(inspector, '(mark 2 2)').click();
    await inspector.locator('ins', { hasText: '(cell 2 2 x)' }).waitFor();
    await button(page, 'Measure speed').click();
    await page.getByText(/playouts a second\s+Compiled to WebAssembly/).waitFor();

    // The page and the program have different origins, so this needs the preflight.
    await page.getByLabel('Role o').selectOption('program');
    await page.getByLabel('Its address').fill(program.url);
    await page.keyboard.press('Enter');
    await poll(() => positionOf(page)).toBe('(cell 1 1 o) (cell 2 2 x) (turn x)');
    expect(await program.matches()).toBe(1);
    expect(await flawsOf(page)).toEqual([]);
  });

  it('names the line of a fault, outlives endless rules, and keeps the draft', async () => {
    const page = await visit('playground.html', PHONE_AT_NIGHT);
    const editor = page.getByRole('textbox', { name: 'The rules' });
    await page.getByText('No faults found').waitFor();
    const rules = '(role you) (goal you 100) (<= terminal (true over)) (next over)\n';
    await dropFile(
      page,
      'endless.kif',
      `${rules}(n 0) (<= (n (s ?x ?y)) (n ?x) (n ?y)) (<= (legal you ?x) (n ?x))`,
    );
    await poll(() => editor.textContent()).toContain('(n 0)');
    await editor.fill(`${rules}(<= (legal you ?x) (true over))`);
    await page.getByText('?x is unsafe').first().waitFor();
    await button(page, 'error on line 2').click();
    expect(await flawsOf(page)).toEqual([]);

    await editor.fill(`${rules}(legal you go) (legal you stay)`);
    await page.reload();
    await button(page, 'Random step').click();
    await page.locator('#inspector').getByText('you 100').waitFor();
  });

  it('loses no draft to an example that is edited, or to a file', async () => {
    const page = await visit('playground.html');
    const editor = page.getByRole('textbox', { name: 'The rules' });
    const sheets = page.getByRole('combobox', { name: 'Rulesheet' });
    await page.getByText('No faults found').waitFor();
    await editor.fill('; first');
    await sheets.selectOption('dice-race.kif');
    await poll(() => editor.textContent()).toContain('hare');
    await editor.fill('; second');
    await dropFile(page, 'third.kif', '; third');
    await poll(() => editor.textContent()).toBe('; third');
    await page.reload();
    const drafts = {
      'Your rules': '; first',
      'Your rules (2)': '; second',
      'third.kif': '; third',
    };
    for (const [label, text] of Object.entries(drafts)) {
      await sheets.selectOption({ label });
      expect(await editor.textContent()).toBe(text);
    }
  });

  it("shows the search, and plays a student's script with its faults", async () => {
    const page = await visit('playground.html');
    await button(page, 'Show the search').click();
    await page.getByText(/Solved for x: [\d,]+ visits/).waitFor();
    const rows = page.locator('#search tbody tr');
    expect(await rows.allInnerTexts()).toEqual(
      Array(9).fill(expect.stringMatching(/^\(mark \d \d\)\s+[\d,]+\s+50\.0\s+proved/)),
    );
    expect(await page.locator('#search ol li').count()).toBeGreaterThan(4);

    await dropFile(page, 'ann.js', classicScript('if (turn > 2) throw new Error("I give up");'));
    await page.getByRole('textbox', { name: 'The script' }).getByText('I give up').waitFor();
    await page.getByLabel('Role o').selectOption('script');
    await button(page.locator('#inspector'), '(mark 2 2)').click();
    await poll(() => positionOf(page)).toBe('(cell 1 1 o) (cell 2 2 x) (turn x)');
    await page.locator('board-game').getByText('I give up (script.js:12)').first().waitFor();
    expect(await flawsOf(page)).toEqual([]);
  });
});

describe('the match viewer', () => {
  it('steps through each sample, and shows a pasted position', async () => {
    const page = await visit('viewer.html', PHONE_AT_NIGHT);
    const stepped = () =>
      page.locator('board-game').evaluate(async (board) => {
        await board.ready;
        const before = board.match.position;
        await board.seek(6);
        return board.match.position !== before;
      });
    await poll(() => positionOf(page)).toBeDefined();
    for (const file of readdirSync('demo/matches')) {
      const loaded = page.evaluate(
        () => new Promise((go) => addEventListener('match-load', () => go())),
      );
      await page.locator('.toolbar select').first().selectOption(`matches/${file}`);
      await loaded;
      expect(await stepped()).toBe(true);
    }
    expect(await flawsOf(page)).toEqual([]);
    const xgid = 'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:2:0:0:7:10';
    await page.getByLabel('Or paste').fill(xgid);
    await button(page, 'Show it').click();
    await poll(() => positionOf(page)).toBe(xgid);
    expect(await page.locator('[part="error"]').count()).toBe(0);
    await button(page, 'More').click();
    await button(page, 'Set up a position').click();
    await button(page, 'Use this position').waitFor();
  });

  it('takes the arrow keys at once, and keeps its review through a bad file', async () => {
    const page = await visit('viewer.html');
    await poll(() => positionOf(page)).toBeDefined();
    const first = await positionOf(page);
    await page.keyboard.press('ArrowRight');
    await poll(() => positionOf(page)).not.toBe(first);
    await page.getByLabel('Or paste').fill('4 point match\nGame 1\nA : 0   B : 0\n1) 31: 8/5 6/5');
    await button(page, 'Show it').click();
    await page.getByText('Match to 4').waitFor();
    await button(page, 'Review the match').click();
    await page.locator('[part="graph"]').waitFor();
    await dropFile(page, 'notes.txt', 'Buy milk.');
    await page.locator('[part="error"]').waitFor();
    expect(await page.locator('[part="graph"]').count()).toBe(1);
  });
});

describe('an invitation', () => {
  it('gives a link at which a friend takes the other seat, with no server set up', async () => {
    const host = await visit('invite.html');
    expect(await flawsOf(host)).toEqual([]);
    await host.getByLabel('Game').selectOption('tic-tac-toe');
    await host.getByLabel('Your name').fill('Ann');
    await button(host, 'Create a room').click();
    await poll(() => positionOf(host)).toBeDefined();

    const friend = await visit(await host.locator('#link').textContent(), PHONE_AT_NIGHT);
    await friend.getByText('Ann', { exact: true }).waitFor();
    const moves = (page) =>
      page
        .locator('board-game')
        .evaluate(({ match }) => match?.events.flatMap(({ action }) => action ?? []));
    await host.locator('.field.target[data-x="1"][data-y="1"]').click();
    await friend.locator('.field.target[data-x="0"][data-y="0"]').click();
    await poll(() => moves(host)).toEqual(['b2', 'a1']);
    await host.reload();
    await host.locator('.field.target[data-x="2"][data-y="0"]').click();
    await poll(() => moves(friend)).toEqual(['b2', 'a1', 'c1']);
    expect(await flawsOf(friend)).toEqual([]);
    expect(await friend.getByRole('heading', { level: 1 }).textContent()).toMatch(
      /You are invited/,
    );
    expect(await host.getByRole('heading', { level: 1 }).textContent()).toBe('Invite a friend');

    await friend.getByLabel('Your name', { exact: true }).last().fill('Bo');
    await friend.keyboard.press('Enter');
    await host.getByText('Bo', { exact: true }).waitFor();
    await friend.locator('board-game').evaluate((board) => board.act('resign'));
    await button(host, 'Swap sides').click();
    await friend.locator('[part="rematch"] button').click();
    await friend.locator('.field.target[data-x="2"][data-y="2"]').click();
    await poll(() => moves(host)).toEqual(['c3']);
    await host.reload();
    await poll(() => moves(host)).toEqual(['c3']);
  });
});

describe('the club', () => {
  async function member(name, device) {
    const page = await visit('club.html', device);
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Find an opponent').dblclick();
    return page;
  }
  const ladderOf = (page) => page.locator('tbody tr').allInnerTexts();

  it('pairs two strangers under a clock, and moves the ladder once', async () => {
    const ann = await member('Ann <b>');
    await button(ann, 'Cancel').click();
    await button(ann, 'Play the next visitor').click();
    await button(ann, 'Cancel').waitFor();
    const bo = await member('Bo', PHONE_AT_NIGHT);
    await ann.getByText('Bo', { exact: true }).first().waitFor();
    for (const column of [0, 1, 0, 1, 0, 1, 0]) {
      await (column ? bo : ann).locator(`.field.target[data-x="${column}"]`).click();
    }
    expect(await bo.getByRole('timer').count()).toBe(2);
    await poll(() => ladderOf(bo)).toEqual(['Ann <b>\t1\t1516', 'Bo\t1\t1484']);
    expect(await flawsOf(bo)).toEqual([]);
  });
});
