import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { TOWER, TRIANGLE, WALKERS } from '../games/gdl/board-sheets.js';
import {
  all,
  click,
  create,
  find,
  keys,
  middleOf,
  mount,
  moves,
  press,
  script,
  textOf,
  until,
} from './board.js';

const field = (board, x, y = 0) => find(board, `.field[data-x="${x}"][data-y="${y}"]`);
const ready = (board) => until(() => board.match.outcome || find(board, '.target'));
const played = (board, count) => until(() => moves(board).length === count);
const focused = (board) => board.shadowRoot.activeElement.ariaLabel.split(':')[0];
const hex = (more) => mount({ module: '/demo/games/hex.js', players: 'human human', ...more });
const sheet = (text, players) => mount({ players, seed: 1 }, script('text/gdl', text));

async function dragTo(from, to) {
  await sendMouse({ type: 'move', position: middleOf(from) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: middleOf(to) });
  await sendMouse({ type: 'up' });
}

/** One stone, which may go from its field to any other. */
async function stoneOn(board, piece = { role: 'you' }) {
  const fields = [...Array(board.width * board.height).keys()];
  const spot = (at) => ({ x: at % board.width, y: Math.floor(at / board.width) });
  const element = create({ players: 'human' });
  element.game = {
    id: 'stone',
    roles: ['you'],
    initial: () => 0,
    legal: (stone) => fields.filter((at) => at !== stone).map(String),
    next: (_, action) => Number(action),
    scores: () => undefined,
    board: (stone) => ({ ...board, fields: fields.map((at) => (at === stone ? piece : null)) }),
    clicks: (stone, _, action) => [spot(stone), spot(Number(action))],
  };
  await until(() => find(element, '.target') || element.fired.error.length > 0);
  return element;
}

const pointsAt = (...pairs) => ({
  width: pairs.length,
  height: 1,
  names: pairs.map((_, at) => 'ABCDEFGH'[at]),
  places: pairs.map(([x, y]) => ({ x, y })),
});

describe('a board of hexagons', () => {
  it('is played to the end by pointer against the computer, and shows the chain', async () => {
    const board = await hex({
      players: 'human computer:beginner',
      options: '{"size": 5}',
      seed: 1,
    });
    while ((await ready(board), !board.match.outcome)) {
      const count = moves(board).length;
      await click(find(board, '.target'));
      await until(() => moves(board).length > count);
    }
    expect((await until(() => find(board, '.winning-line'))).points.length).to.be.at.least(5);
    expect(board.fired.error).to.eql([]);
  });

  it("takes a click in a hexagon's very corner, and offers a button when a move needs one", async () => {
    const board = await hex();
    await ready(board);
    const [x, y] = middleOf(field(board, 3, 3));
    await sendMouse({
      type: 'click',
      position: [x, Math.round(y - 0.53 * field(board, 3, 3).offsetWidth)],
    });
    await press(board, 'Swap');
    await played(board, 2);
    expect(moves(board)).to.eql(['d4', 'swap']);
  });

  it('keeps to a column under the arrow keys, and says whose edge a field is on', async () => {
    const board = await hex();
    await ready(board);
    find(board, '.field[tabindex="0"]').focus();
    await keys('ArrowRight', 'ArrowDown', 'ArrowDown');
    expect(focused(board)).to.equal('b5');
    await keys('ArrowUp', 'End', 'Enter');
    await played(board, 1);
    await until(() => field(board, 6, 1).ariaLabel === 'g6: Red, on the edge of Blue');
    await keys('p');
    await until(() => textOf(board, '[aria-live]').includes('Red: g6.'));
  });

  it('leaves holes out, and tells the move of every opponent', async () => {
    const board = await sheet(TRIANGLE, 'human legal legal');
    await ready(board);
    expect(all(board, '[role="row"]').map(({ children }) => children.length)).to.eql([1, 2, 3, 4]);
    find(board, '.field[tabindex="0"]').focus();
    await keys('PageDown', 'Home', 'Enter');
    await until(() => all(board, '.piece').length === 3 && find(board, '.target'));
    expect(textOf(board, '[part="news"]')).to.equal('Green plays (put a). Blue plays (put b).');
  });

  it('is in its picture', async () => {
    const board = await hex();
    const picture = new DOMParser().parseFromString(
      await (await board.picture('svg')).text(),
      'image/svg+xml',
    );
    expect(picture.querySelectorAll('polygon')).to.have.length(49);
  });
});

describe('a board of free places', () => {
  const SQUARE = {
    ...pointsAt([0, 0], [200, 0], [0, 200], [200, 200], [100, 100]),
    lines: [1, 4].map((x) => [
      { x: 0, y: 0 },
      { x, y: 0 },
    ]),
  };

  it('puts each field in its place, and names those that its lines lead to', async () => {
    const board = await stoneOn(SQUARE);
    const [a, , , d, e] = [0, 1, 2, 3, 4].map((x) => middleOf(field(board, x)));
    for (const axis of [0, 1]) expect(e[axis]).to.be.closeTo((a[axis] + d[axis]) / 2, 1);
    expect(all(board, '[part="line"]')).to.have.length(2);
    expect(field(board, 0).ariaLabel).to.equal('A: You, joined to B; E, playable');
    expect(field(board, 4).ariaLabel).to.contain('joined to A');
  });

  it('takes a drag, and keys that go by direction', async () => {
    const board = await stoneOn(pointsAt([0, 0], [2, 0], [0, 2], [2, 2], [3, 1]));
    await dragTo(field(board, 0), field(board, 3));
    await played(board, 1);
    await until(() => field(board, 3).matches('.target'));
    field(board, 3).focus();
    await keys('Enter', 'ArrowUp', 'Enter');
    await played(board, 2);
    expect(moves(board)).to.eql(['3', '1']);
  });

  it('lets the arrow keys reach a field that lies in no direction of any other', async () => {
    const board = await stoneOn(SQUARE);
    field(board, 0).focus();
    const reached = new Set();
    for (const way of ['Right', 'Down', 'Down', 'Right', 'Left', 'Up', 'Up']) {
      await keys(`Arrow${way}`);
      reached.add(focused(board));
    }
    expect([...reached]).to.have.members([...'ABCDE']);
  });

  it('reports places that cannot be drawn', async () => {
    const board = await stoneOn(pointsAt([0, 0], [1, 1], [0, 0]));
    await until(() => textOf(board, '[part="error"]')?.includes('fields 0 and 2 in one place'));
  });
});

describe('pieces', () => {
  it('go from stack to stack by a click anywhere in each column', async () => {
    const board = await sheet(TOWER, 'human');
    await ready(board);
    await click(field(board, 0, 2));
    await click(field(board, 2, 0));
    await played(board, 1);
    expect(moves(board)).to.eql(['(put small east)']);
  });

  it('are drawn and named as chessmen', async () => {
    const board = await sheet(WALKERS, 'human human');
    await ready(board);
    expect(all(board, '.piece.figure svg')).to.have.length(4);
    expect(field(board, 3, 0).ariaLabel).to.equal('4, 4: Black queen');
  });

  it('bear a whole word, or initials that a key spells out', async () => {
    const captionFor = async (value) => {
      const board = await stoneOn({ width: 8, height: 8 }, { value });
      return [find(board, '.piece').dataset.caption, textOf(board, '[part="legend"]')];
    };
    expect(await captionFor('wall')).to.eql(['wall', undefined]);
    expect(await captionFor('<b>silver</b> general')).to.eql(['<G', '<b>silver</b> general']);
  });
});
