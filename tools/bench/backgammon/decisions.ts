import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Analyst, Question } from '../../../src/search/analyst.js';
import backgammon from '../../../src/games/backgammon/game.js';
import { makePositionId } from '../../../src/games/backgammon/files/write-gnubg-id.js';
import { legalPlays } from '../../../src/games/backgammon/plays.js';
import { sideToAct } from '../../../src/games/backgammon/rules.js';
import {
  opponent,
  ROLES,
  type BackgammonState,
  type Dice,
} from '../../../src/games/backgammon/state.js';
import { Sample } from '../sample.js';

/** A performance rating is 500 times the mean loss of equity. */
const PR_SCALE = 500;

export interface CheckerRow {
  kind: 'checker';
  xgid: string;
  class: string;
  moves: { result: string; loss: number }[];
}

export interface CubeRow {
  kind: 'cube';
  xgid: string;
  noDouble: number;
  doubleTake: number;
  doublePass: number;
}

export type Strength = Pick<Question<unknown>, 'level' | 'depth'>;

export function readDecisions(path: string | URL): { checker: CheckerRow[]; cube: CubeRow[] } {
  const lines = gunzipSync(readFileSync(path)).toString().trim().split('\n');
  const rows: (CheckerRow | CubeRow)[] = lines.map((line) => JSON.parse(line));
  return {
    checker: rows.filter((row) => row.kind === 'checker'),
    cube: rows.filter((row) => row.kind === 'cube'),
  };
}

async function bestAction(analyst: Analyst, state: BackgammonState, strength: Strength) {
  const [best] = await analyst.analyse({ ...strength, state, role: ROLES[sideToAct(state)!] });
  return best.action;
}

/** The rating over all rows, and for each class of position. */
export async function rateCheckerPlay(analyst: Analyst, rows: CheckerRow[], strength: Strength) {
  const all = new Sample();
  const byClass: Record<string, Sample> = {};
  for (const row of rows) {
    const state = backgammon.initial({ position: row.xgid });
    const side = sideToAct(state)!;
    const action = await bestAction(analyst, state, strength);
    const { checkers } = legalPlays(
      state.checkers,
      side,
      (state.phase as { dice: Dice }).dice,
    ).find((play) => play.notation === action)!;
    const result = makePositionId(checkers, opponent(side));
    const { loss } = row.moves.find((move) => move.result === result)!;
    all.add(PR_SCALE * loss);
    (byClass[row.class] ??= new Sample()).add(PR_SCALE * loss);
  }
  return { all, byClass };
}

export async function rateCubePlay(analyst: Analyst, rows: CubeRow[], strength: Strength) {
  const doubling = new Sample();
  const taking = new Sample();
  for (const { xgid, noDouble, doubleTake, doublePass } of rows) {
    const state = backgammon.initial({ position: xgid });
    const doubled = Math.min(doubleTake, doublePass);
    const doubles = (await bestAction(analyst, state, strength)) === 'double';
    const takes =
      (await bestAction(analyst, backgammon.next(state, 'double'), strength)) === 'take';
    doubling.add(PR_SCALE * (Math.max(noDouble, doubled) - (doubles ? doubled : noDouble)));
    taking.add(PR_SCALE * ((takes ? doubleTake : doublePass) - doubled));
  }
  return { doubling, taking };
}
