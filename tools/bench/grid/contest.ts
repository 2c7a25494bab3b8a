import type { Game } from '../../../src/match/game.js';
import { Match } from '../../../src/match/match.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import type { Player } from '../../../src/players/player.js';
import { playMatch } from '../../../src/players/turn-loop.js';
import { Sample } from '../sample.js';

export type Contestant = (seed: number) => Player;

/**
 * The first contestant's score in percent, a draw counting half. Games come in pairs that begin
 * with the same random moves, with the sides changed. A run that has `skipped` another's games
 * adds to its sample.
 */
export async function contest(
  game: Game,
  contestants: [Contestant, Contestant],
  games: number,
  randomPlies: number,
  skipped = 0,
): Promise<Sample> {
  const score = new Sample();
  for (let index = skipped; index < skipped + games; index++) {
    const random = seededRandom(index >> 1);
    const match = new Match(game);
    for (let ply = 0; ply < randomPlies; ply++) {
      match.act(match.toAct[0], pick(match.legal(match.toAct[0]), random));
    }
    const [own, other] = index % 2 === 0 ? game.roles : game.roles.toReversed();
    const players = { [own]: contestants[0](index), [other]: contestants[1](games + index) };
    const { winners } = await playMatch(match, players, {
      onFault(fault) {
        throw fault;
      },
    });
    score.add(winners.length === 0 ? 50 : winners[0] === own ? 100 : 0);
  }
  return score;
}
