import { css, html, nothing } from 'lit';
import {
  review,
  type Decision,
  type Performance,
  type Review,
} from '../../search/review/review.js';
import { buttons } from '../chrome/buttons.js';
import type { Session } from '../session/session.js';
import type { Choice, Frame } from '../views/view.js';
import type { Addon } from './addon.js';
import { graph, graphStyles } from './parts/graph.js';
import { actionName, figure } from './parts/judging.js';
import { panel, panelStyles } from './parts/panel.js';
import type { Stop } from './parts/timeline.js';

const styles = css`
  .performance {
    inline-size: 100%;
    border-collapse: collapse;
    text-align: end;
    th {
      padding-inline-start: 0.4em;
      font-weight: 400;
    }
    th[scope='row'] {
      max-inline-size: 6em;
      padding: 0;
      overflow: hidden;
      font-weight: 600;
      text-align: start;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
`;

/** Has the worker judge a whole match, and shows where it was won and lost. */
export class Reviewer implements Addon {
  readonly styles = [panelStyles, graphStyles, styles];
  #search?: AbortController;
  #progress = 0;
  #review?: Review;
  #byEvent = new Map<number, Decision>();

  constructor(private readonly session: Session) {}

  get isOpen(): boolean {
    return Boolean(this.#search ?? this.#review);
  }

  async run(): Promise<Review> {
    const { table, venue, controller, addons } = this.session;
    this.close();
    const search = (this.#search = new AbortController());
    const onProgress = (done: number) => {
      if (Math.floor(done * 100) !== Math.floor(this.#progress * 100)) void controller.redraw();
      this.#progress = done;
    };
    try {
      (await addons.load('replay')).open();
      const result = await review(table, {
        analyst: await venue.analyst(),
        signal: search.signal,
        onProgress,
      });
      this.#review = result;
      this.#byEvent = new Map(result.decisions.map((decision) => [decision.index, decision]));
      return result;
    } finally {
      if (this.#search === search) this.#search = undefined;
      await controller.redraw();
    }
  }

  /** A move's decisions: whether to double before it, and the play itself. */
  decisionsOf({ roll, index }: Stop): Decision[] {
    return [roll?.index, index].flatMap((event) => this.#byEvent.get(event ?? -1) ?? []);
  }

  close(): void {
    this.#search?.abort();
    this.#search = this.#review = undefined;
    this.#byEvent.clear();
    this.#progress = 0;
    void this.session.controller.redraw();
  }

  /** At a decision that went wrong, the arrows show what was better. */
  reframe(frame: Frame): Frame {
    const mistake = this.#review?.decisions.find(
      ({ turn, mark }) => mark && turn === frame.snapshot.event.index,
    );
    if (!mistake || frame.arrows.length > 0 || !frame.readonly) return frame;
    return { ...frame, arrows: [{ role: mistake.role, action: mistake.best }] };
  }

  panel(frame: Frame) {
    const { text, addons } = this.session;
    if (!this.isOpen || addons.peek('quiz')?.drilling) return undefined;
    const working = html`<progress
        aria-label=${text('reviewing')}
        value=${this.#progress}
      ></progress>
      ${buttons([{ label: text('cancel'), run: () => this.close() }])}`;
    return panel(
      text,
      text('review'),
      this.#review ? this.#report(this.#review, frame) : working,
      () => this.close(),
    );
  }

  #report({ decisions, roles }: Review, { snapshot, nameOf }: Frame) {
    const { text, addons, controller } = this.session;
    const replay = addons.peek('replay')!;
    if (decisions.length === 0) return html`<p class="aside">${text('noMoves')}</p>`;
    const { index } = snapshot.event;
    const current = Math.max(
      decisions.findLastIndex(({ turn }) => turn <= index),
      0,
    );
    const here =
      decisions[current].turn === index ? [decisions[current]] : this.decisionsOf(replay.current);
    const choose = ({ turn }: Decision) => controller.attempt(() => replay.show(turn));
    return html`${graph({ decisions, current, choose, label: text('graph', { name: nameOf(snapshot.roles[0]) }) })}
    ${this.#performances(roles)}
    ${here.map(({ mark, action, best, loss }) =>
      mark
        ? html`<p class=${mark}>
            ${text('better', { action: actionName(text, action), best: actionName(text, best), loss: figure(loss) })}
          </p>`
        : nothing,
    )}
    ${buttons(this.#retries(decisions))}`;
  }

  #performances(roles: Record<string, Performance>) {
    const { text, nameOf } = this.session;
    const rated = Object.values(roles)[0].pr !== undefined;
    const columns = rated
      ? (['pr', 'luck', 'errors', 'blunders'] as const)
      : (['errors', 'blunders'] as const);
    const cells = ({ pr = 0, luck = 0, errors, blunders }: Performance) => {
      return {
        pr: pr.toFixed(1),
        luck: figure(luck, true, 2),
        errors,
        blunders,
      };
    };
    return html`<table class="performance">
      <tr class="aside">
        <td></td>
        ${columns.map((column) => html`<th scope="col">${text(column)}</th>`)}
      </tr>
      ${Object.entries(roles).map(
        ([role, performance]) =>
          html`<tr>
            <th scope="row">${nameOf(role)}</th>
            ${columns.map((column) => html`<td>${cells(performance)[column]}</td>`)}
          </tr>`,
      )}
    </table>`;
  }

  /** In a match that was played here the mistakes are the person's; else either side's will do. */
  #retries(decisions: Decision[]): Choice[] {
    const { text, nameOf, seating, live, table, addons, controller } = this.session;
    const own = live && seating.humans.length === 1;
    return (own ? seating.humans : table.game.roles).flatMap((role) => {
      const mistakes = decisions.filter((decision) => decision.mark && decision.role === role);
      const label = text(own ? 'retryMistakes' : 'retryMistakesOf', { name: nameOf(role) });
      const retry = async () => (await addons.load('quiz')).retry(mistakes);
      return mistakes.length > 0 ? { label, run: () => controller.attempt(retry) } : [];
    });
  }
}
