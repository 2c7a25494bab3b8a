// Writes files in eXtreme Gammon's format, with the offsets of its published description.
import { deflateSync } from 'node:zlib';

export const START = [
  0, -2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0,
];

/** `integers`, `floats` and `bytes` map an offset to the values from there on. */
function record(kind, { integers = {}, floats = {}, bytes = {} }) {
  const data = Buffer.alloc(2560);
  data[8] = kind;
  for (const [at, values] of Object.entries(bytes)) data.set(values, Number(at));
  for (const [fields, write] of [
    [integers, 'writeInt32LE'],
    [floats, 'writeFloatLE'],
  ]) {
    for (const [at, values] of Object.entries(fields))
      [values].flat().forEach((value, index) => data[write](value, Number(at) + 4 * index));
  }
  return data;
}

export const match = (length, names, more = {}) =>
  record(0, {
    integers: { 92: length, 552: [30, 0x494c4d44], 580: [-1, 0], ...more },
    bytes: {
      100: [1],
      880: Buffer.from(names[0], 'utf16le'),
      1138: Buffer.from(names[1], 'utf16le'),
    },
  });

export const game = (score) => record(1, { integers: { 12: score, 56: [-1, -1] } });

export const cube = (
  side,
  board,
  { answers = [0, -1, -1, -1], owner = 0, equities, comment = -1 } = {},
) =>
  record(2, {
    integers: { 12: [side, ...answers, owner], 92: 3, 232: equities ? 3 : -1, 292: comment },
    floats: { 124: [0, 0.1, 0.3, 0.7, 0.2, 0.01, 0.5], 152: equities ?? [] },
    bytes: { 36: board },
  });

/** `board` is as player 1 sees it, but `after` and the candidates' boards are as the mover does. */
export const move = (
  side,
  board,
  dice,
  { steps = [], after = [], owner = 0, candidates = [], comment = -1 } = {},
) =>
  record(3, {
    integers: {
      64: [side, ...steps.map((point) => point - 1), -1],
      100: [...dice, owner],
      120: candidates.length,
      1280: candidates.map(() => 1002),
      2524: comment,
    },
    floats: { 1408: candidates.flatMap(([, equity]) => [0, 0.1, 0.45, 0.55, 0.17, 0.01, equity]) },
    bytes: { 9: board, 35: after, 192: candidates.flatMap(([board]) => board) },
  });

export const gameEnd = (winner, points) => record(4, { integers: { 24: [winner, points] } });

export function archive(files) {
  const packed = Object.values(files).map((data) => deflateSync(data));
  const index = Buffer.alloc(532 * packed.length);
  let start = 0;
  Object.keys(files).forEach((name, at) => {
    index[532 * at] = index.write(name, 532 * at + 1);
    index.writeInt32LE(packed[at].length, 532 * at + 516);
    index.writeInt32LE(start, 532 * at + 520);
    start += packed[at].length;
  });
  const packedIndex = deflateSync(index);
  const trailer = Int32Array.of(0, packed.length, 1, packedIndex.length, start, 1, 0, 0, 0);
  const header = Buffer.concat([Buffer.from('RGMH\x01')], 8232);
  return Buffer.concat([header, ...packed, packedIndex, Buffer.from(trailer.buffer)]);
}

export const xgFile = (records, comments = []) =>
  archive({
    'temp.xg': Buffer.concat(records),
    'temp.xgc': Buffer.from(comments.join('\r\n'), 'latin1'),
  });
