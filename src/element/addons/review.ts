import { css, html } from 'lit';
import {
  review,
  type Decision,
  type Performance,
  type Review,
} from '../../search/review/review.js';
import { buttons } from '../chrome/buttons.js';
import type { Choice, Frame } from '../views/view.js';
import { isAside } from '../contracts/mode.js';
import type { Addon, AddonHost } from './addon.js';
import { graph, graphStyles } from './study/graph.js';
import { figure } from './study/judging.js';
import { panel, panelStyles, revealWithBoard } from './widgets/panel.js';
import { teamFor } from './study/team.js';

const styles = css`
  /* Under the list of moves, the graph would be too far from the board that it steers. */
  @container table (max-width: 831px) {
    .panel.review {
      order: -1;
    }
  }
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
export default class Reviewer implements Addon {
  readonly styles = [panelStyles, graphStyles, styles];
  #search?: AbortController;
  #progress = 0;
  /** The viewer whose secrets the review rests on. */
  #viewer?: string;

  constructor(private readonly host: AddonHost) {}

  get isOpen(): boolean {
    return Boolean(this.#search ?? this.host.findings);
  }

  async run(): Promise<Review> {
    const { host } = this;
    const { table, page } = host;
    this.close();
    this.#viewer = table.now.view?.viewer;
    const search = (this.#search = new AbortController());
    const onProgress = (done: number) => {
      if (Math.floor(done * 100) !== Math.floor(this.#progress * 100)) void page.redraw();
      this.#progress = done;
    };
    // What an undo takes back must not be reported on.
    const unwatch = table.watch(() => table.now.followsUndo && search.abort());
    void revealWithBoard(page, '.panel.review');
    let team;
    try {
      const [own] = await Promise.all([host.analyst(), host.view.panelWords?.()]);
      team = await teamFor(table.now);
      const options = {
        analyst: team ?? own,
        threads: team?.size,
        signal: search.signal,
        onProgress,
      };
      const findings = await review(table, options);
      search.signal.throwIfAborted();
      return (host.findings = findings);
    } finally {
      unwatch();
      team?.close();
      if (this.#search === search) this.#search = undefined;
      const isOver = host.mode.kind !== 'playing' || table.now.outcome;
      await (isOver ? revealWithBoard(page, '.panel.review') : page.redraw());
    }
  }

  close(): void {
    this.#search?.abort();
    this.#search = this.host.findings = undefined;
    this.#progress = 0;
    void this.host.page.redraw();
  }

  follow(): void {
    const isAnothers =
      this.#viewer !== undefined && this.#viewer !== this.host.table.now.view?.viewer;
    if (this.isOpen && isAnothers) this.close();
  }

  /** At a decision that went wrong, the arrows show what was better. */
  reframe(frame: Frame): Frame {
    if (this.host.mode.kind !== 'replaying' || frame.arrows.length > 0) return frame;
    const { index } = frame.snapshot.event;
    const mistake = this.host.findings?.decisions.find(({ turn, mark }) => mark && turn === index);
    return mistake ? { ...frame, arrows: [{ role: mistake.role, action: mistake.best }] } : frame;
  }

  panel(frame: Frame) {
    const { page, mode, findings } = this.host;
    const { text } = page;
    if (!this.isOpen || isAside(mode) || (mode.kind === 'quiz' && mode.drill)) return;
    const working = html`<progress
        aria-label=${text('reviewing')}
        value=${this.#progress}
      ></progress>
      ${buttons([{ label: text('cancel'), run: () => this.close() }])}`;
    const content = findings ? this.#report(findings, frame) : working;
    return panel(text, text('review'), content, () => this.close(), 'review');
  }

  #report({ decisions, roles }: Review, frame: Frame) {
    const { host } = this;
    const { text } = host.page;
    const { snapshot, nameOf, actionName } = frame;
    if (decisions.length === 0) return html`<p class="aside">${text('noMoves')}</p>`;
    const { index } = snapshot.event;
    const current = Math.max(
      decisions.findLastIndex(({ turn }) => turn <= index),
      0,
    );
    const here = decisions.filter((it) => it.mark && (it.turn === index || it.index === index));
    const choose = ({ turn }: Decision) => host.page.attempt(() => host.run('show', turn));
    return html`${graph({ decisions, current, choose, label: text('graph', { name: nameOf(snapshot.roles[0]) }) })}
    ${this.#performances(roles, frame)} ${this.#byKind(roles, frame)}
    ${here.map(
      ({ mark, action, best, loss }) =>
        html`<p class=${mark!}>
          ${text('better', { action: actionName(action), best: actionName(best), loss: figure(loss) })}
        </p>`,
    )}
    ${buttons(this.#retries(decisions, frame))}`;
  }

  #performances(roles: Record<string, Performance>, { nameOf }: Frame) {
    const { text } = this.host.page;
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

  #byKind(roles: Record<string, Performance>, { nameOf }: Frame) {
    return Object.keys(Object.values(roles)[0].kinds ?? {}).map((kind) => {
      const ratings = Object.entries(roles).map(
        ([role, { kinds }]) => `${nameOf(role)} ${(kinds![kind].pr ?? 0).toFixed(1)}`,
      );
      return html`<p class="aside">
        ${this.host.words.word(`kind.${kind}`) ?? kind}: ${ratings.join(', ')}
      </p>`;
    });
  }

  /** In a match that was played here the mistakes are the person's; else either side's will do. */
  #retries(decisions: Decision[], { nameOf, snapshot }: Frame): Choice[] {
    const { host } = this;
    const { page, humans } = host;
    const own = humans.length === 1;
    return (own ? humans : snapshot.roles).flatMap((role) => {
      const mistakes = decisions.filter((decision) => decision.mark && decision.role === role);
      const label = page.text(own ? 'retryMistakes' : 'retryMistakesOf', { name: nameOf(role) });
      const run = () => page.attempt(() => host.run('retry', mistakes));
      return mistakes.length > 0 && host.can('retry') ? { label, run } : [];
    });
  }
}
