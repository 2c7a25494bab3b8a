import { expect } from 'chai';
import { loadGame, Match } from '../../src/engine.js';
import { GameWorker } from '../../src/worker/client.js';
import { WorkerTable } from '../../src/worker/table.js';
import { rejection, until, watchWorkers } from './board.js';

const workers = watchWorkers();
const gdl = await (await fetch('/demo/games/dice-race.kif')).text();
const opened = [];
const join = (source) => opened[opened.push(new GameWorker(source)) - 1];

afterEach(async () => {
  for (const worker of opened.splice(0)) worker.close();
  await until(() => workers.size === 0);
});

async function question(id, more = {}) {
  const { state, toAct } = new Match(await loadGame(id));
  return { state, role: toAct[0], level: 'expert', ...more };
}

describe('the worker', () => {
  it('holds a match that goes as it would on the page', async () => {
    const table = await WorkerTable.start(join({ gdl }), { seed: 5 });
    const match = new Match(await loadGame({ gdl }), { seed: 5 });
    for (let count = 0; count < 8; count++) {
      const [role] = match.toAct;
      const action = match.legal(role).at(-1);
      for (const one of [match, table]) await (count === 5 ? one.undo() : one.act(role, action));
    }
    expect([table.now.events, table.now.steps, await table.save()]).to.eql([
      match.events,
      match.steps,
      match.save(),
    ]);
    expect(table.now.rules).to.equal(undefined);
    expect(table.game.legal(table.now.state, match.toAct[0])).to.eql(match.legal(match.toAct[0]));
  });

  it('refuses an illegal action and a broken sheet with their reasons', async () => {
    const table = await WorkerTable.start(join({ gdl }), {});
    expect(await rejection(table.act(table.now.toAct[0], 'fly'))).to.contain('fly');
    expect(await rejection(WorkerTable.start(join({ gdl: '(role a)\n(init' }), {}))).to.match(
      /line 2/i,
    );
  });

  it('stops an endless search on request, and answers another game meanwhile', async () => {
    const search = new AbortController();
    const endless = await question('gomoku', { timeMs: 1e9, signal: search.signal });
    const stopped = rejection(join({ id: 'gomoku' }).analyse(endless));
    const judgements = await join({ id: 'tic-tac-toe' }).analyse(
      await question('tic-tac-toe', { depth: 9 }),
    );
    expect(judgements.map(({ winChance }) => winChance)).to.eql(Array(9).fill(0.5));
    search.abort(new Error('enough'));
    expect(await stopped).to.equal('enough');
  });

  it('rejects what is still asked of it when it is closed', async () => {
    const worker = join({ id: 'gomoku' });
    const asked = rejection(worker.analyse(await question('gomoku', { timeMs: 1e9 })));
    await until(() => workers.size > 0);
    worker.close();
    expect(await asked).to.be.a('string');
  });
});
