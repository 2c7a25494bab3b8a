import type { MatchEvent } from '../../match/events.js';
import { markOf, type Mark } from '../../search/review/marks.js';
import type { Verdict } from '../contracts/events.js';
import type { Session } from '../session/session.js';
import type { Frame, Prompt } from '../views/view.js';
import type { Addon } from './addon.js';
import { actionName, figure, verdictOn } from './parts/judging.js';

/** Holds back a person's error until they have seen what it costs. */
export class Tutor implements Addon {
  #warning?: { verdict: Verdict; mark: Mark; event: MatchEvent };
  #search?: AbortController;

  constructor(private readonly session: Session) {}

  async intercept(role: string, written: string): Promise<boolean> {
    const { session } = this;
    const { controller, table } = session;
    const { now } = table;
    const warned = this.#standing?.verdict.action;
    this.close();
    if (!controller.element.tutor || now.legal(role).length < 2 || /^\s*resign/i.test(written))
      return false;

    const { signal } = (this.#search = new AbortController());
    const unwatch = table.watch(() => table.now.event === now.event || this.close());
    const verdict = await verdictOn(session, now, role, written, signal).finally(unwatch);
    this.#search = undefined;
    const mark = markOf(
      now.info,
      verdict.judgements[0],
      verdict.judgements.find(({ action }) => action === verdict.action)!,
    );
    // Playing the same action again is the answer to the warning.
    if (!mark || verdict.action === warned) return false;
    this.#warning = { verdict, mark, event: now.event };
    controller.fire('match-tutor', verdict);
    return true;
  }

  reframe(frame: Frame): Frame {
    return this.#standing ? { ...frame, actor: undefined } : frame;
  }

  prompt(): Prompt | undefined {
    const { text, controller, table, addons } = this.session;
    if (this.#search) return { text: text('judging') };
    const warning = this.#standing;
    if (!warning) return undefined;
    const { role, action, loss } = warning.verdict;
    const then = (work?: () => unknown) => () => {
      this.close();
      if (work) controller.attempt(work);
      void controller.redraw();
    };
    const key = warning.mark === 'blunder' ? 'tutorWarnsBlunder' : 'tutorWarns';
    return {
      text: text(key, { action: actionName(text, action), loss: figure(loss) }),
      dialog: true,
      choices: [
        { label: text('retry'), run: then() },
        { label: text('hint'), run: then(async () => (await addons.load('hint')).open()) },
        { label: text('goOn'), run: then(() => table.act(role, action)) },
      ],
      cancel: then(),
    };
  }

  close(): void {
    this.#search?.abort();
    this.#search = this.#warning = undefined;
  }

  /** A warning lasts only as long as the turn that it is about. */
  get #standing() {
    const { table, controller } = this.session;
    return controller.element.tutor && this.#warning?.event === table.now.event
      ? this.#warning
      : undefined;
  }
}
