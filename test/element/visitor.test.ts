import { expect } from 'chai';
import {
  all,
  button,
  click,
  find,
  keys,
  mount,
  moves,
  press,
  rejection,
  status,
  textOf,
  until,
  xgid,
} from './board.js';

const PEOPLE = { game: 'tic-tac-toe', players: 'human human' };
const tools = (board) => all(board, '.toolbar .tool').map((tool) => tool.textContent.trim());
const clocks = (board) => all(board, '.clock').map((clock) => clock.textContent.trim());
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

async function choose(board, label, option) {
  const field = await until(() =>
    all(board, '.new-game label').find((it) => it.textContent.trim().startsWith(label)),
  );
  const select = field.querySelector('select');
  select.focus();
  const wanted = [...select.options].findIndex((it) => it.textContent.trim() === option);
  expect(wanted, option).to.be.at.least(0);
  while (select.selectedIndex !== wanted)
    await keys(select.selectedIndex < wanted ? 'ArrowDown' : 'ArrowUp');
}

async function firstWins(board) {
  for (const action of ['a1', 'a2', 'b1', 'b2', 'c1']) await board.act(action);
}

describe('New game', () => {
  it('offers level, side and clock, and remembers them', async () => {
    const board = await mount({ game: 'four-in-a-row' });
    expect(textOf(board, '.scoreboard')).to.match(/Red\s*You.*Yellow\s*Expert/);
    await press(board, 'New game');
    await choose(board, 'Level', 'Beginner');
    await choose(board, 'Side', 'Yellow');
    await choose(board, 'Clock', '5+3');
    await press(board, 'Start');
    await until(() => moves(board).length === 1 && clocks(board).length === 2);
    board.remove();

    const later = await mount({ game: 'four-in-a-row' });
    expect(textOf(later, '.scoreboard')).to.match(/Red\s*Beginner.*Yellow\s*You/);
    expect(later.match.clocks.yellow).to.be.within(290_000, 300_000);
    const other = await mount({ game: 'four-in-a-row', level: 'advanced' });
    expect(textOf(other, '.scoreboard')).to.match(/Red\s*You.*Yellow\s*Advanced/);
  });

  it("offers the game's options, and keeps a match that one does not give up", async () => {
    const board = await mount({ seed: 1, players: 'human human' });
    await board.act(board.match.legal(board.match.toAct[0])[0]);
    const { id } = board.match;
    await press(board, 'New game');
    (await until(() => find(board, '.new-game input[type="number"]'))).select();
    await keys('7', 'Enter');
    await press(board, 'Cancel');
    expect(board.match.id).to.equal(id);
    await press(board, 'Start');
    await press(board, 'New match');
    await until(() => board.match.id !== id);
    expect(JSON.parse(await board.save()).options.matchLength).to.equal(7);
  });
});

describe('controls', () => {
  it('lists the tools that a visitor gets, while a script keeps them all', async () => {
    const board = await mount({ ...PEOPLE, controls: 'hint help' });
    expect(tools(board)).to.eql(['Hint', 'How to play']);
    await board.act('a1');
    await board.undo();
    expect(board.match.assisted).to.equal(true);
    board.setAttribute('controls', '');
    await until(() => tools(board).length === 0);
  });

  it('names a word that it does not know', async () => {
    const board = await mount({ ...PEOPLE, controls: 'undo hnt' }).catch((error) => error);
    expect(board.message ?? board.fired.error[0].message).to.match(/controls.*"hnt"/);
  });
});

describe('How to play', () => {
  for (const game of [
    'backgammon',
    'tic-tac-toe',
    'four-in-a-row',
    'gomoku',
    'addtraction',
    'checkers',
    'chess',
    'reversi',
  ]) {
    it(`draws the diagrams of ${game}, in the page's language`, async () => {
      const board = await mount({ game, players: 'human human', lang: 'de' });
      const heard = board.fired.event.length;
      await click(
        all(board, '.toolbar .tool').find((tool) => /Spielregeln/.test(tool.textContent)),
      );
      const diagrams = await until(
        () => find(board, '.help board-game') && all(board, '.help board-game'),
      );
      await Promise.all(diagrams.map((diagram) => diagram.ready));
      for (const diagram of diagrams) expect(find(diagram, '[part="board"]')).not.to.equal(null);
      expect(new Set(all(board, '.help p').map((words) => words.lang))).to.eql(new Set(['de']));
      expect([board.fired.event.length, board.fired.error]).to.eql([heard, []]);
    });
  }
});

describe('the ending', () => {
  it('says who won and why, keeps a tally, and swaps sides', async () => {
    const board = await mount({ ...PEOPLE, names: 'Ann, Bo' });
    await firstWins(board);
    expect(status(board)).to.equal('Ann wins, 1–0. The line is complete.');
    await press(board, 'Swap sides');
    await until(() => status(board) === 'Bo to play');
    await firstWins(board);
    expect(await until(() => textOf(board, '[part="tally"]'))).to.match(/Bo 1, Ann 1/);
  });

  it('offers an easier level, and the review', async () => {
    const board = await mount({ game: 'tic-tac-toe', level: 'advanced' });
    await board.act('a1');
    await until(() => moves(board).length === 2);
    await board.act('resign');
    await until(() => button(board, 'Review') && button(board, 'Harder'));
    await press(board, 'Easier');
    await until(() => textOf(board, '.scoreboard').includes('Intermediate'));
  });
});

describe('a draw offer', () => {
  it('is declined by a button or by a move, and ends the match when accepted', async () => {
    const board = await mount(PEOPLE);
    await press(board, 'Resign');
    await press(board, 'Offer a draw');
    await press(board, 'Decline');
    await until(() => !find(board, '[part~="offer"]'));
    await board.act('offer draw');
    await board.act('a1');
    await board.act('b2');
    expect(await rejection(board.act('accept draw', 'o'))).to.match(/offer/);
    await board.act('offer draw');
    await press(board, 'Accept the draw');
    await until(() => status(board).endsWith('By agreement.'));
    expect(board.match.outcome).to.deep.include({ reason: 'agreement', winners: [] });
  });

  it('is turned down by a computer that is winning', async () => {
    const board = await mount({ game: 'four-in-a-row', position: '1415', level: 'beginner' });
    await board.act('7');
    await until(() => moves(board).length === 2);
    await board.act('offer draw');
    await until(() => board.fired.event.some(({ type }) => type === 'decline' || type === 'end'));
    expect(board.fired.error).to.eql([]);
  });
});

describe('a clock', () => {
  it('warns, and ends the match when it runs out', async () => {
    const board = await mount({ ...PEOPLE, clock: '0.1+0' });
    const warned = [];
    board.addEventListener('match-low-time', ({ detail }) => warned.push(detail.role));
    await board.act('a1');
    await until(() => board.match.outcome);
    expect(board.match.outcome).to.deep.include({ reason: 'timeout', winners: ['x'] });
    await until(() => status(board).endsWith('O ran out of time.'));
    expect([clocks(board)[1], warned.includes('o')]).to.eql(['0:00.0', true]);
  });

  it('keeps the time that was used, and the id, over a reload, and charges nothing for the gap', async () => {
    const kept = { ...PEOPLE, clock: '5+3', persist: 'timed' };
    const board = await mount(kept);
    await board.act('a1');
    await until(() => board.match.clocks.o < 299_000);
    const { id } = board.match;
    dispatchEvent(new Event('pagehide'));
    const before = board.match.clocks;
    board.remove();
    await sleep(1500);
    const opened = performance.now();
    const later = await mount(kept);
    const { x, o } = later.match.clocks;
    expect([later.match.id, x]).to.eql([id, before.x]);
    expect(o).to.be.within(before.o - (performance.now() - opened) - 500, before.o + 100);
  });

  it('that cannot be read is refused, with the forms that can', async () => {
    expect(await rejection(mount({ ...PEOPLE, clock: 'five' }))).to.match(/5\+3.*"five"/);
  });
});

describe('what was just played', () => {
  it('stays marked in backgammon until the next checker moves', async () => {
    const board = await mount({
      position: xgid('0:0:1:31:0:0:0:1'),
      players: 'human legal',
      seed: 1,
    });
    await board.act('8/5 6/5');
    await until(() => find(board, '.stop'));
    expect(all(board, '[part~="last-move"]').length).to.be.above(0);
    find(board, '.stop[tabindex="0"]').focus();
    await keys('Enter', 'Enter');
    await until(() => !find(board, '[part~="last-move"]'));
  });
});
