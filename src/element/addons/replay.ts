import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { nextTask } from '../../match/slices.js';
import type { Decision, Review } from '../../search/review/review.js';
import { buttons, tool } from '../chrome/buttons.js';
import { pause } from '../pause.js';
import type { Frame } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { moveList, moveListStyles } from './parts/move-list.js';
import { panel, panelStyles } from './parts/panel.js';
import { Timeline, type Stop } from './parts/timeline.js';

const ICONS = {
  first: 'M18 6l-6 6 6 6M7 6v12',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  last: 'M6 6l6 6-6 6M17 6v12',
  autoplay: 'M8 5.5v13L18.5 12z',
  pause: 'M9 6v12M15 6v12',
};

type Way = 'first' | 'back' | 'forward' | 'last';

const KEYS: Record<string, Way> = {
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
};
const EVENTS_AT_ONCE = 5000;
const AUTOPLAY_MS = 900;
const FASTEST_AUTOPLAY_MS = 60;

const styles = css`
  .transport {
    display: flex;
    justify-content: center;
    direction: ltr;
  }
  .transport .tool {
    flex: 0 1 4.5em;
    color: var(--text);
  }
  .comment {
    padding: 0.2em 0.5em 0.4em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .comment.illegal {
    color: var(--danger);
  }
`;

/** Walks through a match, whether it is over or still being played. */
export class Replay implements Addon {
  readonly styles = [panelStyles, moveListStyles, styles];
  /** The list of moves is out. */
  isOpen = false;
  readonly #stops: Timeline;
  readonly #mistakes = new WeakMap<Review, Map<number, Decision>>();
  #autoplay?: AbortController;
  #scrolledTo?: number;

  constructor(private readonly host: AddonHost) {
    const { table } = host;
    this.#stops = new Timeline(table.now.events.find(({ type }) => type === 'start')!);
  }

  async prepare(): Promise<void> {
    const { host } = this;
    for (let at = EVENTS_AT_ONCE; at < host.latest.event.index; at += EVENTS_AT_ONCE) {
      this.#stops.follow(host.table.at(at), at);
      await nextTask();
    }
  }

  async toggle(): Promise<void> {
    const { host } = this;
    this.isOpen = !this.isOpen;
    this.close();
    if (this.isOpen) await host.page.reveal('.transport');
    else if (host.home.kind !== 'replaying') await host.enter(host.home);
  }

  async goTo(step: number | string): Promise<void> {
    const { host } = this;
    const stop = this.#timeline.find(step);
    this.close();
    if (String(step).trim().toLowerCase() === 'end') return this.#go('last');
    if (host.home.kind !== 'quiz') return this.show(stop.event.index);
    // A quiz asks about the decision that follows a step, so it shows the dice too.
    const steps = host.latest.steps.slice(stop.step?.index ?? 0);
    const events = stop.step ? [] : host.table.now.events.slice(0, steps[0]?.events[0]?.index);
    const turn = [...events, ...steps.flatMap((it) => it.events)].find((it) => it.type === 'turn');
    await this.show((turn ?? stop.event).index);
  }

  close(): void {
    this.#autoplay?.abort();
    this.#autoplay = undefined;
    void this.host.page.redraw();
  }

  follow(): void {
    if (this.#autoplay && this.host.mode.kind !== 'replaying') this.close();
  }

  key(event: KeyboardEvent): boolean {
    const [target] = event.composedPath() as Element[];
    if (!this.#hasTransport) return false;
    const plays = event.key === ' ' && !target.matches('button, summary');
    const way = Object.hasOwn(KEYS, event.key) && KEYS[event.key];
    if (plays) this.#toggleAutoplay();
    else if (way) this.#press(way);
    return plays || Boolean(way);
  }

  bar() {
    if (!this.#hasTransport) return undefined;
    const { page, snapshot, mode, isFree } = this.host;
    const { text } = page;
    const { event, roll } = this.#current;
    const about = event === snapshot.event || mode.at === undefined || this.#isAtEnd;
    const remarks = about ? [roll, event, snapshot.outcome && snapshot.event] : [];
    const comments = remarks.map((told) => told?.comment).filter(Boolean);
    const step = (way: Way) => {
      const disabled = !isFree || !this.#leadsOn(way);
      return tool(ICONS[way], {
        label: text(way),
        bare: true,
        disabled,
        run: () => this.#press(way),
      });
    };
    const playing = this.#autoplay ? 'pause' : 'autoplay';
    const disabled = !isFree || this.#timeline.end.moves === 0;
    return html`<div class="transport" role="group" aria-label=${text('replay')}>
        ${step('first')} ${step('back')}
        ${tool(ICONS[playing], { label: text(playing), bare: true, disabled, run: () => this.#toggleAutoplay() })}
        ${step('forward')} ${step('last')}
      </div>
      ${about && event.illegal ? html`<p class="comment illegal">${text('illegalStood')}</p>` : nothing}
      ${comments.map((comment) => html`<p class="comment" part="comment" dir="auto" .textContent=${comment}></p>`)}`;
  }

  panel(frame: Frame) {
    if (!this.isOpen || !this.#hasTransport) return undefined;
    const { host } = this;
    const { page } = host;
    const { text } = page;
    const current = this.#current;
    const list = moveList(host, frame, {
      stops: this.#timeline.stopsOf(current.game),
      current: this.#aboutToPlay ?? current,
      mistakes: this.#mistakesIn(host.findings),
      show: (index) => {
        this.close();
        page.attempt(() => this.show(index));
      },
    });
    const playOn = host.mode.kind === 'replaying' ? host.offer(text('playOn'), 'playOn') : [];
    const choices = [...playOn, ...host.offer(text('review'), 'review')];
    const content = html`${this.#gamePicker()} ${list} ${buttons(choices)}`;
    return panel(text, text('moves'), content, () => page.attempt(() => this.toggle()), 'moves');
  }

  /** Keeps the current move in view, without scrolling the page as `scrollIntoView` would. */
  drawn(): void {
    const { root } = this.host.page;
    const line = root.querySelector<HTMLElement>('.sheet [aria-current="true"]');
    const { event } = this.host.snapshot;
    if (!line || this.#scrolledTo === event.index) return;
    this.#scrolledTo = event.index;
    const sheet = line.parentElement!;
    const lowest = line.offsetTop + line.offsetHeight - sheet.clientHeight;
    sheet.scrollTop = Math.min(Math.max(sheet.scrollTop, lowest), line.offsetTop);
    if (sheet.contains(root.activeElement)) line.focus({ preventScroll: true });
  }

  get #timeline(): Timeline {
    const { latest, home } = this.host;
    return this.#stops.follow(latest, home.at ?? latest.event.index);
  }

  get #current(): Stop {
    return this.#timeline.stopAt(this.host.snapshot.event.index);
  }

  get #hasTransport(): boolean {
    const { kind } = this.host.mode;
    return kind === 'replaying' || (this.isOpen && (kind === 'playing' || kind === 'diagram'));
  }

  get #isAtEnd(): boolean {
    const { mode, home } = this.host;
    return mode.kind === home.kind && mode.at === home.at;
  }

  /** While a decision is on show, the move that answered it. */
  get #aboutToPlay(): Stop | undefined {
    const deciding = !this.#isAtEnd && this.host.snapshot.event.type === 'turn';
    return deciding ? this.#timeline.after(this.#current) : undefined;
  }

  #leadsOn(way: Way): boolean {
    if (way === 'forward' || way === 'last') return !this.#isAtEnd;
    const { event, step } = this.#current;
    return step !== undefined || (!this.#isAtEnd && this.host.snapshot.event !== event);
  }

  async #go(way: Way): Promise<void> {
    const [timeline, current] = [this.#timeline, this.#current];
    const { index } = this.host.snapshot.event;
    const between = !this.#isAtEnd && index > current.event.index;
    const target = {
      first: () => timeline.stopAt(0),
      back: () => (between ? current : timeline.stopAt(current.event.index - 1)),
      forward: () => timeline.after(current),
      last: () => undefined,
    }[way]();
    if (target || !this.#isAtEnd) await this.show(target?.event.index);
  }

  /** Shows the match just after an event; or as it stands. */
  async show(at?: number): Promise<void> {
    const { host } = this;
    const { page, home } = host;
    if (host.mode.kind !== 'replaying') this.isOpen = true;
    const kind = home.kind === 'quiz' ? 'quiz' : 'replaying';
    const shown = host.enter(at === undefined ? home : { kind, at });
    const { position, event } = host.snapshot;
    page.announce(host.lookOf(host.snapshot).sentence);
    page.fire('match-seek', { step: this.#current.moves, index: event.index, position });
    await shown;
  }

  #mistakesIn(review: Review | undefined): ReadonlyMap<number, Decision> {
    if (review && !this.#mistakes.has(review)) {
      const marked = review.decisions.filter(({ mark }) => mark);
      this.#mistakes.set(review, new Map(marked.map((decision) => [decision.index, decision])));
    }
    return (review && this.#mistakes.get(review)) ?? new Map();
  }

  #gamePicker() {
    const { page } = this.host;
    const { starts } = this.#timeline;
    if (starts.length < 2) return nothing;
    const pick = (event: Event) =>
      page.attempt(() => this.goTo(`${(event.target as HTMLSelectElement).selectedIndex + 1}:0`));
    const shown = this.#current.game;
    const option = ({ event, game }: Stop) => {
      const score = event.type === 'start' ? Object.values(event.score).join('–') : '';
      const words = page.text('gameAt', { game: game + 1, score });
      return html`<option .selected=${game === shown}>${words}</option>`;
    };
    return html`<select aria-label=${page.text('game')} @change=${pick}>
      ${guard([starts.at(-1), shown, page.text('game')], () => starts.map(option))}
    </select>`;
  }

  #press(way: Way): void {
    this.close();
    this.host.page.attempt(() => this.#leadsOn(way) && this.#go(way));
  }

  #toggleAutoplay(): void {
    if (this.#autoplay) return this.close();
    const { page } = this.host;
    const { signal } = (this.#autoplay = new AbortController());
    page.attempt(async () => {
      if (this.#isAtEnd) await this.#go('first');
      while (!signal.aborted && !this.#isAtEnd) {
        await this.#go('forward');
        await pause(Math.max(AUTOPLAY_MS * page.settings.pace, FASTEST_AUTOPLAY_MS), signal);
      }
      if (!signal.aborted) this.close();
    });
  }
}
