// Playouts with a tree for each role, whose nodes are what that role has seen (Cowling, Powley and
// Whitehouse's multiple-observer search). So no role is ever credited with knowing a secret.
import type { Game } from '../../match/game.js';
import type { Random } from '../../match/random.js';
import { endlessPlayout, LONGEST_PLAYOUT } from '../model.js';
import { choicesIn, drawFrom, scoresIn, shareOfWin, sightKey, sightOfStep } from './choices.js';
import type { Effort } from './effort.js';

const EXPLORATION = 0.6;
/** With `evaluate`, a playout ends after so many choices: the role's own, and a reply. */
const HORIZON = 2;

interface Edge {
  visits: number;
  sum: number;
}

class Node {
  visits = 0;
  edges?: Map<string, Edge>;
  children?: Map<string, Node>;
}

export interface Result {
  value: number;
  win: number;
  steps: number;
}

export class Playouts<State> {
  readonly #roots: Node[];
  readonly #seat: number;
  readonly #evaluates: boolean;
  #low = Infinity;
  #high = -Infinity;

  constructor(
    private readonly game: Game<State>,
    private readonly role: string,
    private readonly effort: Effort,
  ) {
    this.#roots = game.roles.map(() => new Node());
    this.#seat = game.roles.indexOf(role);
    this.#evaluates = game.roles.length === 2 && game.evaluate !== undefined;
  }

  /** One game from a state in which the role begins with `first`; undefined if the time ran out. */
  async play(state: State, first: string, random: Random): Promise<Result | undefined> {
    const { game, effort } = this;
    const { roles } = game;
    const nodes = this.#evaluates
      ? []
      : roles.map((role, seat) =>
          this.#descend(this.#roots[seat], () => sightKey([], game.observe!(state, role))),
        );
    const taken: [Edge, number][] = [];
    let steps = 0;
    for (let chosen = 0, choices; (choices = choicesIn(game, state)).length > 0; steps++) {
      if (this.#evaluates && !choices[0].odds && chosen++ === HORIZON) break;
      if (steps === LONGEST_PLAYOUT) throw endlessPlayout();
      if (steps % 8 === 0) {
        if (effort.slices.expired) return undefined;
        if (effort.slices.due) await effort.slices.rest();
      }
      const actions = choices.map((choice) => {
        // A number is drawn whatever is done with it, so that rival actions meet the same luck.
        const fraction = random();
        const seat = roles.indexOf(choice.role!);
        effort.spend(choice.actions.length / 32);
        if (steps === 0 && choice.role === this.role) return first;
        if (!nodes[seat] || choice.actions.length === 1) return drawFrom(choice, fraction);
        const [action, edge] = this.#select(nodes[seat], choice.actions, fraction);
        taken.push([edge, seat]);
        return action;
      });
      const [before, offered] = [state, choices];
      state = game.next(state, ...actions);
      effort.spend();
      nodes.forEach((node, seat) => {
        const sight = () => sightOfStep(game, roles[seat], before, offered, actions, state);
        nodes[seat] = node && this.#descend(node, sight);
      });
    }
    return { ...this.#settle(state, taken), steps };
  }

  #settle(state: State, taken: [Edge, number][]): Omit<Result, 'steps'> {
    const { game } = this;
    const seat = this.#seat;
    if (!game.scores(state)) {
      const value = game.evaluate!(state, this.role);
      return { value, win: 0.5 + 0.5 * Math.tanh((1.5 * value) / (game.safeLead ?? 1)) };
    }
    const scores = scoresIn(game, state);
    this.#low = Math.min(this.#low, ...scores);
    this.#high = Math.max(this.#high, ...scores);
    for (const [edge, chooser] of taken) {
      edge.visits++;
      edge.sum += scores[chooser];
    }
    const value = scores[seat] - (this.#evaluates ? scores[1 - seat] : 0);
    return { value, win: shareOfWin(game, scores, seat) };
  }

  /** A node is made at its first visit, and the role plays at random from there. */
  #descend(node: Node, sightOf: () => string): Node | undefined {
    const sight = sightOf();
    const child = (node.children ??= new Map<string, Node>()).get(sight);
    this.effort.spend(2);
    if (!child) node.children.set(sight, new Node());
    return child;
  }

  #select(node: Node, actions: readonly string[], fraction: number): [string, Edge] {
    const edges = (node.edges ??= new Map<string, Edge>());
    const scale = EXPLORATION * (this.#high - this.#low || 1) * Math.sqrt(Math.log(++node.visits));
    const offset = Math.floor(fraction * actions.length);
    let [best, most] = [actions[offset], -Infinity];
    for (let at = 0; at < actions.length && most < Infinity; at++) {
      const action = actions[(at + offset) % actions.length];
      const { visits = 0, sum = 0 } = edges.get(action) ?? {};
      const bound = visits === 0 ? Infinity : sum / visits + scale / Math.sqrt(visits);
      if (bound > most) [best, most] = [action, bound];
    }
    if (!edges.has(best)) edges.set(best, { visits: 0, sum: 0 });
    return [best, edges.get(best)!];
  }
}
