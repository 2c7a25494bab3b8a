import backgammon from '../../../src/games/backgammon/game.js';
import { Match } from '../../../src/match/match.js';
import { pick, seededRandom } from '../../../src/match/random.js';

/** Plays at random, with a few doubles and resignations, for at most `actions` actions. */
export function randomMatch(seed, options = {}, actions = Infinity) {
  const match = new Match(backgammon, { seed, ...options });
  const random = seededRandom(seed);
  for (let made = 0; made < actions && !match.outcome; made++) {
    const [role] = match.toAct;
    const legal = match.legal(role);
    if (random() < 0.01 && legal[0] !== 'accept')
      match.act(role, `resign ${pick([1, 2, 3], random)}`);
    else match.act(role, legal[0] === 'roll' && random() < 0.95 ? 'roll' : pick(legal, random));
  }
  return match;
}
