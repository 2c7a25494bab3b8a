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
  mount,
  moves,
  press,
  rejection,
  screenPoint,
  script,
  status,
  stops,
  tap,
  textOf,
  types,
  until,
  watchWorkers,
  xgid,
} from './board.js';

const workers = watchWorkers();
const RECORD = '/test/records/samples/club-night.mat';
const MAT = await (await fetch(RECORD)).text();
const THREE_ONE = xgid('0:0:1:31:0:0:0:0');
const current = (board) => textOf(board, '.sheet [aria-current="true"]');

describe('a diagram', () => {
  it('is still, has arrows and a caption, and starts no worker, fifty times over', async () => {
    const attributes = {
      readonly: '',
      pace: 1,
      position: THREE_ONE,
      arrows: '8/5 6/5',
      caption: '<i>Best</i>',
    };
    const boards = await Promise.all(Array.from({ length: 50 }, () => mount(attributes)));
    const [board] = boards;
    expect(all(board, '[part="arrow"]')).to.have.length(2);
    expect(textOf(board, '[part="caption"]')).to.equal('<i>Best</i>');
    expect(all(board, 'button')).to.eql([]);
    expect(await rejection(board.act('8/5 6/5'))).to.contain('read-only');
    expect(workers.size).to.equal(0);
    expect(
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => /engine\/|worker\/client/.test(name)),
    ).to.eql([]);
  });

  it('throws no dice for a side that may not double, until it stops being read-only', async () => {
    const position = xgid('1:-1:1:00:0:0:0:5');
    const board = await mount({ readonly: '', position });
    expect(board.match.position).to.equal(position);
    board.readonly = false;
    await until(() => stops(board).length);
  });

  it('is saved as SVG and PNG, and as either ID', async () => {
    const board = await mount({ readonly: '', position: THREE_ONE, arrows: '8/5' });
    const svg = new DOMParser().parseFromString(
      await (await board.picture('svg')).text(),
      'image/svg+xml',
    );
    expect(svg.querySelector('rect').getAttribute('fill')).to.match(/^rgb/);
    expect(svg.querySelectorAll('text')).to.have.length(25);
    const picture = await createImageBitmap(await board.picture('png'));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    canvas.drawImage(picture, 0, 0);
    const [red, green] = canvas.getImageData(picture.width / 5, picture.height / 2, 1, 1).data;
    expect(green).to.be.above(2 * red);
    expect([await board.save('xgid'), await board.save('gnubg-id')]).to.eql([
      THREE_ONE,
      '4HPwATDgc/ABMA:cIkFAAAAAAAE',
    ]);
  });
});

describe('a picture of a grid', () => {
  it('has the fields, the pieces and the arrows that are on screen', async () => {
    const board = await mount({
      readonly: '',
      game: 'checkers',
      position: 'B:WK18:B1,2',
      arrows: '1-5',
    });
    const svg = new DOMParser().parseFromString(
      await (await board.picture()).text(),
      'image/svg+xml',
    );
    const count = (selector) => svg.querySelectorAll(selector).length;
    expect(['rect', 'path', 'polyline'].map(count)).to.eql([1 + 64 + 3, 1, 1]);
    expect(svg.documentElement.textContent).to.equal('');
  });
});

describe('a replay', () => {
  it('opens at a step, fires no past events, and walks by buttons, keys, list and picker', async () => {
    const board = await mount({ record: RECORD, readonly: '', step: 2 });
    expect([board.fired.load.length, board.fired.event.length]).to.eql([1, 0]);
    expect(current(board)).to.contain('64 8/2 6/2');
    await press(board, 'Forward');
    await keys('ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect(board.fired.seek.at(-1).step).to.equal(4);
    await keys('Home');
    expect(board.match.event.index).to.equal(0);
    await click(all(board, '.sheet button').find((line) => line.textContent.includes('Doubles')));
    expect(board.match.event.type).to.equal('double');
    find(board, 'select').focus();
    await keys('ArrowDown');
    await until(() => textOf(board, '[part="heading"]').includes('Crawford'));
    await board.seek('2:2');
    expect(textOf(board, '[part="comment"]')).to.equal('A fine start.');
    await press(board, 'Autoplay');
    await until(() => board.match.state.score[0] === 1 && button(board, 'Autoplay'));
    expect(await rejection(board.seek(99))).to.contain('no step 99');
  });

  it('plays on from any move', async () => {
    const board = await mount({ players: 'human legal' }, script('text/plain', MAT));
    await board.seek(2);
    await press(board, 'Play on from here');
    await until(() => moves(board).length === 1);
    expect(types(board)[0]).to.equal('undo');
    expect(board.match.state.score).to.eql([0, 0]);
  });

  it('marks an illegal play, and keeps names and comments as text', async () => {
    const file = MAT.replace('8/2 6/2', '8/3 6/2')
      .replaceAll('Zoë', '<img src=x>')
      .replace('A fine start.', '<script>1</script>');
    const board = await mount({ record: fileUrl(file), step: 2 });
    expect(current(board)).to.contain('illegal');
    await board.seek('2:2');
    expect(textOf(board, '[part="comment"]')).to.equal('<script>1</script>');
    expect(all(board, 'img, script')).to.eql([]);
  });

  it('takes a pasted position, and keeps the match when a file is damaged', async () => {
    const board = await mount({ players: 'human human' });
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', THREE_ONE);
    board.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    await until(() => board.match.position === THREE_ONE);
    expect(await rejection(board.load(MAT.replace('8/4 6/4', '8/x')))).to.contain('line 8');
    await until(() => textOf(board, '[part="error"]')?.includes('line 8'));
    await board.act('8/5 6/5');
    expect(moves(board)).to.eql(['8/5 6/5']);
  });
});

describe('studying', () => {
  it('hints with values and arrows, and plays the chosen line', async () => {
    const board = await mount({ position: THREE_ONE, players: 'human human' });
    const [best, second] = await board.hint();
    expect(best.action).to.equal('8/5 6/5');
    expect(all(board, '[part="arrow"]')).to.have.length(2);
    await click(all(board, '.ranking button')[1]);
    await press(board, 'Play it');
    await until(() => moves(board).length);
    expect(moves(board)).to.eql([second.action]);
    expect(find(board, '.ranking')).to.equal(null);
  });

  it('gives the three values of a cube decision, and knows a position too good to double', async () => {
    const board = await mount({
      players: 'human human',
      position: xgid('0:0:1:00:0:0:0:0', 'bBBBBBC-B---------abcg----'),
    });
    await press(board, 'Hint');
    await until(() => find(board, '.ranking'));
    expect(textOf(board, '.panel')).to.match(
      /No double.*Double, take.*Double, pass\+1\.000.*Too good to double/,
    );
  });

  it('has a tutor who holds back an error until the player insists', async () => {
    const board = await mount({ position: THREE_ONE, players: 'human human', tutor: '' });
    await until(() => stops(board).length);
    const blunder = async () => {
      await drag(board, 6, 2);
      await press(board, 'Confirm');
      await until(() => find(board, '[role="alertdialog"]'));
    };
    await blunder();
    expect(status(board)).to.match(/^6\/2 is a blunder: it costs 0\.\d{3}/);
    await press(board, 'Try again');
    expect(moves(board)).to.eql([]);
    await blunder();
    await press(board, 'Play it anyway');
    await until(() => moves(board).length);
    await board.act('roll');
    expect(board.fired.tutor).to.have.length(2);
  });

  it('ranks the answer to a quiz, and leaves the position as it is', async () => {
    const board = await mount({ position: THREE_ONE, quiz: '' });
    await until(() => stops(board).length);
    await tap(board, 13, 9);
    await press(board, 'Confirm');
    await until(() => board.fired.quiz.length);
    expect(board.fired.quiz[0]).to.include({ action: '13/9', best: '8/5 6/5' });
    expect(board.fired.quiz[0].loss).to.be.above(0.1);
    await press(board, 'Try again');
    await board.act('6/5 8/5');
    expect([status(board), board.fired.quiz[1].loss, board.match.position]).to.eql([
      '8/5 6/5 is the best play.',
      0,
      THREE_ONE,
    ]);
  });

  it('reviews a match, which can be cancelled, and then retries its mistakes', async () => {
    const board = await mount({ record: fileUrl(MAT.replace('8/2 6/2', '8/2 8/4')), step: 0 });
    await press(board, 'Review');
    await press(board, 'Cancel');
    await press(board, 'Review');
    await until(() => find(board, '.graph'));
    expect(textOf(board, '.performance')).to.match(/PR.*Luck.*Zoë.*\d\.\d/);
    expect(all(board, '.sheet :is(.error, .blunder)')).to.have.length.above(0);
    await click(find(board, '.graph'));
    expect(board.match.event.type).to.equal('turn');
    await press(board, 'Retry as Zoë');
    await until(() => textOf(board, '.panel .title')?.includes('Mistake 1 of'));
    await board.act(board.match.legal('white')[0]);
    expect(board.fired.quiz).to.have.length(1);
    expect([board.fired.event, board.fired.error]).to.eql([[], []]);
  });

  it('sets up a position by hand', async () => {
    const board = create({ players: 'human human', position: THREE_ONE });
    await press(board, 'More');
    await press(board, 'Set up a position');
    await press(board, 'Clear');
    await press(board, 'Use this position');
    await until(() => textOf(board, '[part="error"]')?.includes('the board is empty'));
    await sendMouse({ type: 'click', position: screenPoint(board, 4, 0, 2) });
    await press(board, 'Black');
    await sendMouse({ type: 'click', position: screenPoint(board, 2, 1, 0) });
    await keys('+', 'ArrowRight', '+');
    await press(board, 'Use this position');
    await until(() => !find(board, '.editing'));
    expect(board.match.position).to.equal(xgid('0:0:1:31:0:0:0:0', '----C-----------------ab--'));
  });
});
