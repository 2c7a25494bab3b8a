import { hasContact } from '../../../games/backgammon/checkers.js';
import type { BackgammonState } from '../../../games/backgammon/state.js';
import type { Choice, Frame, ViewHost } from '../view.js';
import type { Snapshot } from './scene.js';

/** Plays out a race for a person who asks for that. The cube stays theirs to turn and to take. */
export class Race {
  readonly #roles = new Set<string>();
  #asked?: Snapshot;
  #frame?: Frame<BackgammonState>;

  constructor(private readonly host: ViewHost) {}

  follow(frame: Frame<BackgammonState>): void {
    const { snapshot, actor } = (this.#frame = frame);
    const { phase } = snapshot.state;
    if (['start', 'undo', 'win'].includes(snapshot.event.type)) this.#roles.clear();
    if (!actor || !this.#roles.has(actor) || this.#asked === snapshot) return;
    if (phase.kind !== 'moving' && phase.kind !== 'deciding') return;
    this.#asked = snapshot;
    this.host.advise?.(actor).then(
      (action) => {
        const wanted = this.#frame?.snapshot === snapshot && this.#roles.has(actor);
        if (wanted && action !== 'double') this.#frame?.act(action);
      },
      () => this.#roles.clear(),
    );
  }

  /** The button that starts or stops it. */
  choices({ snapshot, actor }: Frame<BackgammonState>): Choice[] {
    const { text } = this.host;
    const change = (run: () => void) => () => {
      run();
      this.#asked = undefined;
      void this.host.redraw();
    };
    if (this.#roles.size > 0)
      return [{ label: text('stopRace'), run: change(() => this.#roles.clear()) }];
    if (!actor || !this.host.advise || hasContact(snapshot.state.checkers)) return [];
    return [{ label: text('autoRace'), run: change(() => this.#roles.add(actor)) }];
  }
}
