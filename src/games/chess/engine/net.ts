// The net is two hidden layers side by side. In both, a unit's sum is clipped to 0..1 and squared,
// and the output weighs the units by the phase, which is the count of men in fours.
//
// Each side feeds the square layer with the board as it sees it: itself playing upwards, and mirrored
// so that its king is on the left. An input is a piece on a square: its own pawns to king, then the
// other side's. The term layer takes both sides' counts of the terms in terms.ts.
//
// net.bin is gzip of the weights in the order below. Each is one signed byte, or `ESCAPE` and a
// 16-bit little-endian number. tools/train-chess/main.ts writes it.
import { loadWeightsFile, unzipped } from '../../weights-file.js';
import { TERMS } from './terms.js';

export const UNITS = 128;
const INPUTS = 12 * 64;
export const TERM_UNITS = 32;
/** A term unit's sum has this many bits more than its level. */
export const TERM_SHIFT = 3;
export const PHASES = 8;
/** What stands for 1 in a unit, and in an output weight. */
export const UNIT_ONE = 255;
export const OUTPUT_ONE = 128;
/** What an output of 1 is worth, in hundredths of a pawn. */
export const OUTPUT_WORTH = 200;

// Where each part begins, after a row of `UNITS` weights for each input.
export const BIASES = INPUTS * UNITS;
/** For each phase, a row for the side to move and one for the other. */
export const OUTPUTS = BIASES + UNITS;
/** A row of `TERM_UNITS` for each term of the side to move, and then for each of the other's. */
export const OWN_TERMS = OUTPUTS + 2 * PHASES * UNITS;
export const OTHER_TERMS = OWN_TERMS + TERMS.counted.length * TERM_UNITS;
export const TERM_BIASES = OTHER_TERMS + TERMS.counted.length * TERM_UNITS;
/** A row for each phase. */
export const TERM_OUTPUTS = TERM_BIASES + TERM_UNITS;
/** For each phase, in hundredths of a pawn. */
export const OFFSETS = TERM_OUTPUTS + PHASES * TERM_UNITS;
export const WEIGHTS = OFFSETS + PHASES;

export const ESCAPE = -128;

export async function loadNet(): Promise<Int16Array> {
  const url = new URL('./net.bin?no-inline', import.meta.url);
  return loadWeightsFile('chess', url, parseNet);
}

export async function parseNet(file: Blob): Promise<Int16Array> {
  const bytes = await unzipped(file);
  const weights = new Int16Array(WEIGHTS);
  let at = 0;
  for (let index = 0; index < WEIGHTS; index++) {
    weights[index] = bytes.getInt8(at++);
    if (weights[index] !== ESCAPE) continue;
    weights[index] = bytes.getInt16(at, true);
    at += 2;
  }
  if (at !== bytes.byteLength) throw new Error('These are the weights of a larger net.');
  return weights;
}
