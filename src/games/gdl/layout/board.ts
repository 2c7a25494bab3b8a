import type { Game } from '../../../match/game.js';
import type { StateMachine } from '../state-machine.js';
import type { GdlState } from '../state.js';
import type { Drawing, Turn } from './drawing.js';
import { findDrawing } from './find.js';
import { readRow, turnOf } from './turn.js';

/** The drawing is looked for when one of the two is first called. */
export function boardAndClicks(
  stateMachine: StateMachine,
): Pick<Game<GdlState>, 'board' | 'clicks'> {
  let found: { drawing?: Drawing } | undefined;
  const drawing = () => (found ??= { drawing: findDrawing(stateMachine) }).drawing;
  // A role's actions are asked about one after another.
  let latest: { facts: readonly string[]; turn: Turn } | undefined;
  return {
    board: ({ facts }) => drawing()?.board(facts.map((fact) => readRow(stateMachine, fact))),
    clicks({ facts }, role, action) {
      if (latest?.facts !== facts || latest.turn.role !== role)
        latest = { facts, turn: turnOf(stateMachine, facts, role) };
      return drawing()?.clicks(readRow(stateMachine, action), latest.turn);
    },
  };
}
