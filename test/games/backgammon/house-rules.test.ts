import { describe, expect, it } from 'vitest';
import { analyse, exportMatch, loadMatch, Match } from '../../../src/engine.js';
import backgammon from '../../../src/games/backgammon/game.js';
import { pair, play, serve, until } from '../../net/rooms/rooms.js';
import { gnubgSays, hasGnubg, importedByGnubg } from '../../records/gnubg.js';
import { randomMatch } from './random-match.js';

const START = 'XGID=-b----E-C---eE---c-e----B-';

/** Black opens with 3-1, white doubles, and these follow. */
function afterDouble(...answers) {
  const match = new Match(backgammon, { matchLength: 0, beavers: true, dice: 'manual' });
  match.roll('13');
  for (const action of ['8/5 6/5', 'double', ...answers]) match.act(match.toAct[0], action);
  return match;
}

const actionsOf = ({ log }) => log.flatMap(({ action }) => action ?? []);

describe('beavers and raccoons', () => {
  it.each([
    [[], 'black', ['take', 'drop', 'beaver']],
    [['beaver'], 'white', ['take', 'drop', 'raccoon']],
    [['beaver', 'raccoon'], 'black', ['take', 'drop']],
  ])('after a double and %j, %s chooses from %j', (answers, role, legal) => {
    const match = afterDouble(...answers);
    expect(match.legal(role)).toEqual(legal);
    expect(new Match(backgammon, { position: match.position }).state).toEqual(match.state);
  });

  const LINES = [
    [['beaver', 'take'], { cube: { value: 4, owner: 1 }, score: [0, 0] }],
    [['beaver', 'drop'], { score: [0, 2] }],
    [['beaver', 'raccoon', 'take'], { cube: { value: 8, owner: 1 }, score: [0, 0] }],
    [['beaver', 'raccoon', 'drop'], { score: [4, 0] }],
  ];

  it.each(LINES)('%j leaves %j, in every file', async (answers, state) => {
    const match = afterDouble(...answers);
    expect(match.state).toMatchObject(state);
    if (!match.outcome) {
      match.roll('42');
      match.act('white', '8/4 6/4');
    }
    for (const format of ['json', 'mat', 'sgf']) {
      const text = await exportMatch(match, format);
      const again = await loadMatch(text, { dice: 'manual' });
      expect([actionsOf(again), again.position], format).toEqual([
        actionsOf(match),
        match.position,
      ]);
      if (!hasGnubg || format === 'json') continue;
      const { games, output } = importedByGnubg(text, format);
      if (match.outcome)
        expect(games, format).toMatchObject([{ points: Math.max(...state.score) }]);
      else expect(output, format).toContain(`Black (Cube: ${state.cube.value})`);
    }
  });

  it
    .skipIf(!hasGnubg)
    .each([[['beaver']], [['beaver', 'raccoon']], ...LINES.map(([answers]) => [answers])])(
    'GNU Backgammon agrees after %j',
    async (answers) => {
      const words = answers.map((answer) => answer.replace('raccoon', 'beaver'));
      const commands = [
        'set beavers 2',
        'new session',
        '3 1',
        '8/5 6/5',
        'double',
        ...words,
        'show board',
      ];
      const { output, file } = gnubgSays([...commands, 'export match mat out']);
      const match = afterDouble(...answers);
      if (match.outcome) return expect(actionsOf(await loadMatch(file))).toEqual(actionsOf(match));
      const id = [...output.matchAll(/ID *: (\S+)/g)]
        .slice(-2)
        .map(([, part]) => part)
        .join(':');
      expect(await exportMatch(match, 'gnubg-id')).toBe(id);
      expect((await loadMatch(id, { dice: 'manual' })).toAct).toEqual(match.toAct);
    },
  );

  it('are played in a room', async () => {
    const options = { position: `${START}:0:0:1:00:0:0:0:0:10`, beavers: true };
    const tables = await pair((await serve()).room, 'backgammon', { options });
    await until(() => tables.every(({ now }) => now.toAct.length > 0));
    await play(tables, 'double', 'beaver', 'raccoon', 'drop');
    for (const { now } of tables) expect(now.outcome.scores).toEqual({ white: 4, black: 0 });
  });

  it('are not played in a match, nor without the option', () => {
    for (const options of [
      { position: `${START}:0:0:1:D:0:0:0:7:10`, beavers: true },
      { position: `${START}:0:0:1:D:0:0:0:0:10` },
    ])
      expect(() => new Match(backgammon, options).act('black', 'beaver')).toThrow('only for money');
  });

  it('are what the computer answers to a bad double, and to a bad beaver', async () => {
    const [beaver, take] = await analyse(afterDouble(), { depth: 1 });
    expect([beaver.action, take.action]).toEqual(['beaver', 'take']);
    expect(beaver.value).toBeCloseTo(2 * take.value);
    expect(beaver.cube.doubleTake).toBeCloseTo(-beaver.value);
    expect((await analyse(afterDouble('beaver'), { depth: 1 }))[0].action).toBe('take');
    const winning = new Match(backgammon, {
      position: 'XGID=------A-----------------a-:0:0:1:B:0:0:2:0:10',
    });
    expect((await analyse(winning))[0]).toMatchObject({
      action: 'raccoon',
      value: expect.closeTo(2),
    });
  });
});

describe('nackgammon without the cube', () => {
  const OPTIONS = { variant: 'nackgammon', cube: false, matchLength: 5 };

  it('starts every game with four checkers back, and never offers a double', () => {
    const match = randomMatch(1, OPTIONS);
    const starts = match.events.filter(({ type }) => type === 'start');
    expect(starts.length).toBeGreaterThan(1);
    for (const { position } of starts) expect(position).toContain('=-bb---D-C---dD---c-d---BB-:');
    expect(actionsOf(match)).not.toContain('roll');
    const fresh = new Match(backgammon, { ...OPTIONS, seed: 1 });
    expect(() => fresh.act(fresh.toAct[0], 'double')).toThrow('without the cube');
  });

  it.each(['json', 'mat', 'sgf'])('keeps its rules in %s', async (format) => {
    const match = randomMatch(2, OPTIONS);
    const text = await exportMatch(match, format);
    const again = await loadMatch(text);
    expect([again.state, again.options]).toMatchObject([match.state, OPTIONS]);
    expect(again.log.filter(({ position, illegal }) => position || illegal)).toEqual([]);
    if (!hasGnubg || format === 'json') return;
    const wins = match.events.filter(({ type }) => type === 'win');
    expect(importedByGnubg(text, format).games.map(({ points }) => points)).toEqual(
      wins.map(({ points }) => points),
    );
  });

  it.skipIf(!hasGnubg)("is read from GNU Backgammon's own file", async () => {
    const commands = [
      'set variation nackgammon',
      'set cube use off',
      'new match 3',
      '6 5',
      '24/13',
      'save match out',
    ];
    const match = await loadMatch(gnubgSays(commands).file);
    expect([match.options, actionsOf(match)]).toMatchObject([
      { ...OPTIONS, matchLength: 3 },
      ['24/13'],
    ]);
  });

  it('is judged by the chances alone', async () => {
    const [{ value, chances: c }] = await analyse(
      new Match(backgammon, { ...OPTIONS, matchLength: 0, seed: 1 }),
      { depth: 1 },
    );
    expect(value).toBeCloseTo(
      2 * c.win - 1 + c.winGammon + c.winBackgammon - c.loseGammon - c.loseBackgammon,
      4,
    );
  });
});
