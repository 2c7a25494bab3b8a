import type { Layout } from '../checkers.js';
import {
  bitsOf,
  CENTRED,
  flip,
  GAME_STATE,
  MATCH_FIELDS,
  numberOf,
  type MatchFields,
} from '../gnubg-id.js';
import { sideToAct } from '../rules.js';
import { opponent, turnOf, type BackgammonState, type Side } from '../state.js';

function encode(bits: string, byteCount: number): string {
  const bytes = bits.padEnd(byteCount * 8, '0').match(/.{8}/g)!;
  return btoa(String.fromCharCode(...bytes.map(numberOf))).replace(/=/g, '');
}

export function makePositionId(layout: Layout, onRoll: Side): string {
  const counts = [...layout[opponent(onRoll)].slice(1), ...layout[onRoll].slice(1)];
  return encode(counts.map((count) => '1'.repeat(count) + '0').join(''), 10);
}

export function makeGnubgId(state: BackgammonState): string {
  const { phase, cube, score } = state;
  const turn = turnOf(state);
  const onRoll = 'side' in turn ? turn.side : turn.kind === 'over' ? turn.winner : 0;
  const [firstDie, secondDie] = turn.kind === 'moving' ? turn.dice : [0, 0];
  const idle = turn.kind === 'opening' ? GAME_STATE.none : GAME_STATE.over;
  const fields: MatchFields = {
    cubeLog: Math.log2(cube.value),
    cubeOwner: cube.owner === null ? CENTRED : flip(cube.owner),
    onRoll: flip(onRoll),
    crawford: Number(state.crawford),
    gameState: 'side' in turn ? GAME_STATE.playing : idle,
    toAct: flip(sideToAct(state) ?? onRoll),
    doubled: Number(turn.kind === 'doubled'),
    resigned: phase.kind === 'resigned' ? phase.multiple : 0,
    firstDie,
    secondDie,
    matchLength: state.matchLength,
    blackScore: score[1],
    whiteScore: score[0],
    noJacoby: Number(!state.jacoby),
  };
  const bits = Object.entries(MATCH_FIELDS).map(([name, width]) =>
    bitsOf(fields[name as keyof MatchFields], width),
  );
  return `${makePositionId(state.checkers, onRoll)}:${encode(bits.join(''), 9)}`;
}
