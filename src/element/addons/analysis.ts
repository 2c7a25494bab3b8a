import { css, html, nothing } from 'lit';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Judgement } from '../../search/analyst.js';
import { creditFor } from '../../search/stored.js';
import type { Advice, Frame, Line } from '../views/view.js';
import { isAside } from '../contracts/mode.js';
import type { Addon, AddonHost } from './addon.js';
import { figure, judge, judgedRole, linesOf, storedAt } from './study/judging.js';
import { panelStyles } from './widgets/panel.js';
import { RolloutControls } from './study/rollout-controls.js';

const styles = css`
  .analysis {
    display: grid;
    gap: 0.4em;
    padding: 0.2em 0.5em 0.5em;
    font-size: 0.9em;
    .aside {
      color: var(--muted);
    }
    progress {
      inline-size: 100%;
    }
    table {
      inline-size: 100%;
      border-collapse: collapse;
      font-variant-numeric: tabular-nums;
      direction: ltr;
    }
    th,
    td {
      padding: 0.25em 0 0.25em 0.5em;
      border-block-end: 1px solid var(--line);
      text-align: end;
    }
    td {
      white-space: nowrap;
    }
    thead th {
      color: var(--muted);
      font-weight: 400;
    }
    tr > :first-child {
      padding-inline-start: 0;
      text-align: start;
    }
    small {
      display: block;
      color: var(--muted);
    }
    @container stage (max-width: 480px) {
      font-size: 0.78em;
    }
  }
`;

interface Findings {
  state: unknown;
  search: AbortController;
  /** The program whose numbers these are, if they came with the file. */
  by?: string;
  found?: { judgements: Judgement[]; advice: Advice };
  rollout?: RolloutControls;
}

/** Under `analysis`: the table of the decision on screen, from its file or else from the computer. */
export default class Analysis implements Addon {
  readonly styles = [panelStyles, styles];
  #findings?: Findings;

  constructor(private readonly host: AddonHost) {}

  follow(): void {
    const { page, mode, snapshot } = this.host;
    const isWanted = page.element.analysis && mode.kind !== 'quiz' && !isAside(mode);
    if (isWanted && this.#findings?.state === snapshot.state) return;
    this.close();
    if (!isWanted || judgedRole(snapshot) === undefined) return;
    const findings = (this.#findings = { state: snapshot.state, search: new AbortController() });
    page.attempt(() => this.#fill(findings, snapshot));
  }

  close(): void {
    this.#findings?.search.abort();
    this.#findings?.rollout?.stop();
    this.#findings = undefined;
  }

  bar(frame: Frame) {
    const { text } = this.host.page;
    const { found, by, rollout } = this.#findings ?? {};
    if (!found) return undefined;
    const { judgements, advice } = found;
    const credit = !rollout?.results && by;
    return html`<div class="analysis" part="analysis">
      ${this.#table(advice.lines ?? linesOf(frame, judgements), found)}
      ${
        advice.verdict
          ? html`<strong>${advice.verdict}</strong>
              <p class="aside">${advice.note?.(judgements[0])}</p>`
          : nothing
      }
      ${credit ? html`<p class="aside">${text('analysedBy', { name: credit })}</p>` : nothing}
      ${rollout?.controls()}
    </div>`;
  }

  #table(lines: readonly Line[], { judgements, advice }: NonNullable<Findings['found']>) {
    const { text } = this.host.page;
    const columns = advice.lines ? [] : (advice.columns ?? []);
    const row = ({ label, value, loss, action, error }: Line) => {
      const judgement = judgements.find((it) => it.action === action)!;
      return html`<tr>
        <th scope="row">${label}</th>
        <td>${figure(value, true)}${error ? html`<small>±${figure(error)}</small>` : nothing}</td>
        <td>${Math.abs(loss) > 0.0005 ? figure(-loss, true) : nothing}</td>
        ${columns.map(({ cell }) => html`<td>${cell(judgement)}</td>`)}
      </tr>`;
    };
    const headings = [text('equity'), text('difference'), ...columns.map(({ heading }) => heading)];
    return html`<table>
      <thead>
        <tr>
          <td></td>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines.map(row)}
      </tbody>
    </table>`;
  }

  async #fill(findings: Findings, snapshot: MatchSnapshot): Promise<void> {
    const { host } = this;
    const stored = storedAt(host, snapshot);
    if (!stored && !host.advises) return;
    const judgements =
      stored?.judgements ??
      (await judge(host, snapshot, judgedRole(snapshot)!, findings.search.signal));
    const show = async (shown: Judgement[]) => {
      findings.found = {
        judgements: shown,
        advice: (await host.view.advice?.(shown, snapshot.state)) ?? {},
      };
      await host.page.redraw();
    };
    const actions = linesOf(host.frame(), judgements).map(({ action }) => action!);
    Object.assign(findings, {
      by:
        stored && creditFor({ ...stored, judgements: stored.judgements.slice(0, actions.length) }),
      rollout: new RolloutControls(host, snapshot, actions, show),
    });
    await show(judgements);
  }
}
