import { describe, expect, it } from 'vitest';
import { loadGame, loadMatch, Match, playMatch, randomPlayer } from '../../../src/engine.js';
import { demoSheet } from './sheets.js';

const matchOf = async (text, options = {}) =>
  new Match(await loadGame({ gdl: text }), { seed: 1, ...options });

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

  it.each(['()', '(cell () 1 x)', '(does x ())'])('refuses %s in a position', async (fact) => {
    const position = `(turn x) ${fact}`;
    await expect(matchOf(demoSheet('tic-tac-toe'), { position })).rejects.toThrow(
      'column 10: a term in brackets must start with a name.',
    );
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
