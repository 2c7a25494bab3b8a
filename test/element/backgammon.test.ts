import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  all,
  button,
  click,
  drag,
  find,
  keys,
  middleOf,
  mount,
  moves,
  nextTick,
  press,
  status,
  stops,
  tap,
  textOf,
  types,
  until,
  xgid,
} from './board.js';

const TWO_PEOPLE = { players: 'human human' };
const isIn = ([x, y], element) => {
  const box = element.getBoundingClientRect();
  return x > box.left && x < box.right && y > box.top && y < box.bottom;
};

describe('a whole game of backgammon', () => {
  it('is played by pointer against the computer', async () => {
    const board = await mount({ seed: 3, players: 'human computer:beginner' });
    for (let turn = 0; !board.match.outcome; turn++) {
      const next = await until(
        () =>
          board.match.outcome ??
          button(board, 'Confirm') ??
          button(board, 'Accept') ??
          stops(board)[0],
      );
      if (next instanceof Element) await click(next);
      else if (typeof next === 'number') {
        await tap(board, next);
        await (turn % 4 ? tap(board, stops(board)[0]) : drag(board, next, stops(board)[0]));
      }
    }
    expect(board.fired.error).to.eql([]);
    expect(board.fired.event).to.eql(board.match.events);
    expect(moves(board).length).to.be.above(20);
    expect(status(board)).to.match(/(White|Black) wins, \d–0/);
    await press(board, 'Play again');
    await until(() => !board.match.outcome);
  });

  it('is played by keys alone', async () => {
    const board = await mount({ seed: 5, players: 'human legal' });
    await until(() => stops(board).length);
    await keys('Tab');
    for (let presses = 0; !board.match.outcome; presses++) {
      await until(
        () => board.shadowRoot.activeElement?.matches('.stop, .primary') || board.match.outcome,
      );
      if (board.match.outcome) break;
      if (presses % 5 === 0) await keys('ArrowLeft');
      await keys('Enter');
    }
    expect(board.fired.error).to.eql([]);
    expect(types(board).slice(-2)).to.eql(['win', 'end']);
    expect(textOf(board, '[role="log"]')).to.match(/wins \d points?:/);
  });
});

describe('playing a roll', () => {
  it('shows where a checker can go, and takes a half-played roll back', async () => {
    const board = await mount({ ...TWO_PEOPLE, position: xgid('0:0:1:31:0:0:0:1') });
    await until(() => stops(board).length);
    await tap(board, 8);
    expect(stops(board)).to.have.members([7, 5, 4]);
    expect(all(board, '[part="destination"]')).to.have.length(3);
    await tap(board, 7, 13, 10);
    expect(status(board)).to.equal('13/10 8/7');
    await press(board, 'Take back');
    await press(board, 'Take back');
    expect(button(board, 'Confirm')).to.equal(undefined);
    await drag(board, 8, 5);
    await drag(board, 6, 19);
    await drag(board, 6, 5);
    expect(moves(board)).to.eql([]);
    await click(find(board, '.die'));
    await until(() => moves(board).length);
    expect(moves(board)).to.eql(['8/5 6/5']);
  });

  it('brings the one checker that can reach a tapped point', async () => {
    const board = await mount({
      ...TWO_PEOPLE,
      automove: 'off',
      position: xgid('0:0:1:11:0:0:0:0', '-----------BbB------------'),
    });
    await until(() => stops(board).length);
    await tap(board, 10);
    expect(status(board)).to.equal('11/10');
  });

  it('plays a die by its digit, and takes it back with Backspace', async () => {
    const board = await mount({ ...TWO_PEOPLE, position: xgid('0:0:1:65:0:0:0:1') });
    (await until(() => find(board, '.stop[data-point="24"]'))).focus();
    await keys('6', 'Backspace', 'Enter', 'ArrowRight', 'Enter');
    expect(status(board)).to.equal('24/13');
    await keys('Enter');
    await until(() => moves(board).length);
  });

  it('lands the dice before the roller, and numbers the points for them', async () => {
    const board = await mount({ ...TWO_PEOPLE, position: xgid('0:0:-1:31:0:0:0:0') });
    const [centreX, centreY] = middleOf(find(board, '.backgammon'));
    expect(middleOf(find(board, '.dice'))[0]).to.be.below(centreX);
    const [x, y] = middleOf(
      all(board, '.number').find((number) => number.textContent.trim() === '1'),
    );
    expect(x > centreX && y < centreY).to.equal(true);
    expect(textOf(board, '.seat')).to.contain('167 pips');
  });

  it('plays a blocked turn by itself only with automove', async () => {
    const position = xgid('0:0:1:66:0:0:0:1', '------N------------o-----A');
    const board = await mount({ players: 'human remote', automove: 'off', position });
    await until(() => button(board, 'Pass'));
    expect(moves(board)).to.eql([]);
    board.setAttribute('automove', 'on');
    await until(() => moves(board).length);
    expect(board.fired.event.find(({ type }) => type === 'move')).to.include({
      action: 'pass',
      forced: true,
    });
  });

  it('offers to finish a race, and does so only when asked', async () => {
    const position = xgid('0:0:1:21:0:0:0:1', '-BBBBB-------------ccccc--');
    const board = await mount({ players: 'human legal', seed: 1, position });
    await press(board, 'Finish for me');
    await until(() => board.match.outcome);
    expect(board.fired.error).to.eql([]);
  });

  it("moves the opponent's checkers through the air, except under reduced motion", async function () {
    // WebDriver cannot emulate a preference.
    if (!navigator.userAgent.includes('Chrome')) this.skip();
    for (const reducedMotion of ['no-preference', 'reduce'] as const) {
      await emulateMedia({ reducedMotion });
      const board = await mount({
        players: 'remote human',
        pace: 0.5,
        position: xgid('0:0:1:31:0:0:0:1'),
      });
      let flew = false;
      board.addEventListener('match-move', () => (flew = Boolean(find(board, '.flying'))));
      await board.act('8/5 6/5');
      expect(flew).to.equal(reducedMotion !== 'reduce');
      expect(all(board, '.checker')).to.have.length(30);
    }
    await emulateMedia({ reducedMotion: 'no-preference' });
  });
});

describe('the dialogs', () => {
  it('offers the cube inside the board, where Enter answers nothing, and sends it to its owner', async () => {
    const board = await mount({ ...TWO_PEOPLE, position: xgid('0:0:-1:00:0:0:0:5') });
    await press(board, 'Double');
    const dialog = await until(() => find(board, '[role="alertdialog"]'));
    const [, centreY] = middleOf(find(board, '.backgammon'));
    expect(isIn(middleOf(find(board, '.cube')), all(board, '.field')[1])).to.equal(true);
    expect(middleOf(find(board, '.cube'))[1]).to.be.above(centreY);
    expect(dialog.getBoundingClientRect().top).to.be.at.least(
      find(board, '.backgammon').getBoundingClientRect().bottom,
    );
    expect(board.shadowRoot.activeElement === dialog).to.equal(true);
    await keys('Enter');
    await nextTick();
    expect(board.match.legal('white')).to.eql(['take', 'drop']);

    await keys('Tab', 'Enter');
    await until(() => stops(board).length);
    const cube = middleOf(find(board, '.cube'));
    expect(isIn(cube, all(board, '.field')[1])).to.equal(false);
    expect(cube[1]).to.be.above(centreY);
    expect(textOf(board, '.cube')).to.equal('2');
  });

  it('says who won what and why, then announces a Crawford game without a cube', async () => {
    const board = await mount({
      ...TWO_PEOPLE,
      seed: 1,
      pace: 3,
      position: xgid('0:0:-1:D:0:3:0:5'),
    });
    await press(board, 'Drop');
    await until(() => board.match.event.type === 'win');
    await press(board, 'Continue');
    await until(() => board.match.event.type === 'crawford');
    expect(textOf(board, '[part="news"]')).to.equal('Black wins 1 point: the double was dropped.');
    expect(status(board)).to.contain('Crawford game');
    board.pace = 0;
    await press(board, 'Continue');
    await until(() => stops(board).length);
    expect(find(board, '.cube')).to.equal(null);
    expect(
      all(board, '[part="score"]').map((score) => score.textContent.replace(/\D/g, '')),
    ).to.eql(['0', '4']);
    await board.act(board.match.legal(board.match.toAct[0])[0]);
    expect(board.match.state.phase.kind).to.equal('moving');
  });

  it('lets a person resign, and the computer judges the offer', async () => {
    const board = await mount({ position: xgid('0:0:1:21:0:0:0:7', '-------------O----------b-') });
    await press(board, 'Resign');
    await keys('Escape');
    expect(find(board, '[role="alertdialog"]')).to.equal(null);
    await press(board, 'Resign');
    await press(board, 'Single (1)');
    await until(() => types(board).includes('reject'));
    await press(board, 'Resign');
    await press(board, 'Gammon (2)');
    await until(() => types(board).includes('win'));
    expect(board.fired.event.find(({ type }) => type === 'win')).to.include({
      role: 'black',
      points: 2,
      reason: 'resign',
    });
  });

  it('shows for how many points the computer resigns', async () => {
    const board = await mount({
      position: xgid('1:1:-1:21:0:0:0:7', '-A-----------------j------'),
    });
    await until(() => button(board, 'Accept'));
    expect(status(board)).to.equal('Black offers to resign for 2 points.');
    await press(board, 'Accept');
    await until(() => types(board).includes('win'));
  });

  it('keeps the board within a phone 320 pixels wide', async () => {
    const board = await mount({
      style: 'width: 320px',
      names: 'A very long name indeed,Another one as long',
      position: xgid('0:0:-1:D:0:0:0:5'),
    });
    await until(() => button(board, 'Take'));
    expect(find(board, '.table').scrollWidth).to.be.at.most(320);
    expect(find(board, '.backgammon').getBoundingClientRect().width).to.be.above(300);
  });
});
