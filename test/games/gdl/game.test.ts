import { describe, expect, it } from 'vitest';
import { loadGame, loadMatch, Match, playMatch, randomPlayer } from '../../../src/engine.js';
import { parseKif, printKif } from '../../../src/games/gdl/terms.js';
import { describeReference } from '../../reference-data.js';
import { corpusSheet, demoSheet } from './sheets.js';

const matchOf = async (text, options = {}) =>
  new Match(await loadGame({ gdl: text }), { seed: 1, ...options });

const KEPT = /^(\d+|<=|not|or|distinct|role|init|true|next|legal|does|goal|terminal|base|input)$/;

/** Renames every symbol and variable, as a GGP manager may, in a way that upsets their order. */
function scrambler() {
  const names = new Map();
  const rename = (term) => {
    if (typeof term !== 'string') return term.map(rename);
    if (KEPT.test(term)) return term;
    const fresh = `${term.startsWith('?') ? '?' : ''}w${(((names.size + 1) * 7919) % 10007).toString(36)}`;
    return names.get(term) ?? names.set(term, fresh).get(term);
  };
  return (text) =>
    parseKif(text)
      .map(({ term }) => printKif(rename(term)))
      .join(' ');
}

async function expectDrawnTheSameScrambled(text) {
  const scramble = scrambler();
  const [plain, scrambled] = [await matchOf(text), await matchOf(scramble(text))];
  const shapeOf = ({ now: { board }, roles }) => ({
    width: board.width,
    owners: board.fields.map((piece) => piece && roles.indexOf(piece.role)),
  });
  for (let step = 0; step < 6; step++) {
    const [role] = plain.toAct;
    const action = plain.legal(role).at(-1);
    expect(scrambled.now.clicks(scramble(role), scramble(action))).toEqual(
      plain.now.clicks(role, action),
    );
    plain.act(role, action);
    scrambled.act(scramble(role), scramble(action));
    expect(shapeOf(scrambled)).toEqual(shapeOf(plain));
  }
}

describe('a rulesheet as a game', () => {
  it.each(['(mark 2 3)', '( MARK  2 3 )', 'mark(2,3)', 'Mark 2 3'])(
    'takes the move %s',
    async (text) => {
      const match = await matchOf(demoSheet('tic-tac-toe'));
      match.act('x', text);
      match.act('o', 'NOOP');
      expect(match.position).toBe('(cell 2 3 x) (turn o)');
    },
  );

  it('says which moves are allowed when one is not', async () => {
    const match = await matchOf(demoSheet('tic-tac-toe'));
    expect(() => match.act('o', '(mark 1 1)')).toThrow(
      'do not allow o to play "(mark 1 1)" now; they allow noop',
    );
  });

  it('starts from a position, and says where a bad one breaks', async () => {
    const text = demoSheet('tic-tac-toe');
    const match = await matchOf(text, { position: '(turn o)\n( cell 1 1 x )' });
    expect(match.legal('o')).toHaveLength(8);
    await expect(matchOf(text, { position: '(turn o) (cell' })).rejects.toThrow('column 10');
  });

  it('makes the role named random into chance, which moves after the players', async () => {
    const game = await loadGame({ gdl: demoSheet('dice-race') });
    expect(game.roles).toEqual(['hare', 'tortoise']);
    expect(game.chance(game.initial({}))).toBeUndefined();
    const waiting = game.next(game.initial({}), 'gamble', 'noop');
    expect(game.initial({ position: game.position(waiting) })).toEqual(waiting);
    expect(Object.keys(game.chance(waiting))).toHaveLength(4);
    expect(game.next(waiting, '(roll 5)').facts).toContain('(at hare 5)');
  });

  it('is saved and loaded with its rules and its dice', async () => {
    const match = await matchOf(demoSheet('dice-race'));
    await playMatch(match, { hare: randomPlayer(), tortoise: randomPlayer() });
    expect((await loadMatch(match.save())).position).toBe(match.position);
  });
});

describe('finding a board', () => {
  it('reads facts as pieces, and moves as clicks from and to', async () => {
    const { now } = await matchOf(demoSheet('pawn-race'));
    expect(now.board).toMatchObject({
      width: 6,
      height: 6,
      chequered: true,
      notes: ['(turn south)'],
    });
    expect([0, 2, 5].map((y) => now.getField(0, y)?.role)).toEqual(['north', undefined, 'south']);
    expect(now.clicks('south', '(move 1 2 1 3)')).toEqual([
      { x: 0, y: 4 },
      { x: 0, y: 3 },
    ]);
    expect(now.clicks('north', 'noop')).toBeUndefined();
  });

  it('finds none in a table of counters', async () => {
    expect((await matchOf(demoSheet('dice-race'))).now.board).toBeUndefined();
  });

  it('draws a scrambled sheet the same', () => expectDrawnTheSameScrambled(demoSheet('pawn-race')));
});

describeReference('boards of published sheets', () => {
  it.each([
    ['connectFour', 8, 6],
    ['checkers', 8, 8],
    ['chinook', 8, 8],
    ['hex', 9, 9],
    ['nineBoardTicTacToe', 9, 9],
    ['pentago', 6, 6],
    ['peg', 7, 7],
    ['dotsAndBoxes', 6, 6],
  ])('%s is %i by %i, scrambled or not', async (name, width, height) => {
    expect((await matchOf(corpusSheet(name))).now.board).toMatchObject({ width, height });
    await expectDrawnTheSameScrambled(corpusSheet(name));
  });
});
