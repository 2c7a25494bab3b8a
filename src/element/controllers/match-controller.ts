import type { CSSResult, PropertyValues, ReactiveController } from 'lit';
import { messageOf } from '../../match/errors.js';
import type { MatchOptions } from '../../match/options.js';
import { Announcer } from './announcer.js';
import type { BoardGame } from '../board-game.js';
import type { Keeper } from './persist.js';
import { Lookout } from './visibility.js';
import type * as Openers from '../opening/open-match.js';
import type { FileContent, Opening } from '../opening/open-match.js';
import { registry } from '../registry.js';
import type { Session } from '../session/session.js';
import { readSettings, type Settings } from '../contracts/attributes.js';
import { Surroundings } from './environment.js';
import type { Text } from '../text/text.js';
import type { Prompt } from '../views/view.js';

const STARTING = [
  'game',
  'src',
  'module',
  'record',
  'matchLength',
  'games',
  'jacoby',
  'seed',
  'position',
  'persist',
  'room',
];
const CHECKED = ['level', 'automove', 'pace', 'startClock', 'playClock', 'direction', 'names'];

/** The code that plays a match loads with the first match, so a finder is handed it. */
type Finder = (openers: typeof Openers, signal: AbortSignal) => Promise<Opening>;

/** Opens the match that the attributes ask for, and keeps it in line with them. */
export class MatchController implements ReactiveController {
  session?: Session;
  settings!: Settings;
  /** What went wrong last. */
  notice?: Prompt;
  readonly announcer = new Announcer();
  readonly surroundings: Surroundings;
  readonly #lookout: Lookout;
  #keeper?: Keeper;
  #opening = new AbortController();
  #opened: Promise<void> = Promise.resolve();
  /** What to do on coming back to a page. */
  #wake?: () => void;
  /** Repeats the opening that is under way. */
  #pending?: () => void;

  constructor(readonly element: BoardGame) {
    this.surroundings = new Surroundings(element, (error) => this.fail(error));
    this.#lookout = new Lookout(element);
    element.addController(this);
  }

  get text(): Text {
    return this.surroundings.text;
  }

  get root(): ShadowRoot {
    return this.element.shadowRoot!;
  }

  get isDiagram(): boolean {
    return this.element.readonly && !this.element.quiz && !this.element.room;
  }

  /** Settles with the last opening that was asked for. */
  async ready(): Promise<Session> {
    this.#lookout.release();
    for (;;) {
      await this.element.updateComplete;
      await this.surroundings.loaded;
      const opened = this.#opened;
      await opened.catch(() => {});
      if (opened !== this.#opened || this.element.isUpdatePending) continue;
      await opened;
      if (this.session) return this.session;
      throw new Error('The element was removed before its match began.');
    }
  }

  /** The match on screen, which a later opening that failed has left as it was. */
  current(): Promise<Session> {
    return this.ready().catch((error) => this.session ?? Promise.reject(error));
  }

  hostConnected(): void {
    registry.listeners.add(this.#registered);
    const wake = this.#wake;
    this.#wake = undefined;
    wake?.();
    this.element.requestUpdate();
  }

  hostDisconnected(): void {
    registry.listeners.delete(this.#registered);
    // A move within the page is a removal and an insertion in one task, and disturbs nothing.
    queueMicrotask(() => this.element.isConnected || this.#sleep());
  }

  /** Called with the element's changed properties before each drawing. */
  follow(changed: PropertyValues): void {
    const { element, session } = this;
    const any = (...names: string[]) => names.some((name) => changed.has(name));
    this.surroundings.follow(any('theme'));
    // A diagram costs little, and must be there when the page is printed.
    if (this.isDiagram && !element.src) this.#lookout.release();
    const first = !element.hasUpdated;
    if (first || any(...CHECKED, ...STARTING, 'players', 'orientation', 'step', 'theme'))
      this.notice = undefined;
    if (first || any(...CHECKED)) {
      const { settings, errors } = readSettings(element);
      this.settings = settings;
      for (const error of errors) this.fail(error);
    }

    const lacksDice =
      any('readonly', 'quiz') && !this.isDiagram && session?.table.now.event.type === 'start';
    if (first || any(...STARTING) || (lacksDice && session.table.now.toAct.length === 0)) {
      this.restart(first || any('persist', 'room'));
    } else if (session && changed.size > 0) {
      const work = session.wishes.follow(any);
      if (work) this.#track(work);
    }
  }

  /** The same game again, or with `options` from another position. */
  newMatch(options?: MatchOptions): Promise<void> {
    this.notice = undefined;
    return this.#open(({ openAgain }, signal) =>
      openAgain(this.element, this.session?.venue, signal, options),
    );
  }

  load(file: FileContent): Promise<void> {
    this.notice = undefined;
    this.#lookout.release();
    return this.#open(({ openFile }, signal) => openFile(this.element, file, signal));
  }

  async redraw(): Promise<void> {
    this.element.requestUpdate();
    await this.element.updateComplete;
  }

  adopt(styles: readonly CSSResult[]): void {
    const { root } = this;
    const sheets = new Set([
      ...root.adoptedStyleSheets,
      ...styles.map((style) => style.styleSheet!),
    ]);
    root.adoptedStyleSheets = [...sheets];
  }

  announce(message: string): void {
    this.announcer.say(message);
  }

  fire(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Shows an error and tells the host. */
  fail(error: unknown, more?: object, choices?: Prompt['choices']): void {
    const message = messageOf(error);
    this.notice = { text: message, choices };
    this.element.requestUpdate();
    // It may come from inside an update, where a listener's changes would be lost.
    queueMicrotask(() => this.fire('match-error', { message, ...more }));
  }

  /** Runs what a person asked for on screen, where nobody awaits a promise. */
  attempt(work: () => unknown): void {
    (async () => work())().catch((error) => {
      if (error?.name !== 'AbortError' && this.notice?.text !== messageOf(error)) this.fail(error);
    });
  }

  /** Opens what the attributes ask for. With `restore`, a stored match comes first. */
  restart(restore: boolean): void {
    const { element } = this;
    void this.#open(async ({ openNamed }, signal) => {
      if (restore) {
        const persist = !element.room && element.persist;
        const keeping = persist ? await import('./persist.js') : undefined;
        signal.throwIfAborted();
        this.#keeper?.stop();
        this.#keeper = keeping && new keeping.Keeper(this, persist as string);
      }
      return (restore && (await this.#keeper?.restore(signal))) || openNamed(element, signal);
    });
  }

  /** The match on screen rests while the next one opens, and goes on if that fails. */
  #open(find: Finder, former?: Session): Promise<void> {
    this.#opening.abort();
    const { signal } = (this.#opening = new AbortController());
    this.session?.stop();
    if (!this.element.isConnected) {
      this.#wake = () => void this.#open(find, former);
      return (this.#opened = Promise.resolve());
    }
    this.#pending = () => void this.#open(find, former);
    this.#opened = this.#replaceSession(find, signal, former).catch((error) => {
      if (signal.aborted) return;
      this.#pending = undefined;
      this.fail(error);
      if (this.session) this.session.start();
      throw error;
    });
    this.#opened.catch(() => {});
    return this.#opened;
  }

  async #replaceSession(find: Finder, signal: AbortSignal, former?: Session): Promise<void> {
    await this.#lookout.released;
    const openers = await import('../opening/open-match.js');
    signal.throwIfAborted();
    const opening = await find(openers, signal);
    const session = await openers.sessionFor(this, opening, former);
    await this.surroundings.loaded;
    if (signal.aborted) return opening.venue.close();

    this.#pending = undefined;
    if (this.session?.venue !== opening.venue) this.session?.venue.close();
    this.session = session;
    this.adopt([session.view.styles]);
    this.#keeper?.watch(session.venue);
    await session.wishes.begin(opening, former);
    if (signal.aborted) return;
    session.start();
    await this.redraw();
    if (opening.kind !== 'fresh' && !former)
      this.fire('match-load', { position: session.snapshot.position });
    if (!session.presenter.browsing) await session.presenter.shown();
  }

  /** Makes `ready` wait for work on the running match. */
  #track(work: Promise<void>): void {
    const done = work.catch((error) => this.fail(error));
    this.#opened = Promise.allSettled([this.#opened, done]).then(() => {});
  }

  readonly #registered = (): void => {
    this.session?.wishes.retrySeats();
    this.element.requestUpdate();
  };

  #sleep(): void {
    const { session } = this;
    this.#opening.abort();
    this.#keeper?.stop();
    session?.stop();
    session?.venue.close();
    const resume = async (): Promise<Opening> => ({
      venue: await session!.venue.reopen(),
      kind: session!.paused ? 'transcript' : 'resumed',
      replay: session!.addons.peek('replay')?.isOpen,
    });
    this.#wake ??= this.#pending ?? (session && (() => void this.#open(resume, session)));
  }
}
