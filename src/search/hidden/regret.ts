// Counterfactual regret minimisation (CFR+, Tammelin 2014). For two roles whose scores add up to a
// constant, the average of its policies nears an equilibrium, bluffs included.
import type { Slices } from '../../match/slices.js';
import type { Judgement } from '../analyst.js';
import { shareOfWin } from './choices.js';
import type { GameTree, TreeNode } from './game-tree.js';

const ROUNDS = { least: 100, most: 1000, visits: 20_000_000 };
/** Every action keeps this share of a chance, so that there is a sound reply to a blunder too. */
const TREMBLE = 1e-4;
/** What is left of the first rounds is no part of the policy. */
const NEGLIGIBLE = 0.005;

const normalised = (weights: readonly number[]): number[] => {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
};

const trembling = (weights: readonly number[]): number[] =>
  normalised(weights).map((share) => (1 - TREMBLE) * share + TREMBLE / weights.length);

export class RegretSolver<State> {
  #round = 0;
  /** Each by information set, then by action. */
  readonly #regrets: number[][];
  readonly #played: number[][];
  readonly #policy: number[][];

  constructor(readonly tree: GameTree<State>) {
    const zeros = () => tree.sets.map(({ actions }) => actions.map(() => 0));
    [this.#regrets, this.#played] = [zeros(), zeros()];
    this.#policy = zeros().map(trembling);
  }

  /** Goes on from where the last call ran out of time. */
  async solve(slices: Slices): Promise<void> {
    const { root, size, sets, game } = this.tree;
    const affordable = ROUNDS.visits / (size * game.roles.length);
    const rounds = Math.min(Math.max(affordable, ROUNDS.least), ROUNDS.most);
    while (this.#round < rounds && !slices.expired) {
      this.#round++;
      for (const seat of game.roles.keys()) {
        this.#learn(root, seat, 1, 1);
        sets.forEach((set, number) => {
          if (set.seat !== seat) return;
          this.#regrets[number] = this.#regrets[number].map((regret) => Math.max(regret, 0));
          this.#policy[number] = trembling(this.#regrets[number]);
        });
      }
      if (slices.due) await slices.rest();
    }
  }

  /** The actions of one information set, valued against the average policy. */
  judge(wanted: number): Judgement[] {
    const { root, sets, game } = this.tree;
    const { seat, actions } = sets[wanted];
    const average = this.#played.map(trembling);
    const sums = actions.map(() => [0, 0]);
    let reached = 0;
    const walk = (node: TreeNode, reach: number): number[] => {
      if ('scores' in node) return [node.scores[seat], shareOfWin(game, node.scores, seat)];
      const shares = 'odds' in node ? node.odds : average[node.set];
      const isWanted = 'set' in node && node.set === wanted;
      if (isWanted) reached += reach;
      const mean = [0, 0];
      node.children.forEach((child, at) =>
        walk(child, reach * shares[at]).forEach((value, kind) => {
          mean[kind] += shares[at] * value;
          if (isWanted) sums[at][kind] += reach * value;
        }),
      );
      return mean;
    };
    walk(root, 1);
    const frequencies = normalised(
      average[wanted].map((share) => (share < NEGLIGIBLE ? 0 : share)),
    );
    return actions
      .map((action, at) => ({
        action,
        value: sums[at][0] / reached,
        winChance: sums[at][1] / reached,
        frequency: frequencies[at],
      }))
      .sort((a, b) => b.value - a.value);
  }

  /** Gives the seat's value of a node that its own choices, and all others, reach with these chances. */
  #learn(node: TreeNode, seat: number, own: number, others: number): number {
    if ('scores' in node) return node.scores[seat];
    const { children } = node;
    const shares = 'odds' in node ? node.odds : this.#policy[node.set];
    let mean = 0;
    if ('odds' in node || this.tree.sets[node.set].seat !== seat) {
      for (let at = 0; at < children.length; at++)
        mean += shares[at] * this.#learn(children[at], seat, own, others * shares[at]);
      return mean;
    }
    const [regrets, played] = [this.#regrets[node.set], this.#played[node.set]];
    for (let at = 0; at < children.length; at++) {
      const value = this.#learn(children[at], seat, own * shares[at], others);
      mean += shares[at] * value;
      regrets[at] += others * value;
      played[at] += this.#round ** 2 * own * shares[at];
    }
    for (let at = 0; at < children.length; at++) regrets[at] -= others * mean;
    return mean;
  }
}
