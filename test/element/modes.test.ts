// Faults that were met by using the element as a player would.
import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  all,
  button,
  click,
  create,
  drag,
  fileUrl,
  find,
  keys,
  middleOf,
  mount,
  moves,
  nextTick,
  press,
  rejection,
  script,
  status,
  stops,
  textOf,
  types,
  until,
  xgid,
} from './board.js';

const TWO_PEOPLE = { players: 'human human' };
const THREE_ONE = xgid('0:0:1:31:0:0:0:5');
const dialog = (board) => find(board, '[role="alertdialog"]');
const logOf = async (board) => JSON.parse(await board.save()).log;

function paste(board, text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  board.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
}

/** Whether a second tap at the place of the first would find a button that takes it. */
async function tapFindsButton(board, label, then) {
  const first = await until(() => button(board, label));
  first.scrollIntoView({ block: 'nearest' });
  const position = middleOf(first);
  const found = new Promise((resolve) =>
    board.addEventListener(
      'click',
      async () => {
        while (!then()) await board.updateComplete.then(() => new Promise(requestAnimationFrame));
        const under = board.shadowRoot.elementFromPoint(...position)?.closest('button');
        resolve(under && { label: under.textContent.trim(), takes: !under.disabled });
      },
      { once: true },
    ),
  );
  await sendMouse({ type: 'click', position });
  return found;
}

describe('a second tap', () => {
  it('on Resign, on a phone, answers nothing', async () => {
    const board = await mount({ position: THREE_ONE, style: 'width: 340px' });
    const under = await tapFindsButton(board, 'Resign', () => dialog(board));
    expect(under?.takes).not.to.equal(true);
    await press(board, 'Cancel');
  });

  it('on Take back does not start the race, and the race can be stopped', async () => {
    const position = xgid('0:0:1:21:0:0:0:1', '-CCCCC-------------ccccc--');
    const board = await mount({ players: 'human remote', position, seed: 2 });
    await until(() => stops(board).length);
    await drag(board, 5, 3);
    const under = await tapFindsButton(board, 'Take back', () => status(board).includes('to play'));
    expect(under).to.eql({ label: 'Finish for me', takes: false });
    await press(board, 'Finish for me');
    await until(() => board.match.toAct[0] === 'black');
    await press(board, 'Let me play');
    await board.act(board.match.legal('black')[0]);
    await until(() => stops(board).length);
    expect(moves(board)).to.have.length(2);
  });
});

describe('the question of resigning', () => {
  it('stays while the other side moves, and the board takes no move under it', async () => {
    const board = await mount({ game: 'tic-tac-toe', players: 'remote human' });
    await press(board, 'Resign');
    await until(() => dialog(board));
    await board.act('b2');
    expect(status(board)).to.equal('Resign as O?');
    await click(find(board, '.field'));
    expect([moves(board), find(board, '.target')]).to.eql([['b2'], null]);
    await press(board, 'Cancel');
    await until(() => find(board, '.target'));
  });

  it("is not offered during a game's result, and lapses when the game ends under it", async () => {
    const position = xgid('0:0:-1:21:0:0:0:7', '-B----------------------a-');
    const board = await mount({ players: 'human remote', automove: 'off', position, pace: 1 });
    await press(board, 'Resign');
    void board.act(board.match.legal('black')[0]);
    await until(() => board.match.event.type === 'win');
    expect([dialog(board), button(board, 'Resign')]).to.eql([null, undefined]);
  });
});

describe('nothing stays stuck or stale', () => {
  it('after an illegal move is typed to the tutor', async () => {
    const board = await mount({ ...TWO_PEOPLE, position: THREE_ONE, tutor: '' });
    expect(await rejection(board.act('24/2'))).to.be.a('string');
    await until(() => status(board) === 'White to play 3-1' && stops(board).length);
  });

  it('when Backspace follows the whole roll', async () => {
    const board = await mount({ ...TWO_PEOPLE, position: THREE_ONE });
    (await until(() => find(board, '.stop[data-point="24"]'))).focus();
    await keys('3', '1');
    await until(() => button(board, 'Confirm'));
    await keys('Backspace');
    await until(() => status(board) === '24/21');
  });

  it('when a win is undone: neither its news nor its review', async () => {
    const position = xgid('0:0:1:21:0:0:0:0', '-AA--------------------bb-');
    const board = await mount({ ...TWO_PEOPLE, position });
    await board.act('2/off 1/off');
    await board.review();
    await press(board, 'Undo');
    await until(() => stops(board).length);
    expect(textOf(board, '[part="news"]')).to.equal('The move is taken back.');
    expect(find(board, '.panel.review')).to.equal(null);
  });
});

describe('the editor', () => {
  it('is what is copied, and nothing acts underneath it', async () => {
    const board = await mount({ ...TWO_PEOPLE, position: THREE_ONE });
    await board.act('8/5 6/5');
    await press(board, 'Moves');
    board.editor = true;
    await press(board, 'Starting position');
    expect(await board.save('xgid')).to.equal(xgid('0:0:-1:00:0:0:0:5'));
    expect(['Undo', 'Hint', 'Back'].map((label) => button(board, label))).to.eql(Array(3).fill());
    const { index } = board.match.event;
    await keys('Home');
    expect(await rejection(board.undo())).to.contain('being set up');
    expect(board.match.event.index).to.equal(index);
  });

  it("sets up nackgammon's own starting position", async () => {
    const board = await mount({ ...TWO_PEOPLE, options: '{"variant": "nackgammon"}', editor: '' });
    await press(board, 'Clear');
    await press(board, 'Starting position');
    expect(await board.save('xgid')).to.contain('=-bb---D-C---dD---c-d---BB-:');
  });

  it('never has the Crawford game with a turned cube', async () => {
    const board = await mount({ position: xgid('2:1:1:00:4:0:0:5'), editor: '' });
    await click(find(board, '.fields [type="checkbox"]'));
    expect(await board.save('xgid')).to.equal(xgid('0:0:1:00:4:0:1:5'));
  });

  it('leaves its position standing, with no dice, until someone plays on', async () => {
    const position = xgid('1:1:-1:00:0:0:0:5');
    const board = await mount({ players: 'human legal', position, editor: '' });
    await press(board, 'Use this position');
    await until(() => button(board, 'Play on from here'));
    expect([board.match.position, await logOf(board), find(board, '.editing')]).to.eql([
      position,
      [],
      null,
    ]);
    await press(board, 'Play on from here');
    await until(() => moves(board).length === 1);
  });

  it("loads an author's position again", async () => {
    const board = await mount({ module: '/demo/games/domineering.js', ...TWO_PEOPLE });
    await board.act('b6');
    const { position } = board.match;
    await board.newMatch();
    board.position = position;
    await board.ready;
    expect([board.match.position, board.match.toAct]).to.eql([position, ['blue']]);
  });
});

describe('a running match', () => {
  it('is replaced by a paste only when the visitor agrees', async () => {
    const board = await mount({ ...TWO_PEOPLE, position: THREE_ONE });
    await board.act('8/5 6/5');
    const [record, other] = [await board.save(), xgid('0:0:1:65:0:0:0:3')];
    paste(board, 'nothing of use');
    await until(() => find(board, '[part="error"]'));
    expect(dialog(board)).to.equal(null);
    paste(board, other);
    await press(board, 'Cancel');
    expect(await board.save()).to.equal(record);
    paste(board, other);
    await press(board, 'Give it up');
    await until(() => board.match.position === other);
  });

  it('takes its options from the attribute, and refuses a bad one', async () => {
    const board = await mount({ options: '{"matchLength": 7}' });
    expect(board.match.state.matchLength).to.equal(7);
    for (const [options, message] of [
      [{ size: 9 }, 'has no option "size"'],
      [{ matchLength: -1 }, 'from 0 up to 32767'],
      ['{size', 'must be JSON'],
    ]) {
      board.options = options;
      expect(await rejection(board.ready)).to.contain(message);
    }
    expect(board.match.state.matchLength).to.equal(7);
  });
});

describe('what is said is true', () => {
  const CLOSED =
    '5 point match\nGame 1\nA : 0   B : 0\n1) 31: 8/5 6/5   Doubles => 2\n2) Drops   Wins 1 point';

  it('a race with no gammon in it is not too good to double', async () => {
    const board = await mount({ position: xgid('0:0:1:00:0:0:0:5', '-AA----------------bbb----') });
    await board.hint();
    expect(textOf(board, '.panel.hint strong:not(.title *)')).to.equal('Double, and pass');
  });

  it('an unfinished file has only the games that were played', async () => {
    const board = await mount({ record: fileUrl(CLOSED) });
    expect([board.match.event.type, find(board, 'select')]).to.eql(['win', null]);
    expect(await rejection(board.seek('2:0'))).to.contain('no game 2');
    await press(board, 'Play on from here');
    await until(() => types(board).includes('turn'));
    expect(board.match.state.score).to.eql([0, 1]);
  });

  it('a missed double is marked on a row of its own', async () => {
    const position = xgid('0:0:1:00:0:0:0:0', '--AA--------------------a-');
    const board = await mount({ ...TWO_PEOPLE, position, seed: 1 });
    await board.act('roll');
    await until(() => board.match.outcome);
    await board.review();
    expect(all(board, '.sheet .line:has(b)').map((row) => row.textContent)).to.match(
      /^\s*White\s*No double\s*\?+\s*$/,
    );
  });

  it("Pig's roll is a roll", async () => {
    const board = await mount({
      module: '/demo/games/pig.js',
      players: 'human human human',
      seed: 3,
    });
    await until(() => button(board, 'hold'));
    await board.hint();
    expect(all(board, '.ranking bdi').map((label) => label.textContent)).to.have.members([
      'roll',
      'hold',
    ]);
  });

  it("a game's own words name its roles, actions and events", async () => {
    const { default: pig } = await import('/demo/games/pig.js');
    const words = {
      en: { 'role.red': 'Piglet', 'action.hold': 'Bank it', 'event.roll': 'A {action}!' },
    };
    const board = create({ players: 'human human human', seed: 3 });
    board.game = { ...pig, words };
    await press(board, 'hold');
    await until(() => /A 6!.*Piglet plays Bank it\./.test(textOf(board, '[role="log"]')));
  });

  it('the tutor knows a thrown game in a rulesheet', async () => {
    const board = await mount({ src: '/demo/games/tic-tac-toe.kif', ...TWO_PEOPLE, tutor: '' });
    await board.act('(mark 2 2)');
    await board.act('(mark 1 2)');
    expect(status(board)).to.match(/^\(mark 1 2\) is a blunder/);
  });
});

describe('nothing is out of sight', () => {
  it('a hint scrolls into view with the board, and so does an error', async () => {
    const inView = (selector) => {
      const { top, bottom } = find(board, selector).getBoundingClientRect();
      return top >= -1 && bottom <= innerHeight + 1;
    };
    const board = await mount({
      position: THREE_ONE,
      style: 'width: 375px; margin: 400px 0 2000px',
    });
    await press(board, 'Hint');
    await until(() => find(board, '.ranking') && inView('.ranking .line'));
    expect(find(board, '.stage').getBoundingClientRect().top).to.be.above(-100);
    scrollBy(0, find(board, '.toolbar').getBoundingClientRect().top);
    await rejection(board.act('1/2'));
    await until(() => inView('.notice'));
  });

  it('a mistake can be skipped, and the drill ends where it began', async () => {
    const file = '1 point match\nGame 1\nA : 0   B : 0\n1) 31: 6/2   42: 8/4 6/4\n2) 61: 8/2 8/7';
    const board = await mount({ step: 1 }, script('text/plain', file));
    await board.review();
    const { index } = board.match.event;
    await press(board, 'Retry as A');
    await press(board, 'Skip');
    await until(() => textOf(board, '.panel .title').includes('2 of 2'));
    await press(board, 'Skip');
    await until(() => find(board, '.graph'));
    expect(board.match.event.index).to.equal(index);

    const [x, y] = middleOf(all(board, '.graph circle')[0]);
    await sendMouse({ type: 'click', position: [x + 14, y + 5] });
    await until(() => textOf(board, '.panel.review').includes('6/2 loses'));
  });

  it('a dragged piece stays under the pointer on a scaled board', async () => {
    const board = await mount({ game: 'checkers', ...TWO_PEOPLE, style: 'transform: scale(0.5)' });
    const from = await until(() => find(board, '.field.target'));
    const [x, y] = middleOf(from);
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [x + 40, y - 60] });
    await nextTick();
    const [pieceX, pieceY] = middleOf(from.querySelector('.piece'));
    await sendMouse({ type: 'up' });
    expect(Math.hypot(pieceX - x - 40, pieceY - y + 60)).to.be.below(4);
  });
});
