import { constants, gzipSync } from 'node:zlib';
import { RESULT_COUNT } from '../../src/games/backgammon/engine/results.js';
import { ESCAPE } from '../../src/games/backgammon/engine/weights.js';
import type { Layer, LayerHeader, Weights } from '../../src/games/backgammon/engine/weights.js';

const JUDGE_LAYERS = 4;
/**
 * A layer's step is its root mean square weight over this. The later layers are small, and their
 * rounding errors would shift every equity the same way, so they get finer steps.
 */
const STEPS_PER_RMS = { judge: [40, 40, 80, 1000], scout: [40, 40, 1000] };

/** Reads the trainer's file: for each layer its rows and columns, then its weights as floats. */
export function parseTrainerWeights(file: Buffer): Weights {
  const words = new Int32Array(Uint8Array.from(file).buffer);
  const layers: Layer[] = [];
  for (let at = 0; at < words.length; at += 2 + words[at] * words[at + 1]) {
    const [rows, columns] = words.subarray(at, at + 2);
    const weights = new Float32Array(words.buffer, 4 * (at + 2), rows * columns);
    layers.push({ rows, columns, weights });
  }
  return { judge: layers.slice(0, JUDGE_LAYERS), scout: layers.slice(JUDGE_LAYERS) };
}

export function makeTrainerWeights({ judge, scout }: Weights): Buffer {
  return Buffer.concat(
    [...judge, ...scout].flatMap(({ rows, columns, weights }) => [
      new Uint8Array(Int32Array.of(rows, columns).buffer),
      new Uint8Array(Float32Array.from(weights).buffer),
    ]),
  );
}

/** Writes the shipped file, whose format is given beside `parseWeights`. */
export function makeWeights({ judge, scout }: Weights): Buffer {
  const bytes: number[] = [];

  function quantise(
    { rows, columns, weights }: Layer,
    steps: number,
    usedColumns = columns,
  ): LayerHeader {
    const used = weights.map((weight, index) => (index % columns < usedColumns ? weight : 0));
    const rms = Math.sqrt(used.reduce((sum, weight) => sum + weight ** 2, 0) / used.length);
    const step = Number((rms / steps).toPrecision(3));
    for (const weight of used) {
      const multiple = Math.round(weight / step);
      if (Math.abs(multiple) < -ESCAPE) bytes.push(multiple);
      else bytes.push(ESCAPE, multiple & 0xff, multiple >> 8);
    }
    return { rows, columns, step };
  }

  // The trainer pads each last layer with columns that it never uses.
  const quantiseNet = (net: Layer[], steps: number[], outputs: number) =>
    net.map((layer, at) => quantise(layer, steps[at], layer === net.at(-1) ? outputs : undefined));
  const header = Buffer.from(
    JSON.stringify({
      judge: quantiseNet(judge, STEPS_PER_RMS.judge, RESULT_COUNT),
      scout: quantiseNet(scout, STEPS_PER_RMS.scout, 1),
    }),
  );
  const length = Buffer.alloc(4);
  length.writeUInt32LE(header.length);
  const whole = Buffer.concat([length, header, Buffer.from(bytes)]);
  return gzipSync(whole, { level: 9, strategy: constants.Z_RLE });
}
