import { setTimeout as sleep } from 'node:timers/promises';
import { loadGame } from '../../../src/engine.js';
import { seededRandom } from '../../../src/match/random.js';
import { joinRoom, type RoomTable } from '../../../src/node.js';
import { scriptFor } from './load.js';
import { startBuiltServer } from './processes.js';

const PLAYERS = 40;
/** Acknowledgements that each server gives before its death is set. */
const PER_LIFE = 200;

/**
 * Kills the server with SIGKILL while clients play as fast as it answers. A client never sends an
 * acknowledged action again, so one that was lost is missing from its room at the end.
 */
export async function measureKills(data: string, kills: number) {
  const words = ['--data', data, '--limit', 'messagesPerSecond=100000'];
  let server = await startBuiltServer(words);
  const { moves } = scriptFor(await loadGame('gomoku'), 100, 1);
  const terms = { game: { id: 'gomoku' }, players: ['human', 'human'] };
  const acknowledged = new Map<string, number>();
  const random = seededRandom(1);
  let total = 0;
  let playing = true;

  async function playRooms(player: number): Promise<void> {
    for (let round = 0; playing; round++) {
      const url = `${server.url}/rooms/${player}-${round}`;
      const table: RoomTable | undefined = await joinRoom(url, { terms }).catch(() => undefined);
      for (const { role, action } of table ? moves : []) {
        const stored =
          playing &&
          (await table!.act(role, action).then(
            () => true,
            () => false,
          ));
        if (!stored) break;
        acknowledged.set(url, (acknowledged.get(url) ?? 0) + 1);
        total++;
      }
      table?.close();
    }
  }

  try {
    const players = Array.from({ length: PLAYERS }, (_, player) => playRooms(player));
    for (let kill = 0; kill < kills; kill++) {
      for (const before = total; total < before + PER_LIFE;) await sleep(5);
      await sleep(100 * random());
      await server.kill();
      playing = kill < kills - 1;
      server = await startBuiltServer(words, server.port);
    }
    await Promise.all(players);

    let lost = 0;
    let doubled = 0;
    for (const [url, count] of acknowledged) {
      const table = await joinRoom(url, { watch: true });
      const found = table.now.events.flatMap((event) =>
        event.type === 'move' ? event.action : [],
      );
      lost += moves.slice(0, count).filter(({ action }, at) => found[at] !== action).length;
      doubled += Math.max(found.length - count, 0);
      table.close();
    }
    return { total, lost, doubled };
  } finally {
    await server.kill();
  }
}
