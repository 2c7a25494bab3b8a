import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadGame, starterPack } from '../../../src/engine.js';
import { parseSheet, printKif } from '../../../src/games/gdl/terms.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { demoSheet } from './sheets.js';

const { findroles, findinits, findlegals, findlegalx, findnexts, findcontrol } = starterPack;
const { findreward, findterminalp, simulate } = starterPack;

const rulesOf = (name) => parseSheet(demoSheet(name)).sentences.map(({ term }) => term);

describe('the starter pack', () => {
  it('agrees with the game in random play', async () => {
    const [rules, game] = [rulesOf('pawn-race'), await loadGame({ gdl: demoSheet('pawn-race') })];
    const roles = findroles(rules);
    const agrees = fc.property(fc.integer(), (seed) => {
      const random = seededRandom(seed);
      let [terms, state] = [findinits(rules), game.initial({})];
      while (!findterminalp(terms, rules)) {
        const legal = roles.map((role) => findlegals(role, terms, rules));
        expect(legal.map((all) => all.map(printKif))).toEqual(
          roles.map((role) => game.legal(state, role)),
        );
        const move = legal.map((actions) => pick(actions, random));
        // A script may copy a state, and put its facts in any order.
        terms = simulate(move, structuredClone(terms).reverse(), rules);
        state = game.next(state, ...move.map(printKif));
      }
      const scores = roles.map((role) => [role, findreward(role, terms, rules)]);
      expect(Object.fromEntries(scores)).toEqual(game.scores(state));
    });
    fc.assert(agrees, { seed: 1, numRuns: 5 });
  });

  it('takes the rules as text, and numbers for symbols', () => {
    const rules = demoSheet('tic-tac-toe');
    const state = findnexts(['o', 'x'], ['noop', ['mark', 2, 2]], findinits(rules), rules);
    expect(state).toContainEqual(['cell', '2', '2', 'x']);
    expect(findlegalx('o', state, rules)).toEqual(['mark', '1', '1']);
    expect(simulate('nil', state, rules)).toBe(state);
  });

  it('leaves out the role in the operations dialect', () => {
    const rules = ['ruleset', ...rulesOf('take-away.hrf')];
    const state = findinits(rules);
    const after = simulate(findlegalx(state, rules), state, rules);
    expect([state, after].map((any) => findcontrol(any, rules))).toEqual(findroles(rules));
    expect(findlegals(after, rules)).toHaveLength(3);
  });

  it('says what is wrong with a call', () => {
    const rules = rulesOf('tic-tac-toe');
    const state = findinits(rules);
    expect(() => simulate([['mark', '4', '4'], 'noop'], state, rules)).toThrow(/do not allow x/);
    expect(() => simulate([['mark', '1', '1']], state, rules)).toThrow(/one action for each role/);
    expect(() => findlegals('z', state, rules)).toThrow(/no role "z"/);
    expect(() => findinits()).toThrow(/must be the rules/);
  });
});

describe("a rulesheet's game", () => {
  const COUNT = `(role you) (init (at 0)) (after 0 10) (after 10 20) (legal you go)
    (<= (next (at ?m)) (true (at ?n)) (after ?n ?m)) (<= terminal (true (at 20)))
    (<= (goal you ?m) (true (at ?m)) (after ?n ?m))`;

  it('gives the goal value in any state, and 0 where there is none', async () => {
    const game = await loadGame({ gdl: COUNT });
    const second = game.next(game.initial({}), 'go');
    expect([game.initial({}), second].map(game.goals)).toEqual([{ you: 0 }, { you: 10 }]);
    expect(game.scores(second)).toBeUndefined();
    expect(findreward('you', [['at', '10']], game)).toBe(10);
  });

  it('knows chance in any letter case', async () => {
    const gdl = demoSheet('dice-race').replace('(role random)', '(ROLE RANDOM)');
    const game = await loadGame({ gdl });
    expect(game.roles).toEqual(['hare', 'tortoise']);
    expect(game.chance(game.next(game.initial({}), 'gamble', 'noop'))).toHaveProperty(['(roll 5)']);
  });

  it('says so when next is given an illegal action, none, or a finished game', async () => {
    const game = await loadGame({ gdl: COUNT });
    const state = game.initial({});
    expect(() => game.next(state, 'stay')).toThrow(
      'do not allow you to play "stay" now; they allow go',
    );
    expect(() => game.next(state)).toThrow('got none for you');
    expect(() => game.next(game.initial({ position: '(at 20)' }), 'go')).toThrow('game is over');
  });
});
