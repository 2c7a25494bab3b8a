import { numbersOf } from '../../../games/backgammon/plays.js';
import {
  opponent,
  sideOf,
  turnOf,
  type BackgammonState,
  type Dice,
  type Side,
} from '../../../games/backgammon/state.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { Die } from './draw-pieces.js';
import type { Geometry, Place } from './geometry.js';

export type Snapshot = MatchSnapshot<BackgammonState>;

/** The side whose play is on show: the points are numbered for it, and the dice lie before it. */
export function moverOf({ event, state }: Snapshot): Side | undefined {
  if (event.type === 'move') return sideOf(event.role);
  const turn = turnOf(state);
  return 'side' in turn ? turn.side : undefined;
}

/** The roll to be played, or the one that was just played. */
function rollOf(snapshot: Snapshot): Dice | undefined {
  const turn = turnOf(snapshot.state);
  if (turn.kind === 'moving') return turn.dice;
  if (snapshot.event.type !== 'move') return undefined;
  const before = snapshot.step?.before.phase;
  return before?.kind === 'moving' ? before.dice : undefined;
}

/** A doublet shows all four of its numbers while it is being played. */
export function diceOf(snapshot: Snapshot, unplayed?: readonly number[]): Die[] {
  const roll = rollOf(snapshot);
  const side = moverOf(snapshot);
  if (!roll || side === undefined) return [];
  // The opening roll is one die from each side.
  const opening = snapshot.event.type === 'roll' && snapshot.step?.before.phase.kind === 'opening';
  const faces = unplayed ? numbersOf(roll) : roll;
  return faces.map((face, index) => ({
    face,
    side: opening && index === 1 ? opponent(side) : side,
    spent:
      unplayed !== undefined &&
      (roll[0] === roll[1] ? index >= unplayed.length : !unplayed.includes(face)),
  }));
}

export interface CubeScene {
  value: number;
  place: Place;
  offered: boolean;
}

/** There is no cube in the Crawford game, in a match to one point, nor in one played without it. */
export const hasCube = ({ cube, crawford, cubeless, matchLength }: BackgammonState): boolean =>
  cube.value > 1 || !(crawford || cubeless || matchLength === 1);

export function cubeOf(state: BackgammonState, geometry: Geometry): CubeScene | undefined {
  const { cube } = state;
  const turn = turnOf(state);
  if (turn.kind === 'doubled') {
    return {
      value: cube.value * 2,
      place: geometry.offeredCube(turn.raises === 1 ? turn.side : opponent(turn.side)),
      offered: true,
    };
  }
  if (!hasCube(state)) return undefined;
  return {
    value: cube.value === 1 ? 64 : cube.value,
    place: geometry.cube(cube.owner),
    offered: false,
  };
}
