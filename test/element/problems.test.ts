import { expect } from 'chai';
import { button, find, mount, press, script, status, textOf, until, xgid } from './board.js';

const quizOn = (text) => mount({ quiz: '' }, script('text/plain', text));

describe('a problem set', () => {
  it("goes by the author's numbers, asks for the whole cube answer, and scores first answers", async () => {
    const board = await quizOn(`${xgid('0:0:1:31:0:0:0:0')}\nX to play 31\n
    1. 4-ply       24/20                        eq:+0.300
    2. 4-ply       8/5 6/5                      eq:+0.100 (-0.200)\n
${xgid('0:0:1:00:0:0:0:0', '-B---------------------cc-')}\n`);
    await until(() => find(board, '.stop'));
    await board.act('8/5 6/5');
    expect(status(board)).to.match(/loses 0\.200\. Best is 24\/20/);
    await press(board, 'Try again');
    await board.act('24/20');
    expect(textOf(board, '.strip')).to.match(/Problem 1 of 2\s*0 of 1 right/);

    await press(board, 'Next');
    await press(board, 'Double, and pass');
    await until(() => status(board) === 'Right: Double, and pass.');
    expect(textOf(board, '.strip')).to.match(/Problem 2 of 2\s*1 of 2 right/);
    expect([button(board, 'Next'), board.fired.error]).to.eql([undefined, []]);
  });

  it("goes by the author's own answers, whatever the computer thinks", async () => {
    const board = await quizOn(`${xgid('0:0:1:31:0:0:0:0')}\nAnswer: 24/20
${xgid('0:0:1:00:0:0:0:0', '-B---------------------cc-')}\nANSWER: Double / Take`);
    await until(() => find(board, '.stop'));
    await board.act('8/5 6/5');
    expect(status(board)).to.equal('No. The answer is: 24/20.');
    await press(board, 'Next');
    await press(board, 'Double, and take');
    await until(() => status(board) === 'Right: Double, and take.');
    expect(textOf(board, '.strip')).to.match(/1 of 2 right/);
  });
});

describe('a puzzle', () => {
  const MATE_IN_TWO = '[FEN "1r4k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1"]\n\n1. Re8+ Rxe8 2. Rxe8# 1-0';

  it('takes a line move by move, and ranks a move that leaves it', async () => {
    const board = await quizOn(MATE_IN_TWO);
    await until(() => status(board) === 'White to play');
    await board.act('Kh1');
    expect(status(board)).to.match(/Best is Re8\+/);
    await press(board, 'Try again');
    await board.act('e2e8');
    expect(board.match.position).to.match(/^4r1k1\//);
    await board.act('Rxe8');
    expect(status(board)).to.equal('Solved.');
    await press(board, 'Try again');
    await until(() => board.match.position.startsWith('1r4k1/'));
  });
});
