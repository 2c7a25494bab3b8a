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
  script,
  textOf,
  until,
} from './board.js';

const demo = (name) => `/demo/games/${name}.kif`;
const field = (board, x, y) => find(board, `.field[data-x="${x}"][data-y="${y}"]`);
const spots = (board, selector) =>
  all(board, selector).map(({ dataset }) => `${dataset.x},${dataset.y}`);
const played = (board) => moves(board).filter((action) => action !== 'noop');
const myTurn = (board, count) =>
  until(() => played(board).length === count && find(board, '.target'));

const DIGITS = `(role you) (index 1) (index 2) (index 3)
  (<= (filled ?r ?c) (true (cell ?r ?c ?d)))
  (<= (legal you (write ?r ?c ?d)) (index ?r) (index ?c) (index ?d) (not (filled ?r ?c)))
  (<= (next (cell ?r ?c ?d)) (or (true (cell ?r ?c ?d)) (does you (write ?r ?c ?d))))
  (<= room (legal you ?move)) (<= terminal (not room)) (goal you 100)`;

describe('a rulesheet with a grid', () => {
  it('is played to the end by pointer, and the computer does not lose', async () => {
    const board = await mount({ src: demo('tic-tac-toe'), players: 'human computer:expert' });
    for (let count = 0; !board.match.outcome; count += 2) {
      await until(
        () => board.match.outcome || (played(board).length === count && find(board, '.target')),
      );
      if (!board.match.outcome) await click(find(board, '.target'));
    }
    expect(board.match.outcome.winners).not.to.include('x');
    expect(all(board, '.piece')).to.have.length(played(board).length);
  });

  it('is played by keys alone, with every field named', async () => {
    const board = await mount({ src: demo('tic-tac-toe'), players: 'human legal' });
    await myTurn(board, 0);
    find(board, '[role="gridcell"][tabindex="0"]').focus();
    await keys('Enter');
    await myTurn(board, 2);
    await keys('ArrowRight', 'Enter');
    await myTurn(board, 4);
    await keys('End', 'Enter');
    await until(() => board.match.outcome);
    expect(board.match.outcome.winners).to.eql(['x']);
    expect(field(board, 2, 0).getAttribute('aria-label')).to.match(/^3, 3: X/i);
  });

  it('moves a piece from and to, lets a pick be changed, and marks the last move', async () => {
    const board = await mount({ src: demo('pawn-race'), players: 'human human' });
    await myTurn(board, 0);
    await click(field(board, 0, 4));
    await click(field(board, 2, 4));
    await until(() => spots(board, '.target').join() === '2,3');
    await click(field(board, 2, 3));
    await myTurn(board, 1);
    expect(played(board)).to.eql(['(move 3 2 3 3)']);
    expect(spots(board, '.field.last')).to.have.members(['2,4', '2,3']);
  });

  it('slides the piece that moved', async () => {
    const board = await mount({ src: demo('pawn-race'), players: 'human human', pace: 3 });
    await myTurn(board, 0);
    void board.act('(move 1 2 1 3)');
    const slide = await until(() => field(board, 0, 3).querySelector('.piece')?.getAnimations()[0]);
    expect(slide.effect.getKeyframes()[0].translate).to.match(/^0px \d/);
  });

  it('asks which move is meant when a field has several', async () => {
    const board = await mount({}, script('text/gdl', DIGITS));
    await myTurn(board, 0);
    await click(field(board, 1, 0));
    await press(board, '(write 1 2 3)');
    await myTurn(board, 1);
    expect(field(board, 1, 0).getAttribute('aria-label')).to.equal('2, 1: 3');
  });

  it("shows a host's own glyph", async () => {
    const board = await mount({ src: demo('pawn-race') });
    const rule = "board-game::part(piece-south) { --glyph: '♙'; }";
    board.append(Object.assign(document.createElement('style'), { textContent: rule }));
    expect(
      getComputedStyle(field(board, 0, 5).querySelector('.piece'), '::before').content,
    ).to.equal('"♙"');
  });
});

describe('a rulesheet with no grid', () => {
  it('lists its facts, and has a button for each move', async () => {
    const board = await mount({ src: demo('dice-race'), players: 'human legal', seed: 1 });
    await press(board, 'walk');
    await until(() => textOf(board, '.facts').includes('(at hare 2)') && button(board, 'gamble'));
    expect(played(board)[0]).to.equal('walk');
  });

  it('keeps markup in its symbols as text, and warns of a missing goal', async () => {
    const rules =
      '(role you) (init <b>bold</b>) (legal you go) (legal you stay) (next over)\n(<= terminal (true over))\n(<= (goal you 100) (not (true over)))';
    const board = await mount({}, script('text/gdl', rules));
    expect(textOf(board, '.facts')).to.equal('<b>bold</b>');
    await press(board, 'go');
    await until(() => find(board, '[part="warnings"]')?.open);
    expect(textOf(board, '[part="warnings"] li')).to.match(/^Line 3, column 1: .* has no goal/);
  });
});
