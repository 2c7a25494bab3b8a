import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gdlGame } from '../../../src/games/gdl/game.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { meaning, randomSheet, sheetText } from './random-sheets.js';

const ENDING = '(role you) (<= terminal (true over)) (goal you 0) (next over)';

function legalIn(rules) {
  const game = gdlGame(`${ENDING} ${rules}`);
  return game.legal(game.initial({}), 'you');
}

const successors = (count) =>
  Array.from({ length: count }, (_, at) => `(after ${at} ${at + 1})`).join(' ');

describe('the general reasoner', () => {
  it('agrees with brute force on recursion, negation, or and distinct in any order', () => {
    const agrees = fc.property(randomSheet, fc.integer(), (sheet, seed) => {
      const game = gdlGame(sheetText(sheet));
      const random = seededRandom(seed);
      let state = game.initial({});
      for (let step = 0; step < 4; step++) {
        const { legal, scores } = meaning(sheet, state.facts);
        expect(game.roles.map((role) => game.legal(state, role))).toEqual(legal);
        expect(game.scores(state)).toEqual(scores);
        if (scores) return;
        const moves = legal.map((options) => pick(options, random));
        const { next } = meaning(sheet, state.facts, moves);
        state = game.next(state, ...moves);
        expect(state.facts).toEqual(next);
      }
    });
    fc.assert(agrees, { seed: 1, numRuns: 100 });
  });

  it('follows a recursion thousands of calls deep', () => {
    const rules = `${successors(5000)} (reach 0)
      (<= (reach ?y) (after ?x ?y) (reach ?x))
      (<= (legal you far) (reach 5000))`;
    expect(legalIn(rules)).toEqual(['far']);
  });

  it('does not let a cycle keep itself true', () => {
    expect(legalIn('(<= p q) (<= q p) (<= (legal you yes) p) (<= (legal you no) (not p))')).toEqual(
      ['no'],
    );
  });

  it('does not chase ever larger questions', () => {
    const rules =
      '(p (f (f a))) (<= (p ?x) (p (f ?x))) (<= (legal you no) (not (p b))) (<= (legal you yes) (p a))';
    expect(legalIn(rules)).toEqual(['no', 'yes']);
  });

  it('answers an unsafe rule for a caller that gives the values', () => {
    const rules =
      '(n 1) (n 2) (<= (apart ?x ?y) (distinct ?x ?y)) (<= (legal you (go ?x)) (n ?x) (apart ?x 1))';
    expect(legalIn(rules)).toEqual(['(go 2)']);
  });

  it('plays a relation that negates itself when no rule does', () => {
    expect(
      legalIn('(<= (legal you go) (true open)) (<= (legal you wait) (not (legal you go)))'),
    ).toEqual(['wait']);
  });

  it('reads a rule with many "or"s without multiplying them out', () => {
    const rules = `(n 1) (m 2) (<= (legal you (go ?x)) (n ?x) ${'(or (m ?x) (n ?x)) '.repeat(60)})`;
    expect(legalIn(rules)).toEqual(['(go 1)']);
  });

  it.each([
    ['deeper', '(n z)\n(<= (n (s ?x)) (n ?x))'],
    ['wider', '(n y) (n z)\n(<= (n (s ?x ?y)) (n ?x) (n ?y))'],
  ])('stops a sheet that derives ever %s terms, and names the rule', (_, rules) => {
    expect(() => legalIn(`${rules}\n(<= (legal you (say ?x)) (n ?x))`)).toThrow(
      /^Line 2, column 1: this rule seems to derive without end/,
    );
  });
});
