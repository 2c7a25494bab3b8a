import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { all, button, click, find, keys, mount, nextTick, press, rejection } from './board.js';
import { script, status, tap, textOf, until } from './board.js';

const GOMOKU = '(;GM[4];B[hh]C[The centre.](;W[ii];B[gi])(;W[hi]C[Direct.];B[ih]))';
const BACKGAMMON = '(;GM[6]MI[length:5][game:0][ws:0][bs:0];B[65aggl];W[31hefe];B[21lnst])';
const COUNT = `(role a) (role b) (init (left 3)) (less 3 2) (less 2 1) (less 1 0) (side up) (side down)
  (<= (legal ?r ?s) (role ?r) (side ?s)) (<= (next (left ?m)) (true (left ?n)) (less ?n ?m))
  (<= terminal (true (left 0))) (goal a 50) (goal b 50)`;

const open = (text, step, more = {}) =>
  mount({ readonly: '', step, ...more }, script('text/plain', text));
const target = (board, x, y) => until(() => find(board, `.target[data-x="${x}"][data-y="${y}"]`));
const saved = async (board) => JSON.parse(await board.save());
const lines = (board) =>
  all(board, '.sheet .line').map((line) =>
    line.lastElementChild.textContent.replace(/\s+/g, ' ').trim(),
  );
const isExploring = (board) => find(board, '.exploring');

async function write(board, words) {
  await click(await until(() => find(board, '.comment-field')));
  await keys('End');
  // WebKit's driver types neither capitals nor doubled letters.
  if (navigator.userAgent.includes('Chrome')) await sendKeys({ type: words });
  else document.execCommand('insertText', false, words);
}

describe('a reader', () => {
  it('walks through a variation, and comes back to the match as it was', async () => {
    const board = await open(GOMOKU, 2);
    expect(lines(board)).to.eql(['h8 ¶', 'i9 ↳', 'g9']);
    await click(find(board, '.variation'));
    await until(() => textOf(board, '.comment') === 'Direct.');
    expect([lines(board), await board.save('position')]).to.eql([['h9 ¶', 'i8'], 'h8 h9']);
    await keys('ArrowRight');
    await until(() => /i8/.test(textOf(board, '.sheet [aria-current="true"]')));
    expect(await board.save('position')).to.equal('h8 h9 i8');
    expect([find(board, '.comment-field'), button(board, 'Remove')]).to.eql([null, undefined]);
    expect(await rejection(board.hint())).to.equal('A variation is on show.');
    await keys('Escape');
    await until(() => !isExploring(board));
    expect(await board.save('position')).to.equal('h8 i9');
  });

  it('sees a variation as far as it can be played, and no commands in a comment', async () => {
    const board = await open('1. e4 {[%clk 0:05:00] Best.} (1. d4!? -- 2. c4) e5 *', 1);
    expect(textOf(board, '.comment')).to.equal('Best.');
    await click(find(board, '.variation'));
    await until(() => /The variation stops here/.test(status(board)));
    expect(lines(board)).to.eql(['d4 !?']);
  });

  it('is not offered to annotate where the author has taken the settings away', async () => {
    const board = await open(GOMOKU, 1, { controls: 'moves' });
    expect([button(board, 'Annotate'), textOf(board, '.comment')]).to.eql([
      undefined,
      'The centre.',
    ]);
  });
});

describe('an annotator', () => {
  it('changes a comment, and writes one before the first move', async () => {
    const board = await open(GOMOKU, 1);
    await press(board, 'Annotate');
    await write(board, ' <b>Always</b> p.');
    await board.seek(0);
    await write(board, 'Round 1');
    const sgf = await board.save('sgf');
    expect(sgf).to.include('C[Round 1]').and.include(';B[hh]C[The centre. <b>Always</b> p.]');
    await board.seek(1);
    await press(board, 'Annotate');
    await until(() => textOf(board, '.comment') === 'The centre. <b>Always</b> p.');
  });

  it('plays a variation within a variation, takes a move back, and removes another', async () => {
    const board = await open(GOMOKU, 2);
    await press(board, 'Annotate');
    await press(board, 'Instead of i9');
    for (const [at, x] of [0, 1, 2].entries()) {
      await click(await target(board, x, 0));
      await until(() => lines(board).length === at + 1);
    }
    await press(board, 'Undo');
    await press(board, 'Instead of b1');
    await until(() => lines(board).length === 0);
    await click(await target(board, 3, 0));
    await until(() => lines(board).length === 1);
    await write(board, 'Deep.');
    for (const depth of [2, 1]) {
      await press(board, 'Leave the variation');
      await until(() => (textOf(board, '.panel .title').match(/Variation/g) ?? []).length < depth);
      await keys('Shift');
    }
    await click(find(board, '.variation'));
    await press(board, 'Remove');
    await click(await until(() => find(board, '[role="alertdialog"] button:enabled')));
    await until(() => !isExploring(board));
    expect((await board.save('sgf')).replaceAll('\n', '')).to.include(
      '(;W[ii];B[gi])(;W[aa](;B[ba])(;B[da]C[Deep.])))',
    );
  });

  it('tries another play of a roll, and chooses the dice that follow', async () => {
    const board = await open(BACKGAMMON, 2);
    await press(board, 'Annotate');
    await press(board, 'Instead of 8/5 6/5');
    await until(() => find(board, '.stop'));
    await tap(board, 13, 10, 10, 9);
    await press(board, 'Confirm');
    await press(board, 'Roll');
    (await until(() => find(board, '[part="chance"] select'))).value = '66';
    await press(board, 'Play');
    await until(() => /to play 6-6/.test(status(board)));
    const { log } = await saved(board);
    expect(log[4].variations[0].log.map((it) => it.action ?? it.chance)).to.eql([
      '13/9',
      'roll',
      '66',
    ]);
    expect(await board.save('sgf')).to.match(/\(;W\[31m..i\]\n;PL\[B\]DI\[66\]\)/);
  });

  it('annotates a rulesheet whose roles act at once, and a reload keeps it', async () => {
    const attributes = { players: 'legal legal', persist: 'notes' };
    const board = await mount(attributes, script('text/gdl', COUNT));
    await until(() => board.match.outcome);
    await board.seek(2);
    await press(board, 'Annotate');
    await write(board, 'Both.');
    await press(board, 'Instead of down, down');
    for (const role of ['A', 'B']) {
      await until(() => status(board) === `${role} to play`);
      await keys('Shift');
      await press(board, 'up');
    }
    await until(() => /"variations".*"up".*"up"/.test(localStorage.notes));
    board.remove();
    await nextTick();
    const again = await mount(attributes, script('text/gdl', COUNT));
    await again.seek(2);
    await until(() => textOf(again, '.comment') === 'Both.');
    expect(textOf(again, '.variation bdi')).to.equal('up, up');
  });

  it('is asked before the notes are lost', async () => {
    const board = await mount({}, script('text/plain', GOMOKU));
    await press(board, 'Annotate');
    await write(board, 'Mine.');
    await press(board, 'More');
    await press(board, 'New match');
    await until(() => /with the notes that you wrote/.test(status(board)));
    await press(board, 'Cancel');
    expect((await saved(board)).log.at(-1).comment).to.equal('Mine.');
  });
});
