import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { nextTask } from '../../match/slices.js';
import type { Decision, Review } from '../../search/review/review.js';
import { buttons, tool } from '../chrome/buttons.js';
import { hasControl } from '../contracts/attributes.js';
import { pause } from '../pause.js';
import type { Choice, Frame } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { drawNotes, noteStyles } from './moves/draw-notes.js';
import { moveList, moveListStyles, revealCurrent } from './moves/move-list.js';
import { nearestDecision } from './study/nearest-decision.js';
import { Notebook } from './moves/notebook.js';
import { notedAt, signsAt } from './moves/notes-at.js';
import { panel, panelStyles } from './widgets/panel.js';
import { Timeline, type Stop } from './moves/timeline.js';
import { transport, TRANSPORT_ICONS, transportStyles, wayOf, type Way } from './moves/transport.js';

const EVENTS_AT_ONCE = 5000;
/** With more games than this in a match or a file, the board and the list are drawn in two tasks. */
const GAMES_AT_ONCE = 50;
const AUTOPLAY_MS = 900;
const FASTEST_AUTOPLAY_MS = 60;

/** Walks through a match, whether it is over or still being played. */
export default class Replay implements Addon {
  readonly styles = [panelStyles, moveListStyles, transportStyles, noteStyles];
  /** The list of moves is out. */
  isOpen = false;
  readonly #stops: Timeline;
  readonly #mistakes = new WeakMap<Review, Map<number, Decision>>();
  #autoplay?: AbortController;
  #scrolledTo?: object;
  #notes?: Notebook;
  #isAnnotating = false;
  #hasWaited = false;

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

  get isAnnotated(): boolean {
    return this.#notes?.isChanged ?? false;
  }

  /** There is a decision at the moment on screen or near it, for a hint to be about. */
  get hasDecision(): boolean {
    return nearestDecision(this.host.table, this.host.snapshot) !== undefined;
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
    const way = wayOf(event);
    if (plays) this.#toggleAutoplay();
    else if (way) this.#press(way);
    return plays || Boolean(way);
  }

  bar(frame: Frame) {
    if (!this.#hasTransport) return undefined;
    const { page, snapshot, mode, isFree } = this.host;
    const { text } = page;
    const { event } = this.#current;
    const about = event === snapshot.event || mode.at === undefined || this.#isAtEnd;
    const playing = this.#autoplay ? 'pause' : 'autoplay';
    const autoplay = tool(TRANSPORT_ICONS[playing], {
      label: text(playing),
      bare: true,
      disabled: !isFree || this.#timeline.end.moves === 0,
      run: () => this.#toggleAutoplay(),
    });
    return html`${transport(
      text,
      (way) => isFree && this.#leadsOn(way),
      (way) => this.#press(way),
      autoplay,
    )}
    ${about && event.illegal ? html`<p class="comment illegal">${text('illegalStood')}</p>` : nothing}
    ${about ? this.#drawNotes(frame) : nothing}`;
  }

  panel(frame: Frame) {
    if (!this.isOpen || !this.#hasTransport) return undefined;
    const { host } = this;
    const { page } = host;
    const { text } = page;
    const games = host.collection?.titles.length ?? this.#timeline.starts.length;
    if (!this.#hasWaited && games > GAMES_AT_ONCE) {
      setTimeout(() => ((this.#hasWaited = true), page.redraw()));
      return panel(text, text('moves'), nothing, undefined, 'moves');
    }
    const [current, notebook] = [this.#current, this.#notebook];
    const list = moveList(host, frame, {
      stops: this.#timeline.stopsOf(current.game),
      current: this.#aboutToPlay ?? current,
      mistakes: this.#mistakesIn(host.findings),
      signs: (stop, before) => (notebook ? signsAt(host.table, notebook, stop, before) : ''),
      show: (index) => {
        this.close();
        page.attempt(() => this.show(index));
      },
    });
    const playOn = host.mode.kind === 'replaying' ? host.offer(text('playOn'), 'playOn') : [];
    const choices = [...playOn, ...host.offer(text('review'), 'review'), ...this.#annotating()];
    const content = html`${this.#gamePicker()} ${list} ${buttons(choices)}`;
    return panel(text, text('moves'), content, () => page.attempt(() => this.toggle()), 'moves');
  }

  drawn(): void {
    const { page, snapshot } = this.host;
    if (this.#scrolledTo !== snapshot.event && revealCurrent(page.root))
      this.#scrolledTo = snapshot.event;
  }

  /** None while the screen has one viewer's view, which is no record. */
  get #notebook(): Notebook | undefined {
    const { table, page } = this.host;
    if (table.now.view) return undefined;
    return (this.#notes ??= new Notebook(table, () => page.redraw()));
  }

  #annotating(): Choice[] {
    const { table, page } = this.host;
    if (!table.annotate || !this.#notebook || !hasControl(page.element, 'settings')) return [];
    const toggle = async () => {
      this.#isAnnotating = !this.#isAnnotating;
      this.close();
      await page.reveal('.notes');
    };
    return [
      {
        label: page.text('annotate'),
        pressed: this.#isAnnotating,
        run: () => page.attempt(toggle),
      },
    ];
  }

  #drawNotes(frame: Frame) {
    const { host } = this;
    const { table, snapshot, page } = host;
    const notebook = this.#notebook;
    const noted =
      notebook &&
      notedAt(table, this.#timeline, this.#current, snapshot.outcome && snapshot.event.index);
    if (!noted) return nothing;
    return drawNotes(page, frame, {
      ...noted,
      notebook,
      isEditing: this.#isAnnotating && this.#annotating().length > 0,
      explore: (branch) => host.run('explore', branch),
    });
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
