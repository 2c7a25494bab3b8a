import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { buttons, tool } from '../chrome/buttons.js';
import { pause } from '../pause.js';
import type { Session } from '../session/session.js';
import type { Choice, Frame } from '../views/view.js';
import type { Addon } from './addon.js';
import { moveList, moveListStyles } from './parts/move-list.js';
import { panel, panelStyles } from './parts/panel.js';
import { Timeline, type Stop } from './parts/timeline.js';

type Way = 'first' | 'back' | 'forward' | 'last';

const KEYS: Record<string, Way> = {
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
};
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
  isOpen = false;
  #timeline?: Timeline;
  #autoplay?: AbortController;
  #scrolledTo?: number;

  constructor(private readonly session: Session) {}

  get timeline(): Timeline {
    const { table, presenter } = this.session;
    const known = Math.max(presenter.presented, 0);
    if (this.#timeline?.events.length !== known + 1)
      this.#timeline = new Timeline(table.at(known).events);
    return this.#timeline;
  }

  get current(): Stop {
    return this.timeline.stopAt(this.session.snapshot.event.index);
  }

  open(): void {
    this.isOpen = true;
    void this.session.controller.redraw();
  }

  toggle(): void {
    if (!this.isOpen) return this.open();
    this.isOpen = false;
    this.close();
    if (this.session.live) this.session.presenter.resume();
  }

  async goTo(step: number | string): Promise<void> {
    const stop = this.timeline.find(step);
    this.close();
    await (String(step) === 'end' ? this.go('last') : this.#showStop(stop));
  }

  async go(way: Way): Promise<void> {
    const { stops } = this.timeline;
    const { index } = this.session.snapshot.event;
    const at = stops.indexOf(this.current);
    const between = this.session.presenter.browsing && index > this.current.index;
    const target = {
      first: 0,
      back: between ? at : Math.max(at - 1, 0),
      forward: at + 1,
      last: stops.length,
    }[way];
    await (stops[target] ? this.show(stops[target].index) : this.#showPresent());
  }

  /** Shows the match just after an event. */
  async show(index: number): Promise<void> {
    const { presenter, controller } = this.session;
    this.isOpen = true;
    const shown = presenter.browse(index);
    controller.announce(this.session.commentary.tell(presenter.snapshot.event));
    this.#fireSeek();
    await shown;
  }

  /** Between two turns nobody has a choice: this goes to the last moment at which someone had. */
  async showDecision(): Promise<void> {
    const turns = this.timeline.standing.filter(({ type }) => type === 'turn');
    const { event } = this.session.snapshot;
    const turn =
      event.type === 'start'
        ? turns.find(({ index }) => index > event.index)
        : turns.findLast(({ index }) => index < event.index);
    if (turn) await this.show(turn.index);
  }

  async playOn(): Promise<void> {
    const { session } = this;
    const { presenter, table, controller } = session;
    if (controller.element.readonly) throw new Error('The board is read-only.');
    this.close();
    if (presenter.browsing) await table.rewind?.(session.snapshot.event.index);
    session.paused = false;
    presenter.resume();
    session.refresh();
    await presenter.shown();
    await controller.redraw();
  }

  close(): void {
    this.#autoplay?.abort();
    this.#autoplay = undefined;
    void this.session.controller.redraw();
  }

  key(event: KeyboardEvent): boolean {
    const [target] = event.composedPath() as Element[];
    if (!this.isOpen) return false;
    const plays = event.key === ' ' && !target.matches('button');
    if (plays) this.#toggleAutoplay();
    else if (KEYS[event.key]) this.#press(KEYS[event.key]);
    return plays || event.key in KEYS;
  }

  bar() {
    const { text, snapshot, presenter } = this.session;
    if (!this.isOpen) return undefined;
    const { stops } = this.timeline;
    const { event, roll, index } = this.current;
    const about = index === snapshot.event.index || !presenter.browsing;
    const comments = about ? [roll?.comment, event.comment].filter(Boolean) : [];
    const step = (way: Way) =>
      tool(way, { label: text(way), bare: true, run: () => this.#press(way) });
    const playing = this.#autoplay ? 'pause' : 'autoplay';
    return html`<div class="transport" role="group" aria-label=${text('replay')}>
        ${step('first')} ${step('back')}
        ${tool(playing, { label: text(playing), bare: true, disabled: stops.length < 2, run: () => this.#toggleAutoplay() })}
        ${step('forward')} ${step('last')}
      </div>
      ${about && event.illegal ? html`<p class="comment illegal">${text('illegalStood')}</p>` : nothing}
      ${comments.map((comment) => html`<p class="comment" part="comment" dir="auto" .textContent=${comment}></p>`)}`;
  }

  panel(frame: Frame) {
    const { session, current, timeline } = this;
    const { text, addons, controller } = session;
    if (!this.isOpen || addons.peek('quiz')?.asking) return undefined;
    const list = moveList(session, {
      stops: timeline.stops.filter((stop) => stop.game === current.game),
      current: this.#aboutToPlay ?? current,
      decisionsOf: (stop) => addons.peek('review')?.decisionsOf(stop) ?? [],
      choose: (stop) => {
        this.close();
        const mistake = addons
          .peek('review')
          ?.decisionsOf(stop)
          .find(({ mark }) => mark);
        controller.attempt(() => this.show(mistake?.turn ?? stop.index));
      },
    });
    const content = html`${this.#gamePicker()} ${list} ${buttons(this.#choices(frame))}`;
    return panel(text, text('moves'), content, () => this.toggle(), 'moves');
  }

  /** Keeps the current move in view, without scrolling the page as `scrollIntoView` would. */
  drawn(): void {
    const { root } = this.session.controller;
    const line = root.querySelector<HTMLElement>('.sheet [aria-current="true"]');
    const { event } = this.session.snapshot;
    if (!line || this.#scrolledTo === event.index) return;
    this.#scrolledTo = event.index;
    const sheet = line.parentElement!;
    const lowest = line.offsetTop + line.offsetHeight - sheet.clientHeight;
    sheet.scrollTop = Math.min(Math.max(sheet.scrollTop, lowest), line.offsetTop);
    if (sheet.contains(root.activeElement)) line.focus({ preventScroll: true });
  }

  /** While a decision is on show, the move that answered it. */
  get #aboutToPlay(): Stop | undefined {
    const {
      presenter,
      snapshot: { event },
    } = this.session;
    const deciding = presenter.browsing && event.type === 'turn';
    return deciding ? this.timeline.stops.find((stop) => stop.index > event.index) : undefined;
  }

  #choices({ snapshot }: Frame): Choice[] {
    const { text, controller, addons, presenter, paused, table } = this.session;
    const choices: Choice[] = [];
    const decided = table.now.outcome && this.current.step === this.timeline.stops.at(-1)!.step;
    if (
      (presenter.browsing || paused) &&
      !controller.element.readonly &&
      !decided &&
      !snapshot.outcome
    ) {
      choices.push({ label: text('playOn'), run: () => controller.attempt(() => this.playOn()) });
    }
    if (
      this.session.venue.advises &&
      !addons.peek('review')?.isOpen &&
      this.timeline.stops.length > 1
    ) {
      const review = async () => (await addons.load('review')).run();
      choices.push({ label: text('review'), run: () => controller.attempt(review) });
    }
    return choices;
  }

  #gamePicker() {
    const { text, controller } = this.session;
    const { starts } = this.timeline;
    if (starts.length < 2) return nothing;
    const pick = (event: Event) => {
      const start = starts[(event.target as HTMLSelectElement).selectedIndex];
      controller.attempt(() => this.goTo(`${start.game + 1}:0`));
    };
    return html`<select aria-label=${text('game')} @change=${pick}>
      ${starts.map(({ event, game }) => {
        const score = event.type === 'start' ? Object.values(event.score).join('–') : '';
        return html`<option .selected=${live(game === this.current.game)}>
          ${text('gameAt', { game: game + 1, score })}
        </option>`;
      })}
    </select>`;
  }

  /** A quiz asks about the decision that follows a step, so it shows the dice too. */
  #showStop({ index }: Stop): Promise<void> {
    const asked = this.session.controller.element.quiz;
    const turn =
      asked && this.timeline.standing.find((event) => event.type === 'turn' && event.index > index);
    return this.show(turn ? turn.index : index);
  }

  async #showPresent(): Promise<void> {
    const { presenter, controller } = this.session;
    if (!presenter.browsing) return;
    presenter.resume();
    this.#fireSeek();
    await controller.redraw();
  }

  #fireSeek(): void {
    const { controller, snapshot } = this.session;
    const { position, event } = snapshot;
    controller.fire('match-seek', { step: this.current.step, index: event.index, position });
  }

  #press(way: Way): void {
    this.close();
    this.session.controller.attempt(() => this.go(way));
  }

  #toggleAutoplay(): void {
    if (this.#autoplay) return this.close();
    const { controller, presenter } = this.session;
    const { signal } = (this.#autoplay = new AbortController());
    controller.attempt(async () => {
      if (!presenter.browsing) await this.go('first');
      while (!signal.aborted && presenter.browsing) {
        await this.go('forward');
        await pause(Math.max(AUTOPLAY_MS * controller.settings.pace, FASTEST_AUTOPLAY_MS), signal);
      }
      if (!signal.aborted) this.close();
    });
  }
}
