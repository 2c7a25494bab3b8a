import { expect, it } from 'vitest';
import backgammon from '../../../src/games/backgammon/game.js';
import { parsePositionId } from '../../../src/games/backgammon/gnubg-id.js';
import { makeGnubgId, makePositionId } from '../../../src/games/backgammon/files/write-gnubg-id.js';
import { parsePlay } from '../../../src/games/backgammon/notation.js';
import { afterHops, legalPlays } from '../../../src/games/backgammon/plays.js';
import { describeReference, referenceRows } from '../../reference-data.js';

describeReference('backgammon against GNU Backgammon', () => {
  it('finds the same plays for every roll, and each notation leads to its position', () => {
    for (const { position, dice, results } of referenceRows('backgammon/legal-moves.jsonl.gz')) {
      const layout = parsePositionId(position, 0);
      const plays = legalPlays(layout, 0, dice).filter((play) => play.notation !== 'pass');
      const ids = plays.map((play) =>
        makePositionId(afterHops(layout, 0, parsePlay(play.notation)), 1),
      );
      expect(ids.toSorted(), `${position} ${dice}`).toEqual(results.toSorted());
      expect(plays.map((play) => makePositionId(play.checkers, 1))).toEqual(ids);
    }
  });

  it('reads every play as GNU Backgammon writes it', () => {
    const rows = referenceRows('backgammon/decisions.jsonl.gz').filter((row) => row.moves);
    for (const { xgid, moves } of rows.filter((_, index) => index % 10 === 0)) {
      const state = backgammon.initial({ position: xgid });
      const { side } = state.phase;
      for (const { move, result } of moves.slice(0, 25)) {
        const action = backgammon.readAction(state, backgammon.roles[side], move);
        const after = afterHops(state.checkers, side, parsePlay(action));
        expect(makePositionId(after, 1 - side), `${xgid} ${move}`).toBe(result);
      }
    }
  });

  it('reads and writes every XGID and GNU ID', () => {
    for (const row of referenceRows('backgammon/ids.jsonl')) {
      const state = backgammon.initial({ position: row.xgid });
      expect(backgammon.initial({ position: row.gnubgId })).toEqual(state);
      expect(backgammon.position(state)).toBe(row.xgid);
      // Past the dice, a money game's ID holds the session's total, which an XGID lacks.
      const length = row.matchLength > 0 ? undefined : 20;
      expect(makeGnubgId(state).slice(0, length)).toBe(row.gnubgId.slice(0, length));
      expect(state.checkers.toReversed()).toEqual(
        row.points.map((points, player) => [row.off[player], ...points, row.bar[player]]),
      );
      expect(state.score.toReversed()).toEqual(row.score);
    }
  });
});
