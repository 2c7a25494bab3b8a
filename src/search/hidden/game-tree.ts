// The whole tree of a small game, with the histories that a role cannot tell apart grouped together.
import type { Game } from '../../match/game.js';
import { seededRandom } from '../../match/random.js';
import type { Slices } from '../../match/slices.js';
import type { Knowledge } from '../../match/snapshot.js';
import { choicesIn, drawFrom, scoresIn, sightKey, sightOfStep, type Choice } from './choices.js';

const MOST_DEPTH = 200;
/** Random games by which a tree's size is guessed before it is built. */
const PROBES = 4;

/** All the histories that look the same to the role that is to choose. */
export interface InformationSet {
  seat: number;
  actions: readonly string[];
}

export type TreeNode =
  | { scores: number[] }
  | { odds: number[]; children: TreeNode[] }
  | { set: number; children: TreeNode[] };

class TooLarge extends Error {}

export class GameTree<State> {
  root!: TreeNode;
  size = 0;
  readonly sets: InformationSet[] = [];
  /** Numbers each role's histories, by the one before and what was seen since. */
  readonly #memories = new Map<string, number>();
  readonly #setNumbers = new Map<string, number>();

  private constructor(
    readonly game: Game<State>,
    private readonly mostNodes: number,
  ) {}

  /** Undefined if the time ran out first. */
  static async build<State>(
    game: Game<State>,
    start: State,
    mostNodes: number,
    slices: Slices,
  ): Promise<GameTree<State> | 'too large' | undefined> {
    if (guessSize(game, start, mostNodes) > 4 * mostNodes) return 'too large';
    const tree = new GameTree(game, mostNodes);
    const memories = game.roles.map((role) =>
      tree.#remember(role, sightKey([], game.observe!(start, role))),
    );
    try {
      tree.root = await tree.#grow(start, memories, 0, slices);
      return tree;
    } catch (error) {
      if (error instanceof TooLarge) return slices.expired ? undefined : 'too large';
      throw error;
    }
  }

  /** The number of the set that a role is in, unless the match began somewhere else. */
  find({ state, role, history }: Knowledge<State>): number | undefined {
    const { steps, legal } = history!;
    let memory = this.#memories.get(
      `${role} ${sightKey([], steps.length ? steps[0].before : state)}`,
    );
    for (const { actions, after } of steps) {
      const told = actions.map(({ role, action, hidden }) => [role, hidden ? undefined : action]);
      memory = this.#memories.get(`${memory} ${sightKey(told, after)}`);
    }
    return this.#setNumbers.get(JSON.stringify([memory, legal]));
  }

  #remember(earlier: string | number, sight: string): number {
    const key = `${earlier} ${sight}`;
    if (!this.#memories.has(key)) this.#memories.set(key, this.#memories.size);
    return this.#memories.get(key)!;
  }

  async #grow(state: State, memories: number[], depth: number, slices: Slices): Promise<TreeNode> {
    const { game } = this;
    if (slices.due) await slices.rest();
    if (++this.size > this.mostNodes || depth > MOST_DEPTH || slices.expired) throw new TooLarge();
    const choices = choicesIn(game, state);
    if (choices.length === 0) return { scores: scoresIn(game, state) };

    // Roles that move at once choose one after another, and learn nothing until all have.
    const branch = async (chosen: string[]): Promise<TreeNode> => {
      const choice = choices[chosen.length];
      if (!choice) {
        const after = game.next(state, ...chosen);
        const later = game.roles.map((role, seat) =>
          this.#remember(memories[seat], sightOfStep(game, role, state, choices, chosen, after)),
        );
        return this.#grow(after, later, depth + 1, slices);
      }
      const children = [];
      for (const action of choice.actions) children.push(await branch([...chosen, action]));
      if (choice.odds) return children.length === 1 ? children[0] : { odds: choice.odds, children };
      return { set: this.#setOf(choice, memories), children };
    };
    return branch([]);
  }

  #setOf({ role, actions }: Choice, memories: number[]): number {
    const seat = this.game.roles.indexOf(role!);
    const key = JSON.stringify([memories[seat], actions]);
    if (!this.#setNumbers.has(key))
      this.#setNumbers.set(key, this.sets.push({ seat, actions }) - 1);
    return this.#setNumbers.get(key)!;
  }
}

/** Knuth's estimate: the product of the choices along a random game is the leaves, on average. */
function guessSize<State>(game: Game<State>, start: State, enough: number): number {
  const random = seededRandom(1);
  let sum = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    let [state, leaves] = [start, 1];
    for (let depth = 0, choices; (choices = choicesIn(game, state)).length > 0; depth++) {
      for (const { actions } of choices) leaves *= actions.length;
      if (leaves > 100 * enough || depth > MOST_DEPTH) return Infinity;
      state = game.next(state, ...choices.map((choice) => drawFrom(choice, random())));
    }
    sum += leaves;
  }
  return sum / PROBES;
}
