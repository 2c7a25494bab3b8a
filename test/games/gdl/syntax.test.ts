import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gdlGame } from '../../../src/games/gdl/game.js';
import { GdlError } from '../../../src/games/gdl/problem.js';
import {
  parseInfix,
  parseKif,
  parseSheet,
  printInfix,
  printKif,
} from '../../../src/games/gdl/terms.js';
import { randomSheet, sheetText } from './random-sheets.js';
import { demoSheet } from './sheets.js';

const symbol = fc.stringMatching(/^[a-m0-9][a-z0-9_]{0,5}$/).filter((name) => name !== 'and');
const variable = fc.stringMatching(/^\?[A-Z][a-z0-9]{0,3}$/);
const { term } = fc.letrec((tie) => ({
  term: fc.oneof({ maxDepth: 4 }, symbol, variable, tie('list')),
  list: fc
    .tuple(symbol, fc.array(tie('term'), { maxLength: 4 }))
    .map(([head, parts]) => [head, ...parts]),
}));

const toInfix = (kif) =>
  parseKif(kif)
    .map((sentence) => printInfix(sentence.term))
    .join('\n');

function opening(text) {
  const game = gdlGame(text);
  const state = game.initial({});
  const words = (texts) =>
    texts
      .map((each) =>
        each
          .split(/[\s(),]+/)
          .filter(Boolean)
          .join(' '),
      )
      .sort();
  return {
    facts: words(state.facts),
    legal: game.roles.map((role) => words(game.legal(state, role))),
  };
}

describe('the spellings', () => {
  it.each([
    ['KIF', parseKif, printKif],
    ['infix', parseInfix, printInfix],
  ])('reads back every term that it prints in %s', (_, parse, print) => {
    fc.assert(
      fc.property(term, (written) => void expect(parse(print(written))[0].term).toEqual(written)),
      { seed: 3 },
    );
  });

  it('plays a sheet the same in KIF and in infix', () => {
    const same = fc.property(randomSheet, (sheet) => {
      expect(opening(toInfix(sheetText(sheet)))).toEqual(opening(sheetText(sheet)));
    });
    fc.assert(same, { seed: 4, numRuns: 30 });
  });

  it('reads a protocol message with rules in a list', () => {
    const [{ term: message }] = parseInfix(
      'start(m23,white,[role(white),p(X) :- q(X) & ~r],10,10)',
    );
    expect(message[3]).toEqual([
      '[]',
      ['role', 'white'],
      ['<=', ['p', '?X'], ['q', '?X'], ['not', 'r']],
    ]);
  });

  it('tells the three dialects apart by content', () => {
    expect(parseSheet('; a :- b\n(role a)').dialect).toBe('kif');
    expect(parseSheet('% (<= a b)\nrole(a) p :- q').dialect).toBe('infix');
    expect(parseSheet('role(a) go :: p ==> ~p').dialect).toBe('operations');
  });

  describe.each([
    ['KIF', demoSheet('tic-tac-toe')],
    ['infix', toInfix(demoSheet('tic-tac-toe'))],
  ])('%s as people save it', (_, clean) => {
    it.each([
      ['a byte order mark', (text) => `\uFEFF${text}`],
      ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
      ['CR', (text) => text.replaceAll('\n', '\r')],
      ['tabs', (text) => text.replaceAll(' ', '\t')],
      ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
      ['blank lines', (text) => `\n\n${text.replaceAll('\n', '\n\n')}`],
      ['a title', (text) => `Noughts & crosses (version 2)\n=====\n\n${text}`],
      ['a Markdown fence', (text) => `\`\`\`gdl\n${text}\n\`\`\`\n`],
    ])('reads the same with %s', (_, save) => expect(opening(save(clean))).toEqual(opening(clean)));
  });

  it('takes KIF keywords in any case', () => {
    const clean = demoSheet('tic-tac-toe');
    const loud = clean.replace(/\b(role|init|true|next|legal|does|goal|terminal|not)\b/g, (word) =>
      word.toUpperCase(),
    );
    expect(opening(loud)).toEqual(opening(clean));
  });

  it('throws nothing but a placed error, however a sheet is damaged', () => {
    const sheets = [
      demoSheet('dice-race'),
      toInfix(demoSheet('dice-race')),
      'role(a) init(control(a)) legal(go) go :: ~p ==> p & q(1) terminal :- p goal(a,1)',
    ];
    const scraps = [
      '',
      '(',
      ')',
      '()',
      '?',
      ' <= ',
      ' not ',
      ':-',
      '::',
      '==>',
      '~',
      '&',
      ',',
      '[',
      '"',
      'X',
      ' (<=) ',
    ];
    const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...scraps)), {
      minLength: 1,
      maxLength: 3,
    });
    const survives = fc.property(fc.constantFrom(...sheets), cuts, (sheet, edits) => {
      const text = edits.reduce(
        (old, [at, length, scrap]) =>
          old.slice(0, at % old.length) + scrap + old.slice((at % old.length) + length),
        sheet,
      );
      try {
        expect(opening(text).legal.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(GdlError);
        expect(error.message).toMatch(/^Line \d+, column \d+: ./);
      }
    });
    fc.assert(survives, { seed: 5, numRuns: 1000 });
  });
});
