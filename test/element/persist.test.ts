import { expect } from 'chai';
import { button, mount, press, until, xgid } from './board.js';

const KEPT = { persist: 'kept', players: 'human human', 'match-length': 5 };
const playOne = (board) => board.act(board.match.legal(board.match.toAct[0])[0]);

describe('persist', () => {
  it('restores a match in the middle of a dialog, and the same dice follow', async () => {
    const first = await mount({ ...KEPT, position: xgid('0:0:1:00:0:0:0:5') });
    await first.act('double');
    const stored = localStorage.getItem('kept');
    await first.act('take');
    const rolled = first.match.position;
    first.remove();

    localStorage.setItem('kept', stored);
    const second = await mount(KEPT);
    expect([second.fired.load.length, second.fired.event.length]).to.eql([1, 0]);
    await press(second, 'Take');
    await until(() => second.match.position === rolled);
  });

  it('leaves a damaged record alone until told to replace it', async () => {
    localStorage.setItem('kept', '{"format":"board-ga');
    const board = await mount(KEPT);
    await playOne(board);
    expect(board.fired.error).to.have.length(1);
    expect(localStorage.getItem('kept')).to.equal('{"format":"board-ga');
    await press(board, 'Keep this match');
    expect(localStorage.getItem('kept')).to.equal(await board.save());
  });

  it('does not write over what another tab stored, and can open it', async () => {
    const one = await mount(KEPT);
    const two = await mount(KEPT);
    await playOne(one);
    await two.act(two.match.legal(two.match.toAct[0])[1]);
    expect(localStorage.getItem('kept')).to.equal(await one.save());
    expect(two.fired.error[0].message).to.contain('Another tab');
    await press(two, 'Open the other');
    await until(() => two.match.position === one.match.position);
  });

  it('says so once when storage is full, and catches up when there is room', async () => {
    const board = await mount(KEPT);
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`f${size}`, 'x'.repeat(size));
      } catch {
        // The next, smaller piece may still fit.
      }
    }
    await playOne(board);
    await playOne(board);
    expect(board.fired.error).to.have.length(1);
    await until(() => button(board, 'Save to a file'));
    localStorage.removeItem(`f${2 ** 22}`);
    await playOne(board);
    expect(localStorage.getItem('kept')).to.equal(await board.save());
  });
});
