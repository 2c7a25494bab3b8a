import { describe, expect, it } from 'vitest';
import { checkRules, loadGame } from '../../../src/engine.js';
import { demoSheet } from './sheets.js';

const SOUND = '(role you) (legal you go) (next over) (<= terminal (true over)) (goal you 100)';

async function faultsOf(text) {
  const { problems } = await checkRules(text, { playouts: 3, timeMs: Infinity });
  return problems.map(
    ({ severity, line, column, cause }) => `${line}:${column} ${severity} ${cause}`,
  );
}

const chain = (length) => Array.from({ length }, (_, at) => `(<= p${at} p${at + 1})`).join(' ');

describe('checking a rulesheet', () => {
  it.each(['tic-tac-toe', 'pawn-race', 'dice-race'])('finds no fault in %s', async (name) => {
    expect(await faultsOf(demoSheet(name))).toEqual([]);
  });

  it.each(
    [
      [`${SOUND}\n  (p (q)`, /^2:3 error this "\(" is never closed/],
      [`${SOUND}\n(p))`, /^2:4 error this "\)" closes nothing/],
      [`${SOUND}\n(<= p (q)\n(<= r s))`, /^2:1 error a rule stands inside this rule/],
      ['role(you)\nlegal(you,go) :- p(1,,2)', /^2:22 error expected a name, but found ","/],
      [`${SOUND}\n(<= (legal you (say ?x)) (true over))`, /^2:1 error the variable \?x is unsafe/],
      [`${SOUND}\n(<= p (not (true ?x)))`, /^2:1 warning the variable \?x is unsafe/],
      [`${SOUND}\n(<= p (not q))\n(<= q p)`, /^2:1 error negation is not stratified: "p"/],
      [
        `${SOUND}\n(p 1)\n(p 1 2)`,
        /^3:1 warning the relation "p" has 2 arguments here, but 1 on line 2/,
      ],
      [`${SOUND}\n(true over)`, /^2:1 error "true" cannot be a fact/],
      [`${SOUND}\n(<= p (typo 1))`, /^2:1 warning "typo" with 1 argument is never defined/],
      [SOUND.replace('(role you)', ''), /error the rulesheet has no "role"/],
      [SOUND.replace('terminal', 'finished'), /error the rulesheet has no "terminal"/],
      [SOUND.replaceAll('you', 'random'), /error the only role is "random"/],
      [
        `${SOUND}\n(goal you 50)`,
        /warning in a terminal state you has the goals 100 and 50.*Reached by: go/,
      ],
      [`(role me) (legal me go) ${SOUND}`, /warning in a terminal state me has no goal/],
      [`(role me) ${SOUND}`, /error me has no legal move in a state that is not terminal/],
      [SOUND.replace('(next over)', ''), /warning a random game did not end/],
      [
        `${SOUND}\n${'(p '.repeat(101)}`,
        /^2:1 error terms are nested deeper than the limit of 100/,
      ],
      [`role(you)\np :- ${'~'.repeat(200)}q`, /^2:\d+ error terms are nested deeper/],
      [`${SOUND}\n(<= p ${'over '.repeat(501)})`, /^2:1 error .* limit of 500 conditions/],
      [`${SOUND} p500\n${chain(500)}`, /^2:\d+ error more than the limit of 400 relations/],
      [SOUND + ' '.repeat(4_000_000), /error the text is longer than the limit/],
    ].map(([text, fault]) => [fault, text]),
  )('reports %s', async (fault, text) => {
    expect(await faultsOf(text)).toEqual([expect.stringMatching(fault)]);
  });

  it('refuses to load a sheet with an error, and plays one with a warning', async () => {
    await expect(loadGame({ gdl: `${SOUND}\n (` })).rejects.toThrow(/^Line 2, column 2: /);
    const game = await loadGame({ gdl: `(role me) (legal me go) ${SOUND}` });
    const end = game.next(game.initial({}), 'go', 'go');
    expect(game.scores(end)).toEqual({ me: 0, you: 100 });
    expect(game.warnings(end)).toEqual([expect.stringContaining('me has no goal')]);
  });
});
