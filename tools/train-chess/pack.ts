import { gzipSync } from 'node:zlib';
import { ESCAPE, WEIGHTS } from '../../src/games/chess/engine/net.js';

/** Writes what `parseNet` reads. */
export function makeNet(weights: Int16Array): Uint8Array {
  const bytes = [...weights].flatMap((weight) =>
    Math.abs(weight) < -ESCAPE ? [weight] : [ESCAPE, weight, weight >> 8],
  );
  return gzipSync(Uint8Array.from(bytes), { level: 9 });
}

/** The trainer's `Net` has the same order, and some padding at its end. */
export const parseTrainerNet = (file: Buffer): Int16Array =>
  Int16Array.from({ length: WEIGHTS }, (_, index) => file.readInt16LE(2 * index));

export const makeTrainerNet = (weights: Int16Array): Buffer =>
  Buffer.concat([Buffer.from(weights.buffer)], 64 * Math.ceil(weights.byteLength / 64));
