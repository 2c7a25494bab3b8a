// Two matches that differ only in what a viewer cannot know must give that viewer the same bytes.
import type { Game, GameOptions } from './game.js';
import { Match } from './match.js';
import { actionSeen } from './observation.js';
import { pick, type Random } from './random.js';
import { positionOf } from './position.js';

const MOST_TWINS = 4;
const TRIES = 6;

type Move = { role?: string; action: string };

/** Another way that the match might have gone. */
interface Twin {
  state: unknown;
  steps: Move[][];
  /** The state before the last of them. */
  before?: unknown;
}

type Describe = (value: unknown) => string;

/** Follows one random match, and keeps for each viewer a few others that look the same so far. */
export class TwinCheck {
  #real: Twin;
  readonly #twins = new Map<string | undefined, Twin[]>();

  constructor(
    private readonly game: Game,
    private readonly options: GameOptions,
    start: unknown,
    private readonly random: Random,
    private readonly describe: Describe,
  ) {
    this.#real = { state: start, steps: [] };
  }

  follow(actions: readonly string[], state: unknown): void {
    const before = this.#real;
    const moves = this.#choices(before.state).map(({ role }, at) => ({
      role,
      action: actions[at],
    }));
    this.#real = { state, steps: [...before.steps, moves], before: before.state };
    for (const viewer of [undefined, ...this.game.roles]) {
      const earlier = this.#twins.get(viewer) ?? [];
      const twins = this.#successors([...earlier, before], before, viewer);
      for (const twin of twins) this.#compareNow(twin, viewer);
      if (twins.length === 0 && earlier.length > 0) this.#compareBytes(before, earlier[0], viewer);
      this.#twins.set(viewer, twins);
    }
  }

  finish(): void {
    for (const [viewer, [twin]] of this.#twins)
      this.#compareBytes(this.#real, twin ?? this.#real, viewer);
  }

  #choices(state: unknown): { role?: string; actions: readonly string[] }[] {
    const { game } = this;
    if (game.scores(state)) return [];
    const chance = game.chance?.(state);
    if (chance) return [{ actions: Object.keys(chance).filter((outcome) => chance[outcome] > 0) }];
    const all = game.roles.map((role) => ({ role, actions: game.legal(state, role) }));
    return all.filter(({ actions }) => actions.length > 0);
  }

  #look(state: unknown, viewer: string | undefined): string {
    return this.describe([this.game.observe!(state, viewer), this.game.scores(state)]);
  }

  /** What a spectator learns of the last step. */
  #overheard({ before, steps }: Twin): string {
    const told = ({ role, action }: Move) => actionSeen(this.game, before, undefined, role, action);
    return this.describe(steps.at(-1)!.map(told));
  }

  #successors(parents: Twin[], before: Twin, viewer: string | undefined): Twin[] {
    const { game, random, describe } = this;
    const real = this.#real;
    const told = real.steps
      .at(-1)!
      .map(({ role, action }) => actionSeen(game, before.state, viewer, role, action));
    const wanted = this.#look(real.state, viewer);
    const found = new Map([[describe(real.state), real]]);
    for (const { state, steps } of parents) {
      const alike = this.#choices(state).map(({ role, actions }, at) => ({
        role,
        actions: actions.filter(
          (action) => actionSeen(game, state, viewer, role, action) === told[at],
        ),
      }));
      if (alike.some(({ actions }) => actions.length === 0)) continue;
      for (let tries = 0; tries < TRIES && found.size <= MOST_TWINS; tries++) {
        const moves = alike.map(({ role, actions }, at) => {
          const same = real.steps.at(-1)![at].action;
          return {
            role,
            action: tries === 0 && actions.includes(same) ? same : pick(actions, random),
          };
        });
        const after = game.next(state, ...moves.map(({ action }) => action));
        if (this.#look(after, viewer) === wanted && !found.has(describe(after)))
          found.set(describe(after), { state: after, steps: [...steps, moves], before: state });
      }
    }
    return [...found.values()].slice(1);
  }

  #compareNow(twin: Twin, viewer: string | undefined): void {
    const both = [this.#real.state, twin.state];
    const differs = (read: (state: unknown) => unknown) =>
      new Set(both.map((state) => this.describe(read(state)))).size > 1;
    if (differs((state) => this.#choices(state).map(({ role }) => role)))
      this.#fail(twin, viewer, 'who is to act differs, and everyone is told that');
    if (differs((state) => this.#choices(state).find(({ role }) => role && role === viewer)))
      this.#fail(twin, viewer, `legal() gives ${viewer} different actions`);
    if (differs((state) => this.game.observe!(state, undefined)))
      this.#fail(twin, viewer, 'observe() shows a spectator the difference');
    if (this.#overheard(this.#real) !== this.#overheard(twin))
      this.#fail(twin, viewer, 'observeAction() tells a spectator the difference');
  }

  #compareBytes(real: Twin, twin: Twin, viewer: string | undefined): void {
    const [one, other] = [real, twin].map(({ steps }) => {
      const match = new Match(this.game, { ...this.options, dice: 'manual' });
      for (const { role, action } of steps.flat()) {
        if (role === undefined) match.roll(action);
        else match.act(role, action);
      }
      return match.viewFor(viewer).toJSON() as Record<string, unknown>;
    });
    const member = Object.keys(one).find(
      (key) => this.describe(one[key]) !== this.describe(other[key]),
    );
    if (member) this.#fail(twin, viewer, `the view's "${member}" differs`, real);
  }

  #fail(twin: Twin, viewer: string | undefined, how: string, real = this.#real): never {
    const [one, other] = [real, twin].map(({ state }) =>
      positionOf(this.game, state).slice(0, 200),
    );
    throw new Error(
      `a secret leaks. To ${viewer ?? 'a spectator'}, observe() makes ${one} look like ${other}, yet ${how}.`,
    );
  }
}
