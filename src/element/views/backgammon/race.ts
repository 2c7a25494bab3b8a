import { hasContact } from '../../../games/backgammon/checkers.js';
import type { BackgammonState } from '../../../games/backgammon/state.js';
import type { Choice, Frame, Prompt, ViewHost } from '../view.js';
import type { Snapshot } from './scene.js';

type BoardFrame = Frame<BackgammonState>;

/** Plays out a race for a person who asks for that. The cube stays theirs to turn and to take. */
export class Race {
  #role?: string;
  #frame?: BoardFrame;
  /** The decision that the computer was asked about, and its answer once that has come. */
  #asked?: { snapshot: Snapshot; action?: string };

  constructor(private readonly host: ViewHost) {}

  follow(frame: BoardFrame): void {
    const { snapshot, actor } = frame;
    const wentBack = (snapshot.step?.index ?? 0) < (this.#frame?.snapshot.step?.index ?? 0);
    this.#frame = frame;
    if (wentBack || frame.readonly || snapshot.state.phase.kind === 'over') this.#role = undefined;
    if (!actor) this.#asked = undefined;
    if (!actor || !this.plays(frame) || this.#asked?.snapshot === snapshot) return;
    const asked: { snapshot: Snapshot; action?: string } = (this.#asked = { snapshot });
    this.host.advise(actor).then(
      (action) => {
        asked.action = action;
        if (this.#asked === asked && this.plays(this.#frame!)) this.#frame!.act(action);
        void this.host.redraw();
      },
      () => this.#set(undefined),
    );
  }

  /** Whether the person has nothing to do here but to watch. */
  plays({ snapshot, actor }: BoardFrame): boolean {
    if (!actor) return this.#role !== undefined;
    const { kind } = snapshot.state.phase;
    const doubles = this.#asked?.snapshot === snapshot && this.#asked.action === 'double';
    return actor === this.#role && (kind === 'moving' || (kind === 'deciding' && !doubles));
  }

  /** The way to stop it stays in one place for as long as it runs. */
  prompt(frame: BoardFrame): Prompt | undefined {
    const { text } = this.host;
    if (!this.plays(frame)) return undefined;
    return {
      text: text('racing', { name: frame.nameOf(this.#role!) }),
      choices: [{ label: text('stopRace'), primary: true, run: () => this.#set(undefined) }],
    };
  }

  /** The button that starts it. */
  choices({ snapshot, actor, advises }: BoardFrame): Choice[] {
    if (!actor || !advises || this.#role || hasContact(snapshot.state.checkers)) return [];
    return [{ label: this.host.text('autoRace'), run: () => this.#set(actor) }];
  }

  #set(role: string | undefined): void {
    this.#role = role;
    this.#asked = undefined;
    void this.host.redraw();
  }
}
