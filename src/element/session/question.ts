import type { Prompt, Question } from '../contracts/prompt.js';

interface OpenQuestion {
  word(): Question<unknown> | undefined;
  settle(answer: unknown): void;
  closed: Promise<unknown>;
}

/** Holds the one question that may be open. */
export class QuestionSlot {
  #open?: OpenQuestion;

  constructor(private readonly changed: () => void) {}

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  get prompt(): Prompt | undefined {
    const open = this.#open;
    const question = open?.word();
    if (!question) return undefined;
    const answer = (value?: unknown) => () => this.#open === open && this.close(value);
    const choices = question.answers.map(({ value, ...rest }) => ({ ...rest, run: answer(value) }));
    return { text: question.text, choices, dialog: true, cancel: answer() };
  }

  ask<Answer>(word: () => Question<Answer> | undefined): Promise<Answer | undefined> {
    this.close();
    let settle!: OpenQuestion['settle'];
    const closed = new Promise((resolve) => (settle = resolve));
    this.#open = { word, settle, closed };
    this.changed();
    return closed as Promise<Answer | undefined>;
  }

  /** Closes a question that has lapsed. */
  follow(): void {
    if (this.#open && !this.#open.word()) this.close();
  }

  close(answer?: unknown): void {
    if (!this.#open) return;
    this.#open.settle(answer);
    this.#open = undefined;
    this.changed();
  }

  async answered(): Promise<void> {
    while (this.#open) await this.#open.closed;
  }
}
