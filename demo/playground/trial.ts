import { html, nothing, render } from 'lit';
import { live } from 'lit/directives/live.js';
import type { MatchSnapshot } from '../../src/index.js';
import '../../src/index.js';
import { find } from '../controls.js';
import { scriptPlayer } from './script-player.js';
import { SearchPanel } from './search.js';

const PROGRAM = 'program';
const SCRIPT = 'script';
const CLOCKS = { startClock: 5, playClock: 5 };
const SEATS = {
  human: 'You',
  computer: 'Computer',
  random: 'Random',
  [SCRIPT]: 'Script',
  [PROGRAM]: 'GGP program',
};
const MOST_SHOWN = 300;

const { compare } = new Intl.Collator('en', { numeric: true });

/** A match of the rules in the editor, with its true facts and legal moves in view. */
export class Trial {
  /** The text that a role plays by, from when it is next seated or the match restarts. */
  script = '';
  onScriptSeated?: () => void;

  private readonly search = new SearchPanel(find('#search'));
  private rules = '';
  private readonly board = document.createElement('board-game');
  private roles: readonly string[] = [];
  private readonly seats: string[] = [];
  /** Until it is given, the program's seat is the visitor's, so that no move is made for want of it. */
  private address = '';
  private facts: readonly string[] = [];
  private earlier: readonly string[] = [];

  constructor() {
    this.board.addEventListener('match-event', ({ detail }) =>
      this.follow(detail.type === 'start'),
    );
    this.board.addEventListener('match-seek', () => this.follow(false));
  }

  open(rules: string, roles: readonly string[]): void {
    if (this.board.src) URL.revokeObjectURL(this.board.src);
    this.board.src = URL.createObjectURL(new Blob([rules]));
    this.rules = rules;
    this.roles = roles;
    this.seat();
    if (!this.board.isConnected) find('#board').append(this.board);
    // On a phone the board is far down the page, where it would not start by itself.
    this.board.ready.catch(() => {});
  }

  private seat(): void {
    const words = this.roles.map((_, index) => this.seats[index] ?? 'human');
    const hasProgram = words.includes(PROGRAM);
    const isTimed = hasProgram || words.includes(SCRIPT);
    this.board.players = words.map((word) => {
      if (word === SCRIPT) return scriptPlayer(() => this.script, this.rules, CLOCKS);
      return word === PROGRAM ? this.address || 'human' : word;
    });
    this.board.startClock = isTimed ? CLOCKS.startClock : undefined;
    this.board.playClock = isTimed ? CLOCKS.playClock : undefined;

    const choose = (index: number) => (event: Event) => {
      this.seats[index] = (event.target as HTMLSelectElement).value;
      if (this.seats[index] === SCRIPT) this.onScriptSeated?.();
      this.seat();
    };
    const point = (event: Event) => {
      this.address = (event.target as HTMLInputElement).value.trim();
      this.seat();
    };
    const options = (chosen: string) =>
      Object.entries(SEATS).map(
        ([word, label]) =>
          html`<option value=${word} .selected=${live(word === chosen)}>${label}</option>`,
      );
    const selects = this.roles.map(
      (role, index) =>
        html`<label class="field"
          >Role ${role}<select @change=${choose(index)}>
            ${options(words[index])}
          </select></label
        >`,
    );
    const address = html`<label class="field"
      >Its address<input
        type="url"
        placeholder="http://localhost:9147"
        .value=${this.address}
        @change=${point}
    /></label>`;
    render([selects, hasProgram ? address : nothing], find('#seats'));
    this.inspect();
  }

  private follow(fresh: boolean): void {
    const facts = this.board.match?.facts ?? [];
    if (fresh) this.earlier = facts;
    else if (facts !== this.facts) this.earlier = this.facts;
    this.facts = facts;
    this.inspect();
  }

  private mayAct(match: MatchSnapshot, role: string): boolean {
    const seat = this.seats[match.roles.indexOf(role)] ?? 'human';
    return seat === 'human' && match.toAct.includes(role);
  }

  /** The element shows any failure. */
  private attempt(work: Promise<unknown>): void {
    work.catch(() => {}).then(() => this.inspect());
  }

  private async stepAtRandom(match: MatchSnapshot): Promise<void> {
    const mine = match.roles.filter((role) => this.mayAct(match, role));
    const choosing = mine.filter((role) => match.legal(role).length > 1);
    // The element makes the forced moves itself.
    for (const role of choosing.length > 0 ? choosing : mine.slice(0, 1)) {
      const legal = match.legal(role);
      await this.board.act(legal[Math.floor(Math.random() * legal.length)], role);
    }
  }

  private inspect(): void {
    const { board } = this;
    const { match } = board;
    if (!match) return;
    this.search.follow(match);
    const button = (label: string, enabled: boolean, work: () => Promise<unknown>) =>
      html`<button
        type="button"
        aria-disabled=${!enabled}
        @click=${() => enabled && this.attempt(work())}
      >
        ${label}
      </button>`;
    const moves = (role: string) =>
      html`<h2>Legal for ${role}</h2>
        ${chips(match.legal(role), (move) =>
          button(move, this.mayAct(match, role), () => board.act(move, role)),
        )}`;
    const goals = match.roles.map((role) => `${role} ${match.outcome?.scores[role]}`);
    const [before, now] = [new Set(this.earlier), new Set(this.facts)];
    const gone = this.earlier.filter((fact) => !now.has(fact));
    const canStep = match.roles.some((role) => this.mayAct(match, role));
    const panel = html`<div class="row">
        ${button('Random step', canStep, () => this.stepAtRandom(match))}
        ${button('Restart', true, () => board.newMatch())}
      </div>
      <h2>True now</h2>
      ${chips(this.facts, (fact) => (before.has(fact) ? html`<span>${fact}</span>` : html`<ins>${fact}</ins>`))}
      ${
        gone.length > 0
          ? html`<h2>No longer true</h2>
              ${chips(gone, (fact) => html`<del>${fact}</del>`)}`
          : nothing
      }
      ${
        match.outcome
          ? html`<h2>Terminal, with the goals</h2>
              ${chips(goals, (goal) => html`<span>${goal}</span>`)}`
          : match.roles.map(moves)
      }`;
    render(panel, find('#inspector'));
  }
}

function chips(terms: readonly string[], draw: (term: string) => unknown) {
  const shown = terms.toSorted(compare).slice(0, MOST_SHOWN);
  const rest = terms.length - shown.length;
  return html`<ul class="chips">
    ${shown.map((term) => html`<li>${draw(term)}</li>`)}
    ${rest > 0 ? html`<li>and ${rest} more</li>` : terms.length === 0 ? html`<li>nothing</li>` : nothing}
  </ul>`;
}
