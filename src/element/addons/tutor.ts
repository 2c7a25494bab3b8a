import { checkAction, readAction } from '../../match/actions.js';
import { messageOf } from '../../match/errors.js';
import type { MatchEvent } from '../../match/events.js';
import { markOf, type Mark } from '../../search/review/marks.js';
import type { Verdict } from '../contracts/events.js';
import type { Prompt } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { figure, verdictOn } from './study/judging.js';

/** Holds back a person's error until they have seen what it costs. */
export default class Tutor implements Addon {
  #warning?: { action: string; event: MatchEvent };
  #search?: AbortController;

  constructor(private readonly host: AddonHost) {}

  async intercept(role: string, written: string): Promise<boolean> {
    const { page, table } = this.host;
    const { now } = table;
    const warned = this.#warning?.event === now.event && this.#warning.action;
    if (!page.element.tutor || !this.host.advises || now.legal(role).length < 2) return false;

    // An illegal action is no failure of the computer's.
    readAction(now, role, checkAction(now, role, written));
    this.close();
    const search = (this.#search = new AbortController());
    const unwatch = table.watch(() => table.now.event === now.event || search.abort());
    let verdict: Verdict;
    try {
      verdict = await verdictOn(this.host, now, role, written, search.signal);
    } catch (error) {
      if (search.signal.aborted) throw error;
      page.attempt(() => this.#tellFailure(error, role, written, now.event));
      return true;
    } finally {
      unwatch();
      if (this.#search === search) this.#search = undefined;
    }
    const { judgements, action } = verdict;
    const mark = markOf(
      now.info,
      judgements[0],
      judgements.find((it) => it.action === action)!,
    );
    // A script that plays the same action again has answered the warning.
    if (!mark || action === warned) return false;
    page.attempt(() => this.#warn(verdict, mark, now.event));
    page.fire('match-tutor', verdict);
    return true;
  }

  prompt(): Prompt | undefined {
    return this.#search && { text: this.host.page.text('judging') };
  }

  close(): void {
    this.#search?.abort();
    this.#search = this.#warning = undefined;
  }

  /** A question lasts only as long as the turn that it is about. */
  #isAbout(event: MatchEvent): boolean {
    const { page, table, mode } = this.host;
    return page.element.tutor && table.now.event === event && mode.kind === 'playing';
  }

  async #tellFailure(error: unknown, role: string, action: string, event: MatchEvent) {
    const { host } = this;
    const { page, table } = host;
    const text = page.text('computerFailed', { cause: messageOf(error) });
    const answers = (['retry', 'goOn'] as const).map((value) => ({
      label: page.text(value),
      value,
    }));
    page.fire('match-error', { message: text, kind: 'computer' });
    const answer = await host.ask(() => (this.#isAbout(event) ? { text, answers } : undefined));
    if (answer === 'retry') await host.run('act', action, role);
    if (answer === 'goOn') await host.change(() => table.act(role, action));
  }

  async #warn({ role, action, loss }: Verdict, mark: Mark, event: MatchEvent): Promise<void> {
    const { host } = this;
    const { page, table } = host;
    const warning = (this.#warning = { action, event });
    const answer = await host.ask(() => {
      if (!this.#isAbout(event)) return;
      const values = { action: host.frame().actionName(action), loss: figure(loss) };
      return {
        text: page.text(mark === 'blunder' ? 'tutorWarnsBlunder' : 'tutorWarns', values),
        answers: (['retry', 'hint', 'goOn'] as const)
          .filter((it) => it !== 'hint' || host.frame().advises)
          .map((value) => ({
            label: page.text(value),
            value,
          })),
      };
    });
    if (this.#warning === warning) this.#warning = undefined;
    if (answer === 'hint') await host.run('hint');
    if (answer === 'goOn') await host.change(() => table.act(role, action));
  }
}
