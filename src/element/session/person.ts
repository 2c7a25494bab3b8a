import type { MatchView, Player } from '../../players/player.js';
import { pause } from '../pause.js';
import type { Settings } from '../contracts/attributes.js';

const FORCED_PAUSE_MS = 700;

interface Question {
  view: MatchView;
  answer(action: string): void;
}

/** Whoever sits at the screen, with pointer or keyboard, in any number of seats. */
export class Person implements Player {
  readonly person = true;
  readonly #questions = new Map<string, Question>();
  readonly #answers = new Map<string, string>();

  constructor(
    private readonly settings: () => Settings,
    private readonly changed: () => void,
    /** Resolves when the screen is ready for a move. */
    private readonly ready: () => Promise<void>,
  ) {}

  /** The role whose answer the screen should collect. */
  get actor(): string | undefined {
    return [...this.#questions.values()].find(({ view }) => !this.#isAutomatic(view))?.view.role;
  }

  think(view: MatchView): Promise<boolean> {
    const { role, signal } = view;
    return new Promise((resolve) => {
      const close = () => {
        if (this.#questions.get(role)?.view === view) this.#questions.delete(role);
        this.changed();
        resolve(true);
      };
      const answer = (action: string) => {
        this.#answers.set(role, action);
        close();
      };
      this.#questions.set(role, { view, answer });
      signal.addEventListener('abort', close);
      this.playForcedMoves();
      this.changed();
    });
  }

  getTurn(view: MatchView): string {
    return this.#answers.get(view.role)!;
  }

  /** Says whether the role was being asked. */
  answer(role: string, action: string): boolean {
    const question = this.#questions.get(role);
    question?.answer(action);
    return question !== undefined;
  }

  /** With `automove`, answers each question that has only one answer, after a pause. */
  playForcedMoves(): void {
    for (const question of this.#questions.values()) {
      if (this.#isAutomatic(question.view)) void this.#playForced(question);
    }
  }

  async #playForced(question: Question): Promise<void> {
    const { view } = question;
    const turn = view.snapshot.event;
    // Beside another role's move, a forced one is mere waiting.
    const alone = turn.type !== 'turn' || turn.roles.length === 1;
    await pause(alone ? FORCED_PAUSE_MS * this.settings().pace : 0, view.signal);
    await this.ready();
    const open = this.#questions.get(view.role) === question;
    if (open && this.#isAutomatic(view)) question.answer(view.legal()[0]);
  }

  #isAutomatic(view: MatchView): boolean {
    return this.settings().automove && view.legal().length === 1;
  }
}
