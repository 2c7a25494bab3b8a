import type { Player } from '../../../src/engine.js';
import chess from '../../../src/games/chess/game.js';
import { positionOf, type ChessState } from '../../../src/games/chess/rules.js';
import { makeSan, parseSan } from '../../../src/games/chess/san.js';
import { findProgram, Peer } from '../peer.js';

/** What a mate counts as, in hundredths of a pawn. */
export const MATE_LEAD = 10_000;

/** Stockfish with `UCI_LimitStrength`, on its default of one thread. */
export class Stockfish {
  /** By its last search, in hundredths of a pawn. */
  lead = 0;

  private constructor(
    private readonly peer: Peer,
    private readonly timeMs: number,
  ) {}

  static async start(elo: number, timeMs: number): Promise<Stockfish> {
    const program = findProgram('stockfish');
    if (!program) throw new Error('Stockfish is not installed.');
    const peer = new Peer(program, []);
    const options = ['UCI_LimitStrength value true', `UCI_Elo value ${elo}`];
    const commands = options.map((option) => `setoption name ${option}\n`).join('');
    await peer.ask(`${commands}isready`, /^readyok/);
    return new Stockfish(peer, timeMs);
  }

  /** It is given the moves since the last capture or pawn's move too, so that it knows of repetitions. */
  player(): Player<ChessState> {
    let choice = '';
    return {
      start: async () => {
        this.lead = 0;
        await this.peer.ask('ucinewgame\nisready', /^readyok/);
      },
      think: async ({ state, steps }) => {
        const recent = steps.slice(steps.length - state.earlier.length);
        const moves = recent.map(({ before, actions: [{ action }] }) =>
          chess.clicks!(before, '', action)!
            .map(({ x, y }) => 'abcdefgh'[x] + (8 - y))
            .join(''),
        );
        const { fen } = recent[0]?.before ?? state;
        const move = await this.search(`position fen ${fen} moves ${moves.join(' ')}`);
        choice = makeSan(positionOf(state), parseSan(positionOf(state), move));
        return true;
      },
      getTurn: () => choice,
    };
  }

  close(): void {
    this.peer.close();
  }

  private async search(position: string): Promise<string> {
    const question = `${position}\ngo movetime ${this.timeMs}`;
    const answer = await this.peer.ask(question, /^bestmove/, (line) => {
      const [, unit, amount] = /multipv 1 score (cp|mate) (-?\d+)/.exec(line) ?? [];
      if (unit) this.lead = unit === 'cp' ? Number(amount) : Math.sign(Number(amount)) * MATE_LEAD;
    });
    return answer.split(' ')[1];
  }
}
