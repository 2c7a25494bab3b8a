import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { all, click, find, keys, middleOf, mount, moves, press, textOf, until } from './board.js';

const field = (board, x, y) => find(board, `.field[data-x="${x}"][data-y="${y}"]`);
const square = (board, name) => find(board, `.field[data-name="${name}"]`);
const ready = (board) => until(() => board.match.outcome || find(board, '.target'));
const scores = (board) => all(board, '[part="score"]').map(({ lastChild }) => lastChild.data);
const shared = (game, more) => mount({ game, players: 'human human', ...more });
const motionOf = (target) => until(() => target()?.getAnimations()[0]?.effect.getKeyframes());

async function play(board, target) {
  await ready(board);
  const count = moves(board).length;
  await click(target());
  await until(() => moves(board).length > count);
}

describe('the grid games', () => {
  for (const game of ['tic-tac-toe', 'four-in-a-row', 'reversi', 'addtraction']) {
    it(`plays ${game} to the end by pointer against the computer`, async () => {
      const board = await mount({ game, players: 'human computer:beginner' });
      while ((await ready(board), !board.match.outcome)) {
        await play(board, () => find(board, '.target'));
      }
      expect(board.fired.error).to.eql([]);
      expect(scores(board)).to.eql(Object.values(board.match.outcome.scores).map(String));
    });
  }

  it('plays gomoku by keys alone, and marks the winning line', async () => {
    const board = await shared('gomoku');
    await ready(board);
    field(board, 0, 0).focus();
    for (let count = 1; count <= 9; count++) {
      await ready(board);
      await keys('Enter');
      await until(() => moves(board).length === count);
      await keys(...(count % 2 ? ['ArrowDown'] : ['ArrowUp', 'ArrowRight']));
    }
    await until(() => board.match.outcome);
    expect(board.match.outcome.winners).to.eql(['black']);
    expect(all(board, '.field.winning')).to.have.length(5);
    expect(find(board, '.winning-line').points).to.have.length(5);
  });

  it('drops a disc from a click anywhere in its column', async () => {
    const board = await shared('four-in-a-row', { pace: 3 });
    await play(board, () => field(board, 3, 0));
    const frames = await motionOf(() => field(board, 3, 5).querySelector('.piece'));
    expect(frames[0].translate).to.match(/^0px -\d/);
    expect(moves(board)).to.eql(['4']);
  });

  it('flips discs, keeps the score, and reads the position out', async () => {
    const board = await shared('reversi', { pace: 3 });
    await play(board, () => field(board, 5, 4));
    const frames = await motionOf(() => field(board, 4, 4).querySelector('.piece'));
    expect(frames[1].scale).to.match(/^0\.04/);
    expect(scores(board)).to.eql(['4', '1']);
    await keys('p');
    await until(() => textOf(board, '[aria-live]').includes('White: d4. Black: e4; d5; e5; f5.'));
  });

  it('shows what a field of AddTraction would become', async () => {
    const board = await shared('addtraction');
    await ready(board);
    expect(field(board, 4, 4).ariaLabel).to.equal('e5: empty, would become Green 1');
    expect(field(board, 1, 1).querySelector('.preview').dataset.caption).to.equal('1');
  });
});

describe('checkers', () => {
  const position = 'B:W14,23,24,32:B9,1';

  it('follows a jump hop by hop', async () => {
    const board = await shared('checkers', { automove: 'off', position });
    await ready(board);
    await click(square(board, 9));
    await click(square(board, 18));
    await until(() => square(board, 18).querySelector('.piece'));
    expect(square(board, 9).querySelector('.piece')).to.equal(null);
    await play(board, () => square(board, 27));
    expect(moves(board)).to.eql(['9x18x27']);
  });

  it('takes a drag to the last square, with black at the bottom', async () => {
    const board = await shared('checkers', { automove: 'off', position });
    await ready(board);
    expect(middleOf(square(board, 1))[1]).to.be.above(middleOf(square(board, 32))[1]);
    await sendMouse({ type: 'move', position: middleOf(square(board, 9)) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: middleOf(square(board, 27)) });
    await sendMouse({ type: 'up' });
    await until(() => moves(board).length > 0);
    expect(moves(board)).to.eql(['9x18x27']);
  });

  it('keeps a jumped piece in sight until the jumper has passed', async () => {
    const board = await shared('checkers', { automove: 'off', position, pace: 3 });
    void board.act('9x18x27');
    await motionOf(() => square(board, 23).querySelector('.captured'));
    const [first, second] = [14, 23].map((name) =>
      square(board, name).querySelector('.captured').getAnimations()[0].effect.getTiming(),
    );
    expect(second.delay).to.be.above(first.delay);
  });
});

describe('a game of your own', () => {
  it('gets a board and a computer from its rules alone', async () => {
    const board = await mount({ module: '/demo/games/domineering.js', level: 'advanced' });
    await ready(board);
    await click(field(board, 1, 0));
    await click(field(board, 1, 1));
    await until(() => moves(board).length === 2);
    expect(moves(board)[0]).to.equal('b6');
    expect(all(board, '.piece')).to.have.length(4);
  });

  it('brings its own view, with dice and three players', async () => {
    const board = await mount({ module: '/demo/games/pig.js', level: 'beginner', seed: 3 });
    await press(board, 'hold');
    await until(() => board.fired.event.some(({ role }) => role === 'green'));
    expect(textOf(board, '.pig')).to.include('red 6');
  });

  it('reports a view that throws', async () => {
    const board = await mount({ players: 'human human human' });
    const { default: pig } = await import('/demo/games/pig.js');
    board.game = { ...pig, draw: () => JSON.parse('nonsense') };
    await until(() => board.fired.error.length > 0);
    expect(textOf(board, '[part="error"]')).to.include('nonsense');
  });
});
