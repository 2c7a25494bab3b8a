import { html, nothing, render } from 'lit';
import type { Judgement } from '../../src/engine.js';
import type { MatchSnapshot } from '../../src/index.js';
import { messageOf } from '../../src/match/errors.js';
import { TaskWorker } from './task-worker.js';

const ROUND_MS = 250;
/** After this many rounds in one position it rests, so that a forgotten tab keeps no core busy. */
const ROUNDS = 40;
const MOST_ACTIONS = 12;

const count = (number: number) => number.toLocaleString('en');

/** Runs the computer's search on the position on show, and draws it as it grows. */
export class SearchPanel {
  private readonly worker = new TaskWorker();
  private isOn = false;
  private match?: MatchSnapshot;
  private running?: Promise<void>;
  private status = '';
  private judgements: Judgement[] = [];

  constructor(private readonly root: HTMLElement) {}

  follow(match: MatchSnapshot): void {
    if (match.state === this.match?.state) return;
    this.match = match;
    this.restart();
  }

  private restart(): void {
    this.judgements = [];
    this.status = this.isOn ? 'Starting…' : 'See what the computer makes of each action.';
    this.draw();
    // One loop, which takes up the newest position, lets the worker keep its tree.
    this.running ??= this.search().finally(() => (this.running = undefined));
  }

  private async search(): Promise<void> {
    for (let done; this.isOn && done !== this.match; this.draw()) {
      done = this.match!;
      await this.searchIn(done).catch((error) => (this.status = messageOf(error)));
    }
  }

  private async searchIn(match: MatchSnapshot): Promise<void> {
    const { info, state, toAct } = match;
    const role = toAct.find((role) => match.legal(role).length > 1) ?? toAct[0];
    if (role === undefined) this.status = 'Nobody is to act.';
    for (let round = 1; role !== undefined && round <= ROUNDS; round++) {
      const found = await this.worker.run((tasks) =>
        tasks.search(info.gdl!, state, role, ROUND_MS),
      );
      if (!this.isOn || match !== this.match) return;
      const visits = found.reduce((sum, { samples = 0 }) => sum + samples, 0);
      const before = this.judgements.reduce((sum, { samples = 0 }) => sum + samples, 0);
      const isSolved = found[0]?.error === 0 && visits === before && this.judgements.length > 0;
      const isPlanned = found[0]?.samples === undefined && found[0]?.winChance === 1;
      const doing = isSolved || isPlanned ? 'Solved' : round === ROUNDS ? 'Searched' : 'Searching';
      this.judgements = found;
      this.status = `${doing} for ${role}${visits > 0 ? `: ${count(visits)} visits` : ''}.`;
      this.draw();
      if (doing === 'Solved') return;
    }
  }

  private toggle(): void {
    this.isOn = !this.isOn;
    this.restart();
  }

  private draw(): void {
    const [best] = this.judgements;
    const panel = html`<div class="heading">
        <p>${this.status}</p>
        <button type="button" @click=${() => this.toggle()}>
          ${this.isOn ? 'Hide the search' : 'Show the search'}
        </button>
      </div>
      ${best ? [this.table(), expectedLine(best)] : nothing}`;
    render(panel, this.root);
  }

  private table() {
    const most = Math.max(1, ...this.judgements.map(({ samples = 0 }) => samples));
    const row = ({ action, samples, value, error }: Judgement) =>
      html`<tr>
        <th scope="row">${action}</th>
        <td class="visits" style="--share: ${(100 * (samples ?? 0)) / most}%">
          ${samples === undefined ? '' : count(samples)}
        </td>
        <td>${value.toFixed(1)}</td>
        <td class="doubt">${error ? `± ${error.toFixed(1)}` : error === 0 ? 'proved' : ''}</td>
      </tr>`;
    const rest = this.judgements.length - MOST_ACTIONS;
    return html`<table>
        <thead>
          <tr>
            ${['Action', 'Visits', 'Value', 'Error'].map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${this.judgements.slice(0, MOST_ACTIONS).map(row)}
        </tbody>
      </table>
      ${
        rest > 0
          ? html`<details>
              <summary>${rest} more</summary>
              <table>
                ${this.judgements.slice(MOST_ACTIONS).map(row)}
              </table>
            </details>`
          : nothing
      }`;
  }
}

const expectedLine = ({ action, line = [] }: Judgement) =>
  html`<h2>Expected line</h2>
    <ol class="chips">
      ${[action, ...line].map((step) => html`<li><span>${step}</span></li>`)}
    </ol>`;
