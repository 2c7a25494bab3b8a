import { isUnlisted } from './actions.js';
import type { Game } from './game.js';
import { saveView } from './saved-view.js';
import type { MatchSnapshot } from './snapshot.js';
import type { Table } from './table.js';

/** A role, a spectator, or no viewer at all: the whole match. */
export type Perspective = { viewer?: string } | 'whole';

/** A table of a game with secrets, as a screen may read it. The whole is to be had only after the end. */
export class ViewedTable implements Table {
  readonly enter: Table['enter'];
  readonly annotate: Table['annotate'];
  readonly rewind: Table['rewind'];
  readonly startDice: Table['startDice'];
  readonly #listeners = new Set<() => void>();
  #viewer?: string;
  #afterwards?: Perspective;

  constructor(readonly whole: Table) {
    this.enter = whole.enter?.bind(whole);
    this.annotate = whole.annotate?.bind(whole);
    this.rewind = whole.rewind?.bind(whole);
    this.startDice = whole.startDice?.bind(whole);
  }

  get game(): Game {
    return this.whole.game;
  }

  get now(): MatchSnapshot {
    return this.#seen(this.whole.now);
  }

  /** Who looks while the match goes on. */
  get viewer(): string | undefined {
    return this.#viewer;
  }

  /** Who looks once it is over, if that has been said. */
  get afterwards(): Perspective | undefined {
    if (!this.whole.now.outcome) this.#afterwards = undefined;
    return this.#afterwards;
  }

  show(viewer: string | undefined, afterwards?: Perspective): void {
    [this.#viewer, this.#afterwards] = [viewer, afterwards];
    for (const listener of [...this.#listeners]) listener();
  }

  at(index: number): MatchSnapshot {
    return this.#seen(this.whole.at(index));
  }

  async act(role: string, action: string): Promise<void> {
    const { now } = this;
    const isHidden = now.toAct.includes(role) && now.legal(role).length === 0;
    try {
      await this.whole.act(role, action);
    } catch (error) {
      if (!isHidden || isUnlisted(now, role, String(action))) throw error;
      // The reason lists what the role could have played, so not even `cause` may hold it.
      // eslint-disable-next-line preserve-caught-error
      throw new Error(`That is not legal for ${role} here.`);
    }
  }

  undo(roles?: readonly string[]): void | Promise<void> {
    return this.whole.undo(roles);
  }

  save(): string {
    return this.whole.now.outcome ? this.whole.save() : saveView(this.now);
  }

  watch(listener: () => void): () => void {
    const unwatch = this.whole.watch(listener);
    this.#listeners.add(listener);
    return () => (unwatch(), void this.#listeners.delete(listener));
  }

  #seen(snapshot: MatchSnapshot): MatchSnapshot {
    const perspective = this.afterwards ?? { viewer: this.#viewer };
    return perspective === 'whole' ? snapshot : snapshot.viewFor(perspective.viewer);
  }
}
