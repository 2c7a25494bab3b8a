import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Evaluator } from '../../../src/games/chess/engine/evaluation.js';
import * as net from '../../../src/games/chess/engine/net.js';
import { plainKernel } from '../../../src/games/chess/engine/plain-kernel.js';
import { simdKernel } from '../../../src/games/chess/engine/simd-kernel.js';
import { makeFen, parseFen, START } from '../../../src/games/chess/fen.js';
import { makeNet } from '../../../tools/train-chess/pack.js';
import { randomPositions } from './positions.js';

const weights = await net.loadNet();
const evaluator = await Evaluator.create(weights);
const valueOf = (fen) => evaluator.evaluate(parseFen(fen));

const swapCase = (text) =>
  text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));

afterEach(() => vi.restoreAllMocks());

describe('the evaluation of chess', () => {
  it('is the same in WebAssembly and in plain JavaScript, whatever was evaluated before', async () => {
    const tuned = await Evaluator.create(weights, simdKernel);
    const plain = await Evaluator.create(weights, plainKernel);
    const fens = Array.from(randomPositions(1, 100), (position) => makeFen(position));
    const values = fens.map((fen) => tuned.evaluate(parseFen(fen)));
    const backwards = fens.toReversed().map((fen) => plain.evaluate(parseFen(fen)));
    expect(backwards.reverse()).toEqual(values);
    expect(fens.map((fen) => tuned.evaluate(parseFen(fen)))).toEqual(values);
  });

  it('is the same with the colours exchanged', () => {
    for (const position of randomPositions(1, 200)) {
      const [board, turn] = makeFen(position).split(' ');
      const flipped = swapCase(board).split('/').reverse().join('/');
      expect(valueOf(`${flipped} ${turn === 'w' ? 'b' : 'w'}`)).toBe(evaluator.evaluate(position));
    }
  });

  it('knows more than material', () => {
    const developed = 'rnbqkbnr/pppppppp/8/8/2BPP3/2N2N2/PPP2PPP/R1BQ1RK1 w kq';
    expect(valueOf(developed)).toBeGreaterThan(valueOf(START) + 80);
    const [far, near] = ['6k1/5pp1/8/8/8/8/P4PP1/6K1 w', '6k1/5pp1/P7/8/8/8/5PP1/6K1 w'];
    expect(valueOf(near)).toBeGreaterThan(valueOf(far) + 80);
  });

  it('knows which pieces mate a bare king', () => {
    for (const pieces of ['NN1', 'B1B'])
      expect(Math.abs(valueOf(`4k3/8/8/8/8/8/8/${pieces}K4 w`))).toBeLessThan(40);
    for (const pieces of ['NB1', 'BB1', 'R2'])
      expect(valueOf(`4k3/8/8/8/8/8/8/${pieces}K4 b`)).toBeLessThan(-1000);
  });

  it('goes on, with a warning, where WebAssembly is forbidden', async () => {
    vi.spyOn(WebAssembly, 'instantiate').mockRejectedValue(new Error('refused by policy'));
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    expect((await Evaluator.create(weights)).evaluate(parseFen(START))).toBe(valueOf(START));
    expect(String(warn.mock.calls)).toContain('refused by policy');
  });
});

describe("the chess net's file", () => {
  it('gives back what the trainer wrote', async () => {
    const written = weights.slice();
    written.set([-128, 127, 128, -127, -765]);
    const read = await net.parseNet(new Blob([makeNet(written)]));
    expect(read.findIndex((weight, at) => weight !== written[at])).toBe(-1);
  });

  it.each([-1, 1])('is refused with %i weights to spare', async (spare) => {
    const file = new Blob([gzipSync(new Uint8Array(net.WEIGHTS + spare))]);
    await expect(net.parseNet(file)).rejects.toThrow();
  });
});
