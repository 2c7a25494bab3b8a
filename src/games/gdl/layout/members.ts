import type { Game } from '../../../match/game.js';
import type { Referee } from '../referee.js';
import type { GdlState } from '../state.js';
import { findGrid } from './grid.js';
import { Layout } from './layout.js';
import { rowOf, sampleGames } from './sample.js';

/** A game's `board` and `clicks`. The grid is looked for when one of them is first called. */
export function gridMembers(referee: Referee): Pick<Game<GdlState>, 'board' | 'clicks'> {
  let found: { layout?: Layout } | undefined;
  const layout = () => {
    if (!found) {
      const sample = sampleGames(referee.program);
      const grid = findGrid(referee.program, sample);
      found = { layout: grid && new Layout(grid, sample) };
    }
    return found.layout;
  };
  const row = (text: string) => rowOf(referee.term(text));
  const board = ({ facts }: GdlState) => layout()?.board(facts.map(row), facts);
  return {
    board,
    clicks: (state, _role, action) => layout()?.clicks(row(action), () => board(state)!),
  };
}
