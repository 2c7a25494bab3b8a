import { checkBoard } from './check-board.js';
import { TwinCheck } from './check-secrets.js';
import { demand, messageOf, quote } from './errors.js';
import type { Game, GameOptions } from './game.js';
import { withDefaults } from './with-defaults.js';
import { pick, seededRandom, type Random } from './random.js';
import { weightedOutcome } from './weights.js';

export interface CheckGameOptions extends GameOptions {
  /** How many random matches to play. Default 20. */
  matches?: number;
  seed?: number;
  /** A match that is longer than this is taken to be endless. Default 10,000. */
  maxSteps?: number;
}

/** Plays random matches, and throws at the first promise of the `Game` contract that is broken. */
export function checkGame(game: Game, options: CheckGameOptions = {}): void {
  const { matches = 20, seed = 1, maxSteps = 10_000, ...gameOptions } = options;
  const random = seededRandom(seed);
  for (let match = 0; match < matches; match++) {
    const played: string[] = [];
    try {
      new Inspection(game, withDefaults(game, gameOptions), random).playMatch(played, maxSteps);
    } catch (cause) {
      const latest = `${played.length > 12 ? '…, ' : ''}${played.slice(-12).join(', ')}`;
      const where =
        played.length === 0 ? 'at the start' : `after step ${played.length} (${latest})`;
      throw new Error(`The game ${quote(game.id)}, ${where}: ${messageOf(cause)}`, { cause });
    }
  }
}

/** Text that is equal for equal data, and differs for a class's instance and its plain copy. */
function describe(value: unknown): string {
  return JSON.stringify(value, (_key, part) => {
    if (typeof part === 'bigint') return `${part}n`;
    if (part instanceof Map || part instanceof Set) return [...part];
    const isInstance = typeof part === 'object' && part?.constructor && !Array.isArray(part);
    return isInstance && part.constructor !== Object
      ? { ...part, class: part.constructor.name }
      : part;
  });
}

class Inspection {
  private state: unknown;

  constructor(
    private readonly game: Game,
    private readonly options: GameOptions,
    private readonly random: Random,
  ) {}

  playMatch(played: string[], maxSteps: number): void {
    const { game } = this;
    this.state = this.ask('initial', () => game.initial(this.options), 'gives different states');
    for (const member of ['observeAction', 'sample'] as const)
      demand(
        game.observe || !Reflect.get(game, member),
        `${member}() does nothing without observe().`,
      );
    const twins =
      game.observe && new TwinCheck(game, this.options, this.state, this.random, describe);
    for (;;) {
      this.checkState();
      const actions = this.drawActions();
      if (!actions) return twins?.finish();
      demand(played.length < maxSteps, `it has not ended after ${maxSteps} steps.`);
      const unstable = `gives different states for ${actions.join(', ')}; leave luck to chance()`;
      this.state = this.ask('next', (state) => game.next(state, ...actions), unstable);
      played.push(actions.join(' '));
      if (twins) this.checkViews();
      twins?.follow(actions, this.state);
    }
  }

  /** Calls a member with the state and with a copy of it, as a worker would get. */
  private ask<Answer>(
    member: string,
    call: (state: unknown) => Answer,
    unstable = 'gives different answers for one state',
  ): Answer {
    const before = describe(this.state);
    const copy = structuredClone(this.state);
    const attempt = (state: unknown) => {
      try {
        return call(state);
      } catch (cause) {
        throw new Error(`${member}() threw: ${messageOf(cause)}`, { cause });
      }
    };
    const answer = attempt(this.state);
    demand(describe(this.state) === before, `${member}() mutated the state that it was given.`);
    const described = describe(answer);
    demand(describe(attempt(copy)) === described, `${member}() ${unstable}.`);
    return answer;
  }

  private checkState(): void {
    const { game, state } = this;
    demand(state !== undefined, 'the state is undefined: initial() and next() must return one.');
    let copy: unknown;
    try {
      copy = structuredClone(state);
    } catch (error) {
      demand(false, `the state is not plain data, and fails structuredClone: ${messageOf(error)}`);
    }
    demand(
      describe(copy) === describe(state),
      'the state is not plain data: structuredClone changes it.',
    );

    const board = this.ask('board', (state) => game.board?.(state));
    if (board) checkBoard(board, game.roles);
  }

  /** A screen is drawn from what its viewer sees. */
  private checkViews(): void {
    const { game } = this;
    for (const viewer of [undefined, ...game.roles]) {
      const seen = (state: unknown) => game.observe!(state, viewer);
      demand(this.ask('observe', seen) !== undefined, 'observe() must return a state.');
      for (const member of ['board', 'hands', 'facts', 'position'] as const)
        this.ask(member, (state) => game[member]?.(seen(state)));
    }
  }

  /** Random actions for the next step; none at the end. */
  private drawActions(): string[] | undefined {
    const { game, random } = this;
    const scores = this.ask('scores', (state) => game.scores(state));
    if (scores) {
      const unscored = game.roles.find((role) => !Number.isFinite(scores[role]));
      demand(unscored === undefined, `scores() gives no number for ${unscored}.`);
      return undefined;
    }
    const chance = this.ask('chance', (state) => game.chance?.(state));
    if (chance) {
      const sound = Object.values(chance).every((weight) => weight >= 0 && weight < Infinity);
      demand(sound, 'chance() must give each outcome a weight of 0 or more.');
      return [weightedOutcome(chance, random())];
    }
    const choices = game.roles
      .map((role) => this.legalFor(role))
      .filter(({ length }) => length > 0);
    demand(choices.length > 0, 'there is no legal action before the end: scores() gives nothing.');
    return choices.map((legal) => pick(legal, random));
  }

  private legalFor(role: string): readonly string[] {
    const { game } = this;
    const unstable = `gives ${role} different actions for one state, or gives them in an unstable order`;
    const legal = this.ask('legal', (state) => game.legal(state, role), unstable);
    const listed = Array.isArray(legal) && legal.every((action) => typeof action === 'string');
    demand(listed, `legal() must give ${role} a list of strings, an empty one if it owes nothing.`);
    demand(new Set(legal).size === legal.length, `legal() lists an action twice for ${role}.`);
    if (legal.length > 0 && game.evaluate) {
      const value = this.ask('evaluate', (state) => game.evaluate!(state, role));
      demand(Number.isFinite(value), `evaluate() gives ${role} ${value}, which is no number.`);
    }
    return legal;
  }
}
