import type { Decision } from '../../search/review/review.js';
import { buttons } from '../chrome/buttons.js';
import type { Verdict } from '../contracts/events.js';
import type { Drill, Mode } from '../contracts/mode.js';
import type { Choice, Frame, Prompt } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { figure, linesOf, ranking, rankingStyles, verdictOn } from './parts/judging.js';
import { panel, panelStyles } from './parts/panel.js';

interface Attempt {
  mode: Mode;
  search: AbortController;
  verdict?: Verdict;
  /** The action that the arrows show. */
  chosen?: string;
}

/** Lets the reader play the position on screen, and ranks the answer. The match never changes. */
export class Quiz implements Addon {
  readonly styles = [panelStyles, rankingStyles];
  #attempt?: Attempt;

  constructor(private readonly host: AddonHost) {}

  retry(mistakes: readonly Decision[]): Promise<void> {
    return this.#drillAt({ mistakes, index: 0, from: this.host.mode });
  }

  async answer(written: string): Promise<void> {
    const { host } = this;
    const { snapshot, page, mode } = host;
    const role = this.#role;
    if (role === undefined) throw new Error('Nobody has anything to decide here.');
    this.close();
    const attempt: Attempt = (this.#attempt = { mode, search: new AbortController() });
    void page.redraw();
    try {
      attempt.verdict = await verdictOn(host, snapshot, role, written, attempt.search.signal);
      attempt.chosen = attempt.verdict.best;
      page.announce(this.#ranked(attempt.verdict, host.frame()));
      page.fire('match-quiz', attempt.verdict);
    } finally {
      if (!attempt.verdict && this.#attempt === attempt) this.close();
      await page.reveal('.prompt');
    }
  }

  follow(): void {
    if (this.#attempt && this.#attempt.mode !== this.host.mode) this.close();
  }

  reframe(frame: Frame): Frame {
    const { mode, page, table } = this.host;
    const role = this.#role;
    if (!role || (mode.at === undefined && frame.snapshot !== table.now)) return frame;
    const chosen = this.#attempt?.chosen;
    const takesAnswer = () => !this.#attempt && this.host.mode === mode && this.host.isFree;
    return {
      ...frame,
      readonly: false,
      actor: takesAnswer() ? role : undefined,
      arrows: chosen ? [{ role, action: chosen }] : frame.arrows,
      // The computer's help would give the answer away.
      advises: false,
      act: (action) => page.attempt(() => takesAnswer() && this.answer(action)),
    };
  }

  prompt(frame: Frame): Prompt | undefined {
    const { page } = this.host;
    if (!this.#attempt) return undefined;
    const { verdict } = this.#attempt;
    if (!verdict) return { text: page.text('judging') };
    const again = () => {
      this.close();
      void page.redraw();
    };
    return {
      text: this.#ranked(verdict, frame),
      choices: [{ label: page.text('retry'), run: again }, ...this.#onward('next')],
    };
  }

  panel(frame: Frame) {
    const { page } = this.host;
    const { text } = page;
    const [attempt, drill] = [this.#attempt, this.#drill];
    const verdict = attempt?.verdict;
    if (!verdict && !drill) return undefined;
    const choose = (action: string) => {
      attempt!.chosen = action;
      void page.redraw();
    };
    const content = verdict
      ? ranking(linesOf(frame, verdict.judgements, verdict.action), attempt.chosen, choose)
      : buttons(this.#onward('skip'));
    if (!drill) return panel(text, text('bestPlays'), content);
    const title = text('mistakeOf', { number: drill.index + 1, count: drill.mistakes.length });
    const leave = () => page.attempt(() => this.host.enter(drill.from));
    return panel(text, title, content, leave);
  }

  close(): void {
    this.#attempt?.search.abort();
    this.#attempt = undefined;
  }

  get #drill(): Drill | undefined {
    const { mode } = this.host;
    return mode.kind === 'quiz' ? mode.drill : undefined;
  }

  get #role(): string | undefined {
    const { mode, snapshot } = this.host;
    if (mode.kind !== 'quiz') return undefined;
    return mode.drill?.mistakes[mode.drill.index].role ?? snapshot.deciders[0];
  }

  /** Past the last mistake, the reader is back where the drill began. */
  async #drillAt(drill: Drill): Promise<void> {
    const mistake = drill.mistakes[drill.index];
    await this.host.enter(mistake ? { kind: 'quiz', at: mistake.turn, drill } : drill.from);
    await this.host.page.reveal(mistake ? '.stage' : '.panel.review');
  }

  #onward(word: 'next' | 'skip'): Choice[] {
    const { page } = this.host;
    const drill = this.#drill;
    if (!drill) return [];
    const index = drill.index + 1;
    const label = page.text(word === 'next' && !drill.mistakes[index] ? 'done' : word);
    const run = () => page.attempt(() => this.#drillAt({ ...drill, index }));
    return [{ label, primary: word === 'next', run }];
  }

  #ranked({ action, rank, loss, best, judgements }: Verdict, { actionName }: Frame): string {
    return this.host.page.text(rank === 1 ? 'quizBest' : 'quizRank', {
      action: actionName(action),
      best: actionName(best),
      rank,
      count: judgements.length,
      loss: figure(loss),
    });
  }
}
