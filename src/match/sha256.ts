// SHA-256 (FIPS 180-4). `crypto.subtle` is asynchronous and needs a secure page, and a library
// would add a twentieth to what a page loads.
import { hexOf } from './seed.js';

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

const fractionBits = (root: number) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

const rotate = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

/** The digest of a text in UTF-8, in hexadecimal. */
export function sha256(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const message = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  message.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  const words = new Int32Array(64);
  let hash = INITIAL;
  for (let block = 0; block < padded.length; block += 64) {
    let [a, b, c, d, e, f, g, h] = hash;
    for (let round = 0; round < 64; round++) {
      words[round] = round < 16 ? message.getInt32(block + 4 * round) : extend(words, round);
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const first =
        h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUNDS[round] + words[round];
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    hash = [a, b, c, d, e, f, g, h].map((word, index) => (word + hash[index]) >>> 0);
  }
  return hexOf(hash);
}

function extend(words: Int32Array, round: number): number {
  const [early, late] = [words[round - 15], words[round - 2]];
  return (
    words[round - 16] +
    (rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3)) +
    words[round - 7] +
    (rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10))
  );
}
