import { describe, expect, it } from 'vitest';
import { ENGLISH } from '../../src/element/text/english.js';
import '../../src/element/text/addon-words.js';
import '../../src/element/views/backgammon/study-words.js';
import '../../src/element/views/backgammon/words.js';
import '../../src/element/views/chess/words.js';
import { textIn, TRANSLATIONS } from '../../src/element/text/text.js';
import '../../src/element/text/grid-words.js';
import '../../src/element/text/list-words.js';
import '../../src/element/text/layout-words.js';
import '../../src/element/text/result-words.js';
import '../../src/element/text/secret-words.js';

const valuesIn = (template) => [...new Set(template.match(/\{\w+\}/g))].sort();

describe.each(Object.keys(TRANSLATIONS))('the table for %s', (language) => {
  it('has every English key, with the same values in each of its forms', async () => {
    const table = (await TRANSLATIONS[language]()).default;
    expect(Object.keys(table).sort()).toEqual(Object.keys(ENGLISH).sort());
    for (const [key, english] of Object.entries(ENGLISH)) {
      for (const form of table[key].split('|'))
        expect(valuesIn(form), key).toEqual(valuesIn(english));
    }
  });
});

it("a count takes its language's plural, and a missing key is English", () => {
  const text = textIn('fr', { pips: '{count} un|{count} plusieurs' });
  expect([0, 1, 2].map((count) => text('pips', { count }))).toEqual([
    '0 un',
    '1 un',
    '2 plusieurs',
  ]);
  expect(text('roll')).toBe('Roll');
});
