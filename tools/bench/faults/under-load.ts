import { setTimeout as sleep } from 'node:timers/promises';
import { loadGame } from '../../../src/engine.js';
import { seededRandom } from '../../../src/match/random.js';
import { joinRoom, type RoomTable } from '../../../src/node.js';
import { scriptFor } from '../rooms/load.js';

const PLAYERS = 40;
/** Acknowledgements that show the server to be at work again, before the next fault is set. */
const BETWEEN_FAULTS = 200;

/**
 * Causes a fault again and again while clients play as fast as the server answers. A client never
 * sends an acknowledged action again, so one that was lost is missing from its room at the end.
 * `restart` comes before the count, so that the count is of what the store holds.
 */
export async function underLoad(
  url: string,
  times: number,
  fault: () => Promise<void>,
  restart: () => Promise<void>,
) {
  const { moves } = scriptFor(await loadGame('gomoku'), 100, 1);
  const terms = { game: { id: 'gomoku' }, players: ['human', 'human'] };
  const acknowledged = new Map<string, number>();
  const random = seededRandom(1);
  let total = 0;
  let refused = 0;
  let playing = true;

  async function playRoom(room: string): Promise<void> {
    const table: RoomTable = await joinRoom(room, { terms });
    try {
      for (const { role, action } of moves) {
        if (!playing) return;
        await table.act(role, action);
        acknowledged.set(room, (acknowledged.get(room) ?? 0) + 1);
        total++;
      }
    } finally {
      table.close();
    }
  }

  const players = Array.from({ length: PLAYERS }, async (_, player) => {
    for (let round = 0; playing; round++) {
      await playRoom(`${url}/rooms/${player}-${round}`).catch(() => (refused++, sleep(100)));
    }
  });
  for (let count = 0; count < times; count++) {
    for (const before = total; total < before + BETWEEN_FAULTS;) await sleep(5);
    await sleep(100 * random());
    await fault();
  }
  playing = false;
  await Promise.all(players);
  await restart();

  let lost = 0;
  for (const [room, count] of acknowledged) {
    const table = await joinRoom(room, { watch: true });
    const found = table.now.events.flatMap((event) => (event.type === 'move' ? event.action : []));
    lost += moves.slice(0, count).filter(({ action }, at) => found[at] !== action).length;
    table.close();
  }
  return { total, refused, lost };
}
