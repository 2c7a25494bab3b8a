import { expect } from 'chai';
import { HIDE_AND_SEEK } from '../secret-games.js';
import { all, button, click, fileUrl, find, keys, mount, moves, press } from './board.js';
import { rejection, script, status, textOf, until } from './board.js';

const OH_HELL = '/demo/games/oh-hell.js';
const BATTLESHIP = '/demo/games/battleship.js';
const MINEFIELD = '/test/element/minefield.js';
const DEAL = { trumps: '9S', bids: [], trick: [], won: [0, 0, 0], turn: 0 };
const RED = ['2D', '3D', '5S', 'KS', 'AS', '2H', '3H'];
const BLUE = ['2C', '4C', '6C', '8C', 'TC', 'QC', 'AH'];
const GREEN = ['3C', '5C', '7C', '9C', 'JC', 'KC', 'KH'];

const dealt = (held, players, more = {}) =>
  mount({
    module: OH_HELL,
    position: JSON.stringify({ ...DEAL, held, ...more }),
    players,
    seed: 1,
  });
const facesUp = (board) =>
  all(board, '.near .card:not(.back), .far .card:not(.back)').map(({ part }) => part[1].slice(5));
const markupOf = (board) => board.shadowRoot.innerHTML.replace(/<!--.*?-->/g, '');

describe('a game with secrets', () => {
  it('gives the page the same bytes whatever the others hold', async () => {
    const seen = [];
    for (const held of [
      [RED, BLUE, GREEN],
      [RED, GREEN, BLUE],
    ]) {
      const board = await dealt(held, 'human legal legal');
      await until(() => button(board, 'bid 3'));
      await board.act('bid 3');
      await until(() => find(board, 'button.card'));
      const { match, fired } = board;
      seen.push([markupOf(board), JSON.stringify([match, fired.event]), await board.save()]);
      expect(facesUp(board)).to.eql(RED);
      board.remove();
    }
    expect(seen[0]).to.eql(seen[1]);
  });

  it('offers no editor for a view', async () => {
    const board = await dealt([RED, BLUE, GREEN], 'human legal legal');
    await press(board, 'More');
    await until(() => button(board, 'New match'));
    expect(button(board, 'Set up a position')).to.equal(undefined);
  });

  it('plays a card by pointer or by keys, once for a double click', async () => {
    const board = await dealt([RED, BLUE, GREEN], 'human legal legal', { bids: [3, 0, 0] });
    await click(await until(() => find(board, 'button[part~="card-AS"]')));
    await until(() => moves(board).length === 3 && find(board, 'button.card'));
    expect(find(board, 'button.card').ariaLabel).to.equal('2 of diamonds');
    find(board, 'button.card').focus();
    await keys('ArrowRight', 'Enter');
    await until(() => moves(board).length >= 4);
    expect(moves(board).slice(0, 4)).to.eql(['AS', '2C', '3C', '3D']);
  });

  it('draws a curtain between two people, behind which nothing shows', async () => {
    const board = await dealt([RED, BLUE, GREEN], 'human human legal');
    await until(() => /Pass the screen to Red/.test(status(board)));
    expect(facesUp(board)).to.eql([]);
    await press(board, 'I am Red');
    await press(board, 'bid 3');
    await until(() => button(board, 'I am Blue'));
    expect([facesUp(board), board.match.state.held.flat().filter(Boolean)]).to.eql([[], []]);
    expect(await rejection(board.act('bid 9', 'blue'))).not.to.match(/bid 0/);
    await press(board, 'I am Blue');
    await until(() => facesUp(board).length > 0);
    expect(facesUp(board)).to.eql(BLUE);
  });

  it('leaves the next person no trace of the last one’s secret', async () => {
    const seen = [];
    for (const field of ['b1', 'c1']) {
      const board = await mount({ module: MINEFIELD, players: 'human human', seed: 1 });
      await press(board, 'I am Red');
      await press(board, 'More');
      (await until(() => find(board, '.typed input'))).value = field;
      await rejection(board.act(`${field}!`));
      await click(await until(() => find(board, `[aria-label^="${field}"]`)));
      await until(() => button(board, 'I am Blue'));
      const { activeElement } = board.shadowRoot;
      seen.push([markupOf(board), activeElement.ariaLabel, find(board, '.typed input').value]);
      board.remove();
    }
    expect(seen[0]).to.eql(seen[1]);
  });

  it('puts one person’s review away before the next takes the screen', async () => {
    const board = await mount({ module: MINEFIELD, players: 'human human', seed: 1 });
    for (const name of ['Red', 'Blue']) {
      await press(board, `I am ${name}`);
      await board.act('a1');
    }
    await press(board, 'I am Red');
    expect((await board.review()).decisions).to.have.length(1);
    await board.act('b1');
    await until(() => button(board, 'I am Blue'));
    expect(find(board, '.panel.review')).to.equal(null);
  });

  it('hides the view of whoever offers a draw while the other answers', async () => {
    const board = await mount({ module: MINEFIELD, players: 'human human', seed: 1 });
    await board.act('a1');
    await press(board, 'I am Blue');
    await board.act('b1');
    await press(board, 'I am Red');
    await board.act('offer draw');
    await until(() => button(board, 'Decline'));
    expect(board.match.state.mines).to.eql([undefined, undefined]);
    await press(board, 'Decline');
    await until(() => button(board, 'I am Red'));
  });

  it('offers a new game in mid-match, with the clock that is running', async () => {
    const board = await mount({ module: MINEFIELD, players: 'human legal', clock: '7+2' });
    await press(board, 'New game');
    await until(() => find(board, '.new-game form') ?? board.fired.error[0]);
    const chosen = all(board, '.new-game option:checked').map(({ text }) => text);
    expect([board.fired.error, chosen]).to.eql([[], ['Red', '7+2']]);
  });

  it('keeps the curtain down when Enter is pressed once too often', async () => {
    const board = await dealt([RED, BLUE, GREEN], 'human human legal', { bids: [3, 0, 0] });
    await press(board, 'I am Red');
    (await until(() => find(board, 'button.card'))).focus();
    await keys('Enter');
    await until(() => button(board, 'I am Blue'));
    await keys('Enter');
    expect(facesUp(board)).to.eql([]);
    await keys('Tab', 'Enter');
    await until(() => facesUp(board).length > 0);
    expect(facesUp(board)).to.eql(BLUE);
  });

  it('analyses and hints only at the viewer’s own decisions, up to a resignation', async () => {
    const board = await mount({ module: MINEFIELD, players: 'human legal', analysis: '' });
    await board.act('b1');
    await until(() => moves(board).length === 2);
    await board.seek(1);
    expect(await board.hint()).to.have.length(3);
    expect(board.match.state.mines).to.eql([]);
    await board.seek('end');
    await board.act('resign');
    expect(board.fired.error).to.eql([]);
  });

  it('puts a quiz to the role that is to act, and shows its view', async () => {
    const position = JSON.stringify({ ...DEAL, held: [RED, BLUE, GREEN], bids: [3], turn: 1 });
    const board = await mount({ module: OH_HELL, position, quiz: '' });
    await until(() => button(board, 'bid 2'));
    expect(facesUp(board)).to.eql(BLUE);
  });

  it('replays everything after the end, or what one role saw', async () => {
    const board = await dealt([RED, BLUE, GREEN], 'legal legal legal');
    await until(() => board.match.outcome);
    await board.seek(0);
    await until(() => facesUp(board).length === 21);
    find(board, '.perspective select').focus();
    await keys('ArrowDown', 'ArrowDown');
    await until(() => facesUp(board).length === 7 && facesUp(board)[0] === BLUE[0]);
    expect(JSON.parse(await board.save()).log).to.have.length(24);
  });

  it('lists no card of the deal beside the first bid', async () => {
    const board = await mount({ module: OH_HELL, players: 'human legal legal', seed: 1 });
    await press(board, 'Moves');
    await until(() => find(board, '.panel'));
    await board.act('bid 3');
    await board.act('resign');
    await until(() => facesUp(board).length === 21);
    expect(textOf(board, '.panel')).to.match(/Red bid 3/);
    expect(status(board)).to.match(/^Blue, Green win,/);
  });

  it('opens a view that was saved in mid-match, to be read', async () => {
    const board = await dealt([RED, BLUE, GREEN], 'human legal legal');
    await press(board, 'bid 3');
    await until(() => find(board, 'button.card'));
    const saved = await board.save();
    board.remove();
    const reader = await mount({ record: fileUrl(saved) });
    await reader.seek('end');
    await until(() => facesUp(reader).length === 7);
    expect([facesUp(reader), find(reader, 'button.card')]).to.eql([RED, null]);
    await press(reader, 'New game');
    await until(() => find(reader, '.new-game form'));
  });

  it('takes a fleet and a shot, against a computer whose ships stay unseen', async () => {
    const board = await mount({ module: BATTLESHIP, players: 'human computer:beginner', seed: 2 });
    const field = (name) => until(() => find(board, `.sea button:enabled[aria-label="${name}"]`));
    for (const name of ['a1', 'a3', 'a5', 'a7']) {
      const { length } = moves(board);
      await click(await field(name));
      await until(() => moves(board).length > length);
    }
    await until(() => moves(board).length === 8);
    await click(await field('d4'));
    await until(() => moves(board).length === 10);
    expect(moves(board).slice(3, 9)).to.eql(['a7 across', ...Array(4).fill('a ship'), 'd4']);
    expect(board.match.state.seas[1].ships).to.eql([null, null, null, null]);
  });

  it('shows of a rulesheet only what the person’s role sees, and gives a hint from that', async () => {
    const board = await mount({ players: 'computer human' }, script('text/gdl', HIDE_AND_SEEK));
    await until(() => button(board, '(lift ruby)'));
    await board.hint();
    expect(textOf(board, '[part="board"]')).to.match(/round 1/);
    expect(markupOf(board) + JSON.stringify([board.match, board.fired.event])).not.to.match(
      /under (ruby|jade|onyx)|hide /,
    );
    expect(board.fired.error).to.eql([]);
  });
});
