// weights.bin is gzip of: a 32-bit little-endian length, that much JSON (a `LayerHeader` for each
// layer of each net), then each layer's weights, row by row, as whole multiples of its `step`. A
// multiple is one signed byte, or `ESCAPE` and a 16-bit number. tools/train-backgammon/pack.ts writes it.
import { loadWeightsFile, unzipped } from '../../weights-file.js';

export const ESCAPE = -128;

export interface Layer {
  rows: number;
  columns: number;
  weights: Float32Array;
}

export interface LayerHeader {
  rows: number;
  columns: number;
  step: number;
}

export interface Weights<Part = Layer> {
  /** Gives the chances of the six results. */
  judge: Part[];
  /** A small net that only ranks the plays of one roll, so the judge need not see them all. */
  scout: Part[];
}

export async function loadWeights(): Promise<Weights> {
  const url = new URL('./weights.bin?no-inline', import.meta.url);
  return loadWeightsFile('backgammon', url, parseWeights);
}

export async function parseWeights(file: Blob): Promise<Weights> {
  const bytes = await unzipped(file);
  let at = 4 + bytes.getUint32(0, true);
  const headers: Weights<LayerHeader> = JSON.parse(
    new TextDecoder().decode(bytes.buffer.slice(4, at)),
  );

  function readLayer({ rows, columns, step }: LayerHeader): Layer {
    const weights = new Float32Array(rows * columns);
    for (let index = 0; index < weights.length; index++) {
      let multiple = bytes.getInt8(at++);
      if (multiple === ESCAPE) {
        multiple = bytes.getInt16(at, true);
        at += 2;
      }
      weights[index] = multiple * step;
    }
    return { rows, columns, weights };
  }

  return { judge: headers.judge.map(readLayer), scout: headers.scout.map(readLayer) };
}
