import { expect } from 'chai';
import { registerPlayer, registerText } from '../../src/index.js';
import {
  all,
  button,
  click,
  create,
  fileUrl,
  find,
  mount,
  moves,
  nextTick,
  press,
  rejection,
  script,
  status,
  textOf,
  types,
  until,
  watchWorkers,
  xgid,
} from './board.js';

const workers = watchWorkers();

const NIM = `
  (role left) (role right) (init (heap 3)) (init (control left))
  (less 3 2) (less 3 1) (less 2 1) (less 2 0) (less 1 0) (other left right) (other right left)
  (<= (legal ?r (leave ?m)) (true (control ?r)) (true (heap ?n)) (less ?n ?m))
  (<= (legal ?r noop) (other ?r ?o) (true (control ?o)))
  (<= (next (heap ?m)) (does ?r (leave ?m)))
  (<= (next (control ?o)) (true (control ?r)) (other ?r ?o))
  (<= terminal (true (heap 0)))
  (<= (goal ?r 0) (true (control ?r)))
  (<= (goal ?r 100) (other ?r ?o) (true (control ?o)))`;

const COUNTING = `export default {
  id: 'counting', roles: ['a', 'b'], initial: () => ({ total: 0, turn: 'a' }),
  legal: ({ turn, total }, role) => (role === turn && total < 5 ? ['1', '2'] : []),
  next: ({ total, turn }, add) => ({ total: total + Number(add), turn: turn === 'a' ? 'b' : 'a' }),
  scores: ({ total, turn }) => (total < 5 ? undefined : { a: +(turn === 'b'), b: +(turn === 'a') }),
}`;
const moduleUrl = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));

describe('on a host page', () => {
  it('fires every event once and in order, with the match at that event', async () => {
    const heard = [];
    const listen = ({ detail, target }) => heard.push([detail.index, target.match.event.index]);
    document.addEventListener('match-move', listen);
    const board = await mount({ players: 'legal random', seed: 2 });
    await until(() => board.match.outcome);
    document.removeEventListener('match-move', listen);
    expect(board.fired.event).to.eql(board.match.events);
    expect(heard).to.have.length(moves(board).length);
    expect(heard.every(([fired, shown]) => fired === shown)).to.equal(true);
  });

  it('refuses an illegal action with its reason, and undoes to the same dice', async () => {
    const board = await mount({ players: 'human legal', position: xgid('0:0:1:31:0:0:0:1') });
    const { position } = board.match;
    expect(await rejection(board.act('7/4 6/5'))).to.contain('no checker on point 7');
    await board.act('8-5, 6-5');
    await until(() => moves(board).length === 2 && board.match.toAct[0] === 'white');
    const reached = board.match.position;
    await press(board, 'Undo');
    await until(() => board.match.position === position);
    await board.act('8/5 6/5');
    await until(() => board.match.position === reached);
  });

  it('starts anew for a starting attribute, and applies the others to the running match', async () => {
    const board = await mount({ players: 'human human', seed: 1 });
    board.matchLength = 7;
    await board.ready;
    expect(board.match.state.matchLength).to.equal(7);
    const before = board.match;
    Object.assign(board, { names: 'Ann,<b>Bo</b>', orientation: 'black', level: 'beginner' });
    await board.ready;
    expect(board.match.events).to.eql(before.events);
    expect(all(board, '[part="name"]').map((name) => name.textContent)).to.eql([
      'Ann',
      '<b>Bo</b>',
    ]);
    board.players = 'legal legal';
    await until(() => moves(board).length > 4);
    expect(types(board).filter((type) => type === 'start')).to.have.length.at.least(2);
  });

  it('keeps several elements apart', async () => {
    const [one, two] = await Promise.all(
      [1, 2].map(() => mount({ players: 'human human', seed: 1 })),
    );
    await one.act(one.match.legal(one.match.toAct[0])[0]);
    expect([moves(one).length, moves(two).length]).to.eql([1, 0]);
  });

  for (const [attributes, message] of [
    [{ game: 'shogi' }, 'no game "shogi"'],
    [{ 'match-length': 'five' }, 'match-length must be a number'],
    [{ position: 'XGID=abc' }, 'XGID cannot be read'],
    [{ src: '/missing.kif' }, 'answered 404'],
    [{ module: moduleUrl('throw new Error("broken")') }, 'broken'],
    [{ players: 'human wizard' }, 'no player "wizard"'],
    [{ level: 'god' }, 'no level "god"'],
    [{ pace: '-1' }, 'pace must be a number'],
    [{ orientation: 'north' }, 'must be white or black'],
  ] as const) {
    it(`shows and fires the error of a bad ${Object.keys(attributes)}`, async () => {
      const board = create(attributes);
      await until(() => board.fired.error.length && find(board, '[part="error"]'));
      expect(board.fired.error[0].message).to.contain(message);
      expect(textOf(board, '[part="error"]')).to.contain(message);
    });
  }

  it('seats a player that is registered late, and plays on when it fails', async () => {
    const board = await mount({ players: 'clumsy legal', seed: 4 });
    registerPlayer('clumsy', () => ({ think: () => true, getTurn: () => '1/2' }));
    await until(() => board.match.outcome);
    expect(board.fired.error.at(-1)).to.include({ role: 'white', kind: 'illegal' });
  });

  it('takes its words from the table for the inherited language', async () => {
    registerText('it', { roll: 'Tira' });
    const board = await mount({ lang: 'it-CH', position: xgid('0:0:1:00:0:0:0:5') });
    await until(() => button(board, 'Tira') && button(board, 'Double'));
  });

  it('plays a child rulesheet against the computer', async () => {
    const board = await mount({}, script('text/gdl', NIM));
    await board.act('(leave 2)');
    await until(() => board.match.outcome);
    expect(status(board)).to.equal('Right wins, 100–0.');
    expect(board.fired.error).to.eql([]);
  });

  it('plays a rulesheet that is fetched or dropped, and names the line of a broken one', async () => {
    const board = await mount({ src: fileUrl(NIM), players: 'human human' });
    expect(board.match.roles).to.eql(['left', 'right']);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([NIM.replaceAll('left', 'west')], 'nim.kif'));
    board.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    await until(() => board.match.roles[0] === 'west');
    expect(await rejection(board.load('(role a)\n(init (x)'))).to.match(/line 2/i);
    await board.act('(leave 1)');
    await until(() => moves(board).includes('(leave 1)'));
  });

  it('plays a module, thinking in the worker', async () => {
    const board = await mount({ module: moduleUrl(COUNTING), players: 'computer:advanced legal' });
    await until(() => board.match.outcome);
    expect(board.match.outcome.winners).to.eql(['a']);
    expect(workers.size).to.be.above(0);
  });

  it('ends its worker when removed, and goes on when put back', async () => {
    const board = await mount({
      players: 'computer:beginner computer:beginner',
      'match-length': 25,
      seed: 1,
    });
    await until(() => moves(board).length > 2);
    document.body.append(board);
    await until(() => moves(board).length > 5);
    board.remove();
    await until(() => workers.size === 0);
    const fired = board.fired.event.length;
    await nextTick();
    expect(board.fired.event).to.have.length(fired);
    document.body.append(board);
    await until(() => board.fired.event.length > fired + 10);
    expect(board.fired.event.map(({ index }) => index)).to.eql([...board.fired.event.keys()]);
    expect(board.fired.error).to.eql([]);
  });

  it("keeps a rulesheet's match while it is off the page", async () => {
    const board = await mount({ players: 'human human' }, script('text/gdl', NIM));
    await click(
      await until(() =>
        all(board, '.stage button').find((found) => /leave 2/.test(found.textContent)),
      ),
    );
    await until(() => board.match.legal('right').length === 2);
    board.remove();
    await until(() => workers.size === 0);
    document.body.append(board);
    await board.act('(leave 0)');
    await until(() => board.match.outcome);
    expect(board.fired.event).to.eql(board.match.events);
  });
});

describe("a theme's pictures", () => {
  const [CAT, DOG] = ['red', 'blue'].map(
    (fill) =>
      `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle r='2' fill='${fill}'/></svg>`,
  );
  const images = (board) => all(board, 'image').map((image) => image.getAttribute('href'));
  const backgrounds = (board) =>
    all(board, '.piece.pictured').map(
      (piece) => /^url\("(.*)"\)$/.exec(getComputedStyle(piece).backgroundImage)[1],
    );
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  for (const [name, attributes, picturesOn] of [
    ['piece-1', { game: 'four-in-a-row', position: '44' }, backgrounds],
    ['piece-2', { game: 'backgammon' }, images],
    ['white-king', { game: 'chess' }, images],
  ]) {
    it(`stand for ${name} in ${attributes.game}, and follow a change at the next drawing`, async () => {
      const property = `--board-game-${name}`;
      const style = `${property}: url("${CAT}")`;
      const board = await mount({ ...attributes, readonly: '', style });
      expect(picturesOn(board)).to.eql([CAT]);
      for (const [value, shown] of [
        [`url("${DOG}")`, [DOG]],
        ['none', []],
      ]) {
        board.style.setProperty(property, value);
        board.requestUpdate();
        await board.updateComplete;
        await painted();
        expect(picturesOn(board)).to.eql(shown);
      }
    });
  }
});
