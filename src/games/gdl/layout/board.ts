import type { Game } from '../../../match/game.js';
import type { Referee } from '../referee.js';
import type { GdlState } from '../state.js';
import type { Drawing, Turn } from './drawing.js';
import { findDrawing } from './find.js';
import { readRow, turnOf } from './turn.js';

/** The drawing is looked for when one of the two is first called. */
export function boardAndClicks(referee: Referee): Pick<Game<GdlState>, 'board' | 'clicks'> {
  let found: { drawing?: Drawing } | undefined;
  const drawing = () => (found ??= { drawing: findDrawing(referee) }).drawing;
  // A role's actions are asked about one after another.
  let latest: { facts: readonly string[]; turn: Turn } | undefined;
  return {
    board: ({ facts }) => drawing()?.board(facts.map((fact) => readRow(referee, fact))),
    clicks({ facts }, role, action) {
      if (latest?.facts !== facts || latest.turn.role !== role)
        latest = { facts, turn: turnOf(referee, facts, role) };
      return drawing()?.clicks(readRow(referee, action), latest.turn);
    },
  };
}
