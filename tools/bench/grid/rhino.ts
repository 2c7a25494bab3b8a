import type { Player } from '../../../src/players/player.js';
import { Peer } from '../peer.js';

/** GRhino's reversi engine, over the Go Text Protocol. It passes without being told. */
export function rhinoPlayer(program: string, level: number): Player {
  const rhino = new Peer(program, ['-l', String(level)]);
  let told = 0;

  async function send(command: string): Promise<string> {
    const reply = await rhino.ask(command, /^[=?]/);
    if (reply.startsWith('?')) throw new Error(`gtp-rhino refused "${command}": ${reply}`);
    return reply.slice(1).trim().toLowerCase();
  }

  return {
    think: () => true,
    async getTurn({ events, role, legal }) {
      if (legal()[0] === 'pass') return 'pass';
      const moves = events.filter((event) => event.type === 'move');
      for (const move of moves.slice(told)) {
        if (move.action !== 'pass') await send(`play ${move.role} ${move.action}`);
      }
      told = moves.length + 1;
      return send(`genmove ${role}`);
    },
    stop: () => rhino.close(),
    abort: () => rhino.close(),
  };
}
