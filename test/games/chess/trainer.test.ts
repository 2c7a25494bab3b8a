import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Evaluator } from '../../../src/games/chess/engine/evaluation.js';
import { loadNet } from '../../../src/games/chess/engine/net.js';
import { parseFen, START } from '../../../src/games/chess/fen.js';
import { legalMoves } from '../../../src/games/chess/moves.js';
import { promotionOf, QUEEN } from '../../../src/games/chess/pieces.js';
import { parseSan } from '../../../src/games/chess/san.js';
import { compile } from '../../../tools/train-chess/compile.js';
import { COMPILER } from '../../../tools/train-backgammon/compile.js';

const hasCompiler = spawnSync(COMPILER, ['--version']).status === 0;

it.skipIf(!hasCompiler)("the chess trainer has the engine's moves and evaluation", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'chess-trainer-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const weights = await loadNet();
  const evaluator = await Evaluator.create(weights);
  const probe = compile(join(import.meta.dirname, 'trainer-probe.cpp'), folder);
  const lines = execFileSync(probe, { input: weights, encoding: 'utf8' }).trim().split('\n');
  expect(lines.length).toBeGreaterThan(2000);

  let position;
  for (const line of lines) {
    const [ply, count, value, played] = line.split(' ');
    if (ply === '0') position = parseFen(START);
    const moves = legalMoves(position).filter((move) => [0, QUEEN].includes(promotionOf(move)));
    expect(moves).toHaveLength(Number(count));
    // The two round the last division in their own ways.
    expect(Math.abs(evaluator.evaluate(position) - Number(value))).toBeLessThanOrEqual(1);
    position.make(parseSan(position, played));
  }
});
