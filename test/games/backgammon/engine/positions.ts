import { positionFor } from '../../../../src/games/backgammon/engine/position.js';
import backgammon from '../../../../src/games/backgammon/game.js';
import { Match } from '../../../../src/match/match.js';
import { pick, seededRandom } from '../../../../src/match/random.js';

/** Every roll of some random games, which reach far stranger positions than good play does. */
export function randomRolls(games) {
  const random = seededRandom(1);
  const rolls = [];
  for (let seed = 0; seed < games; seed++) {
    const match = new Match(backgammon, { seed });
    while (!match.outcome) {
      const { checkers, phase } = match.state;
      rolls.push({ checkers, ...phase, position: positionFor(checkers, phase.side) });
      match.act(match.toAct[0], pick(match.legal(match.toAct[0]), random));
    }
  }
  return rolls;
}
