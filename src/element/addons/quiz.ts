import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Decision } from '../../search/review/review.js';
import type { Verdict } from '../contracts/events.js';
import { decider } from '../session/commands.js';
import type { Session } from '../session/session.js';
import type { Choice, Frame, Prompt } from '../views/view.js';
import type { Addon } from './addon.js';
import { actionName, figure, linesOf, ranking, rankingStyles, verdictOn } from './parts/judging.js';
import { panel, panelStyles } from './parts/panel.js';

interface Attempt {
  snapshot: MatchSnapshot;
  search: AbortController;
  verdict?: Verdict;
  /** The action that the arrows show. */
  chosen?: string;
}

/** Lets the reader play the position on screen, and ranks the answer. The match never changes. */
export class Quiz implements Addon {
  readonly styles = [panelStyles, rankingStyles];
  #attempt?: Attempt;
  /** The decisions to be tried again, and the one on screen. */
  #drill?: { mistakes: readonly Decision[]; at: number };

  constructor(private readonly session: Session) {}

  get asking(): boolean {
    return this.session.controller.element.quiz || this.drilling;
  }

  get drilling(): boolean {
    return this.#drill?.mistakes[this.#drill.at].turn === this.session.snapshot.event.index;
  }

  async retry(mistakes: readonly Decision[], at = 0): Promise<void> {
    this.close();
    const replay = await this.session.addons.load('replay');
    this.#drill = mistakes[at] && { mistakes, at };
    await (this.#drill ? replay.show(mistakes[at].turn) : replay.go('last'));
  }

  async answer(written: string): Promise<void> {
    const { session } = this;
    const { snapshot, controller } = session;
    const role = this.#role;
    if (role === undefined) throw new Error('Nobody has anything to decide here.');
    this.close();
    const attempt: Attempt = (this.#attempt = { snapshot, search: new AbortController() });
    void controller.redraw();
    try {
      attempt.verdict = await verdictOn(session, snapshot, role, written, attempt.search.signal);
      attempt.chosen = attempt.verdict.best;
      controller.announce(this.#ranked(attempt.verdict));
      controller.fire('match-quiz', attempt.verdict);
    } finally {
      if (!attempt.verdict && this.#attempt === attempt) this.close();
      await controller.redraw();
    }
  }

  reframe(frame: Frame): Frame {
    const { presenter, controller } = this.session;
    if (this.#attempt && this.#attempt.snapshot.state !== frame.snapshot.state) this.close();
    if (!this.drilling) this.#drill = undefined;
    const role = this.#role;
    if (!this.asking || !role || !(presenter.browsing || presenter.settled)) return frame;
    const chosen = this.#attempt?.chosen;
    return {
      ...frame,
      readonly: false,
      actor: this.#attempt ? undefined : role,
      arrows: chosen ? [{ role, action: chosen }] : frame.arrows,
      act: (action) => controller.attempt(() => this.answer(action)),
    };
  }

  prompt(): Prompt | undefined {
    const { text, controller } = this.session;
    if (!this.#attempt) return undefined;
    const { verdict } = this.#attempt;
    if (!verdict) return { text: text('judging') };
    const again = () => {
      this.close();
      void controller.redraw();
    };
    return {
      text: this.#ranked(verdict),
      choices: [{ label: text('retry'), run: again }, ...this.#onward()],
    };
  }

  panel() {
    const { text, controller } = this.session;
    const [attempt, drill] = [this.#attempt, this.#drill];
    if (!attempt?.verdict && !drill) return undefined;
    const choose = (action: string) => {
      attempt!.chosen = action;
      void controller.redraw();
    };
    const verdict = attempt?.verdict;
    const list =
      verdict && ranking(linesOf(text, verdict.judgements, verdict.action), attempt.chosen, choose);
    if (!drill) return panel(text, text('bestPlays'), list);
    const title = text('mistakeOf', { number: drill.at + 1, count: drill.mistakes.length });
    return panel(text, title, list, () => controller.attempt(() => this.retry([])));
  }

  close(): void {
    this.#attempt?.search.abort();
    this.#attempt = undefined;
  }

  get #role(): string | undefined {
    return this.#drill?.mistakes[this.#drill.at].role ?? decider(this.session.snapshot);
  }

  #onward(): Choice[] {
    const { text, controller } = this.session;
    if (!this.#drill) return [];
    const { mistakes, at } = this.#drill;
    const label = text(at + 1 < mistakes.length ? 'next' : 'done');
    return [
      { label, primary: true, run: () => controller.attempt(() => this.retry(mistakes, at + 1)) },
    ];
  }

  #ranked({ action, rank, loss, best, judgements }: Verdict): string {
    const { text } = this.session;
    return text(rank === 1 ? 'quizBest' : 'quizRank', {
      action: actionName(text, action),
      best: actionName(text, best),
      rank,
      count: judgements.length,
      loss: figure(loss),
    });
  }
}
