import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, describe, expect, it } from 'vitest';
import { HIDE_AND_SEEK } from '../secret-games.js';
import { demoSheet } from '../games/gdl/sheets.js';
import { button, DIST, moves, open, scriptFrom, site } from './site.js';

const { startRoomServer } = await import(join(DIST, 'modules/node.js'));
const data = mkdtempSync(join(tmpdir(), 'board-game-'));
const settings = { data, limits: { claimSeconds: 2 } };
let server = await startRoomServer({ port: 0, ...settings });
afterAll(async () => {
  await server.close();
  rmSync(data, { recursive: true });
});

const [ANN, BO] = [{}, {}];
const tag = (room, attributes = '', child = '') =>
  `<board-game room="${server.url}/rooms/${room}" pace="0" ${attributes}>${child}</board-game>`;
const visit = (device, ...tags) =>
  open(`<main><h1>Room</h1>${scriptFrom(site)}${tags.join('')}</main>`, { device });
const poll = (read) => expect.poll(read, { timeout: 90_000, interval: 50 });
const onBoard = (page, run, value) => page.locator('board-game').evaluate(run, value);
const roomLine = (page) => page.locator('[part="room"]').first().innerText();
const target = (page, x, y) => page.locator(`.target[data-x="${x}"][data-y="${y}"]`);

async function meet(room, attributes, child) {
  const ann = await visit(
    ANN,
    tag(room, `players="human remote" names="Ann" ${attributes}`, child),
  );
  await poll(() => roomLine(ann)).toMatch('free seat');
  const bo = await visit(BO, tag(room, 'names="<i>Bo</i>"'));
  await poll(() => roomLine(ann)).toMatch(/Ann is connected\s+<i>Bo<\/i> is connected/);
  return [ann, bo];
}

describe('the element in a room', () => {
  it('plays a visitor, and goes on after a reload and after an outage', async () => {
    const [ann, bo] = await meet('outage', 'game="reversi"');
    await target(ann, 5, 4).click();
    await moves(bo, 1);
    await bo.reload();
    await target(bo, 3, 5).click();
    expect(await moves(bo, 1)).toEqual(['d6']);

    ann.expectsFaults = bo.expectsFaults = true;
    await target(ann, 2, 2).waitFor();
    await server.close();
    await poll(() => roomLine(ann)).toMatch('Trying again');
    await target(ann, 2, 2).click();
    server = await startRoomServer({ port: server.port, ...settings });
    expect(await moves(bo, 2)).toEqual(['d6', 'c3']);
    await moves(ann, 3);
    const indexes = await ann.evaluate(() => window.heard.map(({ index }) => index));
    expect(indexes).toEqual([...indexes.keys()]);

    await bo.goto('about:blank');
    await poll(() => roomLine(ann)).toMatch('is away');
  });

  it('keeps a seat’s secret from the other page until the end', async () => {
    const rules = `<script type="text/gdl">${HIDE_AND_SEEK}</script>`;
    const [ann, bo] = await meet('secret', '', rules);
    const known = (page) =>
      onBoard(page, async (board) => board.shadowRoot.innerHTML + (await board.save()));
    await button(ann, '(hide jade)').click();
    await button(bo, '(lift ruby)').click();
    await poll(() => known(ann)).toMatch('(lifted ruby)');
    expect(await known(bo)).not.toMatch(/(hide|under) jade/);
    await button(bo, '(lift jade)').click();
    await poll(() => known(bo)).toMatch('(under jade)');
    await onBoard(bo, (board) => board.seek(1));
    await bo.locator('.perspective select').selectOption({ index: 2 });
    await poll(() => bo.locator('[part="board"]').innerText()).not.toMatch('under');
  });

  it('lets the one who stays claim the match, under a clock that both see', async () => {
    const [ann, bo] = await meet('claim', 'game="tic-tac-toe" clock="5+3"');
    await target(ann, 1, 1).click();
    await poll(() => bo.getByRole('timer').allInnerTexts()).toEqual([
      expect.any(String),
      expect.stringMatching(/^4:/),
    ]);
    await bo.goto('about:blank');
    await ann.locator('[part="claim"] button').click();
    await ann.getByText('<i>Bo</i> left.').first().waitFor();
    expect(await onBoard(ann, ({ match }) => match.outcome.reason)).toBe('abandoned');
  });

  it('gives each tab its own seat back where there are no locks', async () => {
    const PLAIN_HTTP = '<script>delete Navigator.prototype.locks</script>';
    const markup = PLAIN_HTTP + tag('no-locks', 'game="tic-tac-toe" players="human remote"');
    const ann = await visit(ANN, markup);
    await poll(() => roomLine(ann)).toMatch('free seat');
    const [bo] = await Promise.all([
      ann.waitForEvent('popup'),
      ann.evaluate(() => void window.open(location.href, '', 'noopener')),
    ]);
    await target(ann, 1, 1).click();
    await target(bo, 0, 0).waitFor();
    await ann.reload();
    await bo.reload();
    await target(bo, 0, 0).click();
    await target(ann, 2, 2).click();
    await bo.close();
    expect(await onBoard(ann, ({ match }) => match.steps.length)).toBe(3);
  });

  it('asks for consent to an undo, gives no hints, and offers a rematch', async () => {
    const [ann, bo] = await meet('undo', 'game="tic-tac-toe"');
    await target(ann, 1, 1).click();
    await button(ann, 'Undo').click();
    await button(bo, 'Refuse').waitFor();
    await bo.evaluate(axe.source);
    expect(await bo.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
    await button(bo, 'Refuse').click();
    await poll(() => roomLine(ann)).toMatch('refused the undo');
    await button(ann, 'Undo').click();
    await button(bo, 'Allow').click();
    await target(ann, 1, 1).waitFor();

    expect(await button(ann, 'Hint').count()).toBe(0);
    await expect(onBoard(ann, (board) => board.hint())).rejects.toThrow('Hints are off');
    await onBoard(bo, (board) => board.act('resign'));
    await button(bo, 'Play again').click();
    await poll(() => roomLine(bo)).toMatch('is away');
    expect(await roomLine(bo)).not.toMatch('claim');
    await button(ann, 'Play again').click();
    await target(ann, 0, 0).click();
    await target(bo, 1, 1).waitFor();
    expect(await onBoard(bo, (board) => board.match.position)).toBe('x../.../...');
  });

  it('rolls for backgammon once both are there, and checks the dice at the end', async () => {
    const [ann, bo] = await meet('dice', 'match-length="1" hints');
    await poll(() => onBoard(bo, (board) => board.match.toAct.length)).toBe(1);
    const mover = (await onBoard(bo, (board) => board.match.toAct[0])) === 'white' ? ann : bo;
    await poll(() => button(mover, 'Hint').isEnabled()).toBe(true);
    await onBoard(mover, async (board) => board.act((await board.hint())[0].action));
    await onBoard(ann, (board) => board.act('resign 1'));
    await button(bo, 'Accept').click();
    await poll(() => roomLine(ann)).toMatch('The dice passed their check');
    expect(await onBoard(ann, (board) => board.save('mat'))).toMatch(/Ann : 0/);
  });

  it('plays a rulesheet that only its creator has', async () => {
    const sheet = `<script type="text/gdl">${demoSheet('tic-tac-toe')}</script>`;
    const [ann, bo] = await meet('rulesheet', '', sheet);
    await target(ann, 1, 1).click();
    await target(bo, 0, 0).click();
    await poll(() => ann.locator('.piece').count()).toBe(2);
    expect([...ann.faults, ...bo.faults]).toEqual([]);
  });

  it('gives two elements of one page a seat each, and the same again after a reload', async () => {
    const page = await visit(ANN, tag('pair'), tag('pair', 'game="gomoku" players="human remote"'));
    const seats = () =>
      page.locator('board-game').evaluateAll(async (boards) => {
        await Promise.all(boards.map(({ ready }) => ready));
        const notes = (board) => [...board.shadowRoot.querySelectorAll('[part="note"]')];
        return boards.map((board) => notes(board).findIndex((note) => note.innerText === 'You'));
      });
    expect(await seats()).toEqual([1, 0]);
    await page.reload();
    expect(await seats()).toEqual([1, 0]);
  });

  it('says when there is no such room', async () => {
    const page = await visit(ANN, tag('mistyped'));
    await poll(() => page.locator('[part="error"]').innerText()).toMatch('no room called mistyped');
  });
});
