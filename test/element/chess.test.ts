import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  all,
  click,
  find,
  keys,
  middleOf,
  mount,
  moves,
  press,
  script,
  status,
  until,
} from './board.js';

const PEOPLE = { game: 'chess', players: 'human human' };
const square = (board, name) => find(board, `[data-square="${name}"]`);

async function tap(board, ...names) {
  for (const name of names) await click(square(board, name));
}

async function drag(board, from, to, button = 'left') {
  await sendMouse({ type: 'move', position: middleOf(square(board, from)) });
  await sendMouse({ type: 'down', button });
  await sendMouse({ type: 'move', position: middleOf(square(board, to)) });
  await sendMouse({ type: 'up', button });
}

const played = async (board, count) =>
  (await until(() => moves(board).length === count)) && moves(board);

describe('the chess board', () => {
  it('takes clicks, drags and keys, shows the check, and names the mate', async () => {
    const board = await mount(PEOPLE);
    await tap(board, 'f2');
    expect(all(board, '.target').map((it) => it.dataset.square)).to.eql(['f4', 'f3']);
    await tap(board, 'f3');
    await played(board, 1);
    await drag(board, 'e7', 'e5');
    await played(board, 2);
    await tap(board, 'g2');
    await keys('ArrowUp', 'ArrowUp', 'Enter');
    await played(board, 3);
    await drag(board, 'd8', 'h4');
    expect(await played(board, 4)).to.eql(['f3', 'e5', 'g4', 'Qh4#']);
    await until(() => status(board).endsWith('Checkmate.'));
    expect(status(board)).to.equal('Black wins, 0–1. Checkmate.');
    expect(all(board, '.check')).to.have.length(1);
    expect(square(board, 'h4').getAttribute('aria-label')).to.equal('h4: Black queen');
  });

  it('castles by either gesture', async () => {
    const board = await mount({ ...PEOPLE, position: 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1' });
    await drag(board, 'e1', 'g1');
    await played(board, 1);
    await tap(board, 'e8', 'a8');
    expect(await played(board, 2)).to.eql(['O-O', 'O-O-O']);
  });

  it('asks what a pawn becomes, and lets the question go', async () => {
    const board = await mount({ ...PEOPLE, position: '7k/P7/7p/8/8/8/8/K7 w - - 0 1' });
    await drag(board, 'a7', 'a8');
    await until(() => find(board, '.promotion'));
    await keys('Escape');
    await until(() => !find(board, '.promotion'));
    await tap(board, 'a7', 'a8');
    await click(await until(() => find(board, '.promotion [aria-label="knight"]')));
    expect(await played(board, 1)).to.eql(['a8=N']);
  });

  it('plays a premove when the turn comes, unless it is illegal by then', async () => {
    const board = await mount({ game: 'chess', players: 'human remote' });
    await drag(board, 'e2', 'e4');
    await played(board, 1);
    await drag(board, 'e4', 'd5');
    await board.act('d5');
    expect(await played(board, 3)).to.eql(['e4', 'd5', 'exd5']);
    await tap(board, 'd5', 'd6');
    await board.act('Qxd5');
    await until(() => !find(board, '.premove'));
    expect([moves(board).length, board.fired.error]).to.eql([4, []]);
  });

  it('draws an arrow by a right drag, and takes it away by another', async function () {
    // WebKit's driver never lets go of the right button.
    if (!navigator.userAgent.includes('Chrome')) this.skip();
    const board = await mount(PEOPLE);
    await drag(board, 'g1', 'f3', 'right');
    await until(() => find(board, '.arrow'));
    await drag(board, 'g1', 'f3', 'right');
    await until(() => !find(board, '.arrow'));
    expect(moves(board)).to.eql([]);
  });

  it("draws a comment's arrows and rings in a replay, and gives a picture", async () => {
    const game = '[Event "?"]\n\n1. e4 {[%cal Gg1f3,Rd8h4] [%csl Yf7]} e5 *';
    const board = await mount({ readonly: '', step: 1 }, script('text/plain', game));
    expect(all(board, '.arrow').map(({ dataset }) => dataset.colour)).to.eql(['G', 'R', 'Y']);
    expect(await (await board.picture('svg')).text()).to.contain('White pawn: e4, a2');
  });

  it('lists a long file around the game on screen, and finds any other by typing', async () => {
    const games = Array.from(
      { length: 1000 },
      (_, at) => `[Event "Open"]\n[White "Player${at}x"]\n\n1. ${at === 876 ? 'c4' : 'e4'} *\n\n`,
    );
    const board = await mount({ game: 'chess', readonly: '' });
    await board.load(games.join(''));
    await until(() => all(board, 'option').length === 300);
    await click(find(board, '[type="search"]'));
    await keys(...'player876x');
    await until(() => all(board, 'option').length === 2);
    await keys('Tab', 'ArrowDown');
    await until(() => board.match.position.includes('2P5'));
    await until(() => find(board, 'select')?.value === '876');
    await until(() => board.shadowRoot.activeElement === find(board, 'select'));
    expect(find(board, '[type="search"]').value).to.equal('player876x');
  });

  it('sets a position up', async () => {
    const board = await mount({ ...PEOPLE, editor: '' });
    await press(board, 'Clear');
    for (const [piece, name] of [
      ['White king', 'a1'],
      ['White king', 'g6'],
      ['White rook', 'a2'],
      ['Black king', 'g8'],
    ]) {
      await click(find(board, `.palette [aria-label="${piece}"]`));
      await tap(board, name);
    }
    await press(board, 'Use this position');
    await until(() => board.match.position === '6k1/8/6K1/8/8/8/R7/8 w - - 0 1');
  });
});
