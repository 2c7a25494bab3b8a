// A plain information-set tree search (Cowling, Powley and Whitehouse, 2012), to measure against:
// one tree of the actions as the searcher would see them, and a fresh fitting state for each playout.
import type { Analyst, Game, Judgement, Question } from '../../../src/engine.js';
import { actionSeen } from '../../../src/match/observation.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { Slices } from '../../../src/match/slices.js';
import { Belief } from '../../../src/search/hidden/belief.js';
import { choicesIn, drawFrom, placeByOdds } from '../../../src/search/hidden/choices.js';
import { Effort } from '../../../src/search/hidden/effort.js';
import { Evidence } from '../../../src/search/hidden/worlds.js';

const EXPLORATION = 0.7;

class Node {
  visits = 0;
  available = 0;
  sum = 0;
  readonly children = new Map<string, Node>();

  child(key: string): Node {
    return this.children.get(key) ?? this.children.set(key, new Node()).get(key)!;
  }
}

export function plainSearch(game: Game): Analyst {
  const beliefs = new Map(game.roles.map((role) => [role, new Belief()]));

  async function analyse(question: Question<unknown>): Promise<Judgement[]> {
    const { role: own, history, timeMs } = question;
    const random = seededRandom(question.seed);
    const slices = new Slices(timeMs);
    const evidence = new Evidence(game, question, new Effort(slices.share(0.3), Infinity));
    const worlds = await beliefs.get(own)!.states(evidence, random);
    const total = worlds.reduce((sum, { weight }) => sum + weight, 0);
    const odds = worlds.map(({ weight }) => weight / total);
    const root = new Node();
    let [low, high] = [Infinity, -Infinity];

    function select(node: Node, actions: readonly string[]): string {
      const children = actions.map((action) => node.child(action));
      for (const child of children) child.available++;
      const untried = actions.filter((_, at) => children[at].visits === 0);
      if (untried.length > 0) return pick(untried, random);
      const bounds = children.map(
        ({ sum, visits, available }) =>
          sum / visits + EXPLORATION * (high - low || 1) * Math.sqrt(Math.log(available) / visits),
      );
      return actions[bounds.indexOf(Math.max(...bounds))];
    }

    while (worlds.length > 0 && (!slices.expired || root.visits === 0)) {
      let state = worlds[placeByOdds(odds, random())].it;
      let node: Node | undefined = root;
      const path: [Node, string][] = [];
      for (let choices; (choices = choicesIn(game, state)).length > 0;) {
        // The searcher's own choice comes first, so that it does not depend on a simultaneous one.
        const inTurn = choices.toSorted((a, b) => Number(b.role === own) - Number(a.role === own));
        const chosen = new Map<string | undefined, string>();
        for (const choice of inTurn) {
          const { role, actions } = choice;
          const action: string = node && role ? select(node, actions) : drawFrom(choice, random());
          chosen.set(role, action);
          node = node?.child(role ? action : String(actionSeen(game, state, own, role, action)));
          if (node && role) path.push([node, role]);
          if (role && node?.visits === 0) node = undefined;
        }
        state = game.next(state, ...choices.map(({ role }) => chosen.get(role)!));
      }
      const scores = game.scores(state)!;
      [low, high] = [
        Math.min(low, ...Object.values(scores)),
        Math.max(high, ...Object.values(scores)),
      ];
      root.visits++;
      for (const [visited, role] of path) {
        visited.visits++;
        visited.sum += scores[role];
      }
    }
    return history!.legal
      .map((action) => ({ action, value: root.child(action).visits }))
      .sort((a, b) => b.value - a.value);
  }

  return { analyse };
}
