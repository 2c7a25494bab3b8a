import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededDice } from '../../src/match/dice.js';
import { freshSeed } from '../../src/match/seed.js';
import { sha256 } from '../../src/match/sha256.js';

const digestOf = (text) => createHash('sha256').update(text).digest();

it("hashes any text as Node's SHA-256 does", () => {
  const agrees = (text) => {
    expect(sha256(text)).toBe(digestOf(text).toString('hex'));
  };
  for (let length = 0; length < 200; length++) agrees('a'.repeat(length));
  fc.assert(fc.property(fc.string({ unit: 'grapheme', maxLength: 99 }), agrees), { seed: 1 });
});

it('throws dice that anyone with the seed can check', () => {
  const faces = { 1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1 };
  for (let count = 0; count < 100; count++) {
    const fraction = digestOf(`club:${count}`).readUIntBE(0, 6) / 2 ** 48;
    expect(seededDice('club')(faces, count)).toBe(String(1 + Math.floor(6 * fraction)));
  }
});

it('makes a new seed of 128 bits each time', () => {
  expect(freshSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(freshSeed()).not.toBe(freshSeed());
});
