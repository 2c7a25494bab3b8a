import { expect } from 'chai';
import {
  all,
  button,
  find,
  mount,
  press,
  script,
  textOf,
  until,
  watchWorkers,
  xgid,
} from './board.js';

const workers = watchWorkers();
const SHOWN = { readonly: '', analysis: '' };
const rows = (board) =>
  all(board, '.analysis tbody tr').map((row) =>
    [...row.children].map((cell) => cell.textContent.trim()),
  );
const table = async (board) => (await until(() => find(board, '.analysis'))) && rows(board);

describe('analysis', () => {
  it('shows the numbers that came with a position, credited, and starts no worker', async () => {
    const text = `${xgid('0:0:1:31:0:0:0:0')}\nX to play 31\n
    1. XG Roller++ 6/5 8/5                      eq:+0.166
      Player:   55.14% (G:17.05% B:0.75%)
      Opponent: 44.86% (G:11.78% B:0.50%)\n
    2. 4-ply       24/13                        eq:-0.100 (-0.266)
    3. 4-ply       24/23 13/10                  eq:-0.002 (-0.168)`;
    const board = await mount(SHOWN, script('text/plain', text));
    expect((await table(board))[0]).to.eql(['8/5 6/5', '+0.166', '', '55.1', '17.1', '11.8']);
    expect(textOf(board, '.analysis .aside')).to.equal(
      'Analysis by eXtreme Gammon, XG Roller++, 4-ply',
    );
    expect(workers.size).to.equal(0);
  });

  it('gives the three cube equities and the verdict, and goes with its attribute', async () => {
    const board = await mount({
      ...SHOWN,
      position: xgid('0:0:1:00:0:0:0:0', '-B----------------------a-'),
    });
    const found = await table(board);
    expect(found.map(([label]) => label)).to.eql(['No double', 'Double, take', 'Double, pass']);
    expect(found[2][1]).to.equal('+1.000');
    board.analysis = false;
    await until(() => !find(board, '.analysis'));
  });

  it('rolls out, extends, and gives its workers back', async () => {
    const board = await mount({
      ...SHOWN,
      position: xgid('0:0:1:21:0:0:0:0', '--AAAA--------------aaaa--'),
    });
    const trials = () => Number(/\d+/.exec(textOf(board, '.analysis p.aside') ?? '')?.[0]);
    await press(board, 'Roll out');
    await until(() => trials() === 1296 && button(board, 'Roll out more'));
    expect(rows(board)[0][1]).to.match(/^[+−]\d\.\d{3}\s*±0\.0\d\d$/);
    await press(board, 'Roll out more');
    await until(() => trials() > 1296);
    board.remove();
    await until(() => workers.size === 0);
    expect(board.fired.error).to.eql([]);
  });
});
