import { describe, expect, it } from 'vitest';
import { loadMatch } from '../../../src/engine.js';
import { freshSeed } from '../../../src/match/seed.js';
import { HIDE_AND_SEEK } from '../../secret-games.js';
import { enter, pair, play, serve, until, wire } from './rooms.js';

const OH_HELL = new URL('../../../demo/games/oh-hell.js', import.meta.url);
const BATTLESHIP = new URL('../../../demo/games/battleship.js', import.meta.url);

/** Without what differs between any two rooms. */
const bytesOf = ({ heard }) =>
  JSON.stringify(
    heard.filter(({ type }) => type !== 'ack'),
    (key, value) => (['commitment', 'matchId'].includes(key) ? undefined : value),
  );

describe('a room with secrets', () => {
  /** What the other seat, a spectator and a latecomer hear while blue places a fleet and thinks again. */
  async function overhear(column) {
    const { room } = await serve({ games: [BATTLESHIP] });
    const blue = await enter(room, { terms: { game: { id: 'battleship' } } });
    const [red, spectator, late] = [await wire(room), await wire(room), await wire(room)];
    await red.join();
    red.send({ type: 'entropy', id: '1', entropy: freshSeed() });
    await red.next('ack', '1');
    await spectator.join({ watch: true });
    await blue.act('blue', `${column}1 down`);
    await blue.undo();
    red.send({ type: 'consent', id: '2', given: true });
    await red.next('ack', '2');
    await until(() => blue.now.steps.length === 0);
    for (const row of [1, 3, 5, 7]) await blue.act('blue', `${column}${row} across`);
    await late.join({ watch: true });
    for (const socket of [red, spectator]) {
      socket.send({ type: 'ping' });
      await socket.next('pong');
    }
    return [red, spectator, late].map(bytesOf);
  }

  it('sends the same bytes wherever the ships lie', async () => {
    const heard = await overhear('a');
    expect(heard).toEqual(await overhear('d'));
    for (const bytes of heard) expect(bytes).toMatch('a ship');
  });

  it('keeps the deal and its seed until the end, and then gives the whole record', async () => {
    const { room } = await serve({ games: [OH_HELL] });
    const tables = [...(await pair(room, 'oh-hell')), await enter(room)];
    const spectator = await wire(room);
    await spectator.join({ watch: true });
    await until(() => tables.every(({ now }) => now.state.trumps));
    const hands = tables.map(({ now }, seat) => now.state.held[seat]);
    for (const [seat, table] of tables.entries()) {
      const others = hands.toSpliced(seat, 1).flat();
      expect(others.filter((card) => table.save().includes(`"${card}"`))).toEqual([]);
    }
    expect(hands.flat().filter((card) => bytesOf(spectator).includes(`"${card}"`))).toEqual([]);
    expect([tables[0].status.proof, hands.flat().length]).toEqual([undefined, 21]);

    while (!tables[0].now.outcome) {
      const { now, roles } = tables.find(({ now, roles }) => now.toAct.includes(roles[0]));
      await play(tables, now.legal(roles[0])[0]);
    }
    await until(() => tables[1].diceChecked);
    expect(tables[1].now.steps.find(({ after }) => after.trumps).after.held).toEqual(hands);
    const record = JSON.parse(tables[1].save());
    expect(
      record.log.slice(0, 22).filter((entry) => 'roll' in entry || 'chance' in entry),
    ).toHaveLength(22);
  });

  it('tells two people at one screen which of them has already chosen, also on their return', async () => {
    const { room } = await serve();
    const terms = { game: { gdl: HIDE_AND_SEEK }, players: ['human', 'human'] };
    const shared = await enter(room, { terms });
    await shared.act('hider', '(hide jade)');
    shared.close();
    const back = await enter(room, { token: shared.token });
    const spectator = await enter(room);
    expect([back.now.toAct, spectator.now.toAct]).toEqual([['seeker'], ['hider', 'seeker']]);
  });

  it('plays a rulesheet with sees against the server’s computer', async () => {
    const { room } = await serve();
    const terms = { game: { gdl: HIDE_AND_SEEK }, players: ['computer', 'human'] };
    const seeker = await enter(room, { terms });
    const answer = async (action) => {
      const { length } = seeker.now.steps;
      await seeker.act('seeker', action);
      await until(() => seeker.now.steps.length > length);
    };
    await answer('noop');
    expect(JSON.stringify(seeker.now)).not.toMatch(/\((under|hide) /);
    for (const cup of ['ruby', 'jade']) if (!seeker.now.outcome) await answer(`(lift ${cup})`);
    expect((await loadMatch(seeker.save())).position).toMatch('(under ');
  });
});
