import type { Player } from '../../../src/engine.js';
import type { ChessAnalyst } from '../../../src/games/chess/engine/analyst.js';
import type { ChessState } from '../../../src/games/chess/rules.js';
import { MATE_LEAD, type Stockfish } from './stockfish.js';

/** A game is lost when both engines see this deficit, in hundredths of a pawn, so many moves running. */
const DEFICIT = 700;
const MOVES = 4;
const DEPTH = 4;

/** Saves the time that it takes to play a lost game to its end. */
export class Adjudicator {
  /** `judge` is an engine of its own, so that the one in the match gains no time. */
  constructor(
    private readonly stockfish: Stockfish,
    private readonly judge: ChessAnalyst,
  ) {}

  /** The player, who resigns a lost game. `sign` is 1 if it is Stockfish, and -1 if its opponent. */
  resigning(player: Player<ChessState>, sign: number): Player<ChessState> {
    let lostMoves = 0;
    return {
      ...player,
      think: async (view) => {
        const isDone = await player.think!(view);
        const isLost =
          sign * this.stockfish.lead <= -DEFICIT &&
          (await this.leadOf(view.state, view.role)) <= -DEFICIT;
        lostMoves = isLost ? lostMoves + 1 : 0;
        return isDone;
      },
      getTurn: (view) => (lostMoves >= MOVES ? 'resign' : player.getTurn(view)),
    };
  }

  private async leadOf(state: ChessState, role: string): Promise<number> {
    const [best] = await this.judge.analyse({ state, role, level: 'expert', depth: DEPTH });
    return best.centipawns ?? Math.sign(best.mate!) * MATE_LEAD;
  }
}
