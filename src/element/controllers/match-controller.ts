import type { PropertyValues, ReactiveController } from 'lit';
import { SHORT_FORMS } from '../../games/registry.js';
import { isStill, readSettings, type FileContent } from '../contracts/attributes.js';
import { registry } from '../registry.js';
import type { LoadedMatch, Opener } from '../session/loaded-match.js';
import type { Session } from '../session/session.js';
import type { PageController } from './page-controller.js';
import type { PersistController } from './persist.js';
import type * as SessionCode from './open-session.js';
import { VisibilityController } from './visibility.js';

const STARTING = [
  ...['game', 'src', 'module', 'record', 'persist', 'room'],
  ...['options', 'clock', 'seed', 'position', ...SHORT_FORMS],
];
const CHECKED = [
  'level',
  'automove',
  'pace',
  'startClock',
  'playClock',
  'direction',
  'names',
  'controls',
];

/** The code that opens a match loads with the first match, so a finder is handed it. */
type Finder = (code: typeof SessionCode, signal: AbortSignal) => Promise<LoadedMatch>;

interface Occasion {
  /** The attributes named the match. */
  isAuthored?: boolean;
  /** The same match, as it was when the element left the page. */
  former?: SessionCode.OpenSession;
}

/** Opens the match that the attributes or a command ask for, and puts it on screen. */
export class MatchController implements ReactiveController, Opener {
  /** Draws the match on screen, once there is one. */
  draw?: () => unknown;
  #current?: SessionCode.OpenSession;
  readonly #visibility: VisibilityController;
  #persist?: PersistController;
  #opening = new AbortController();
  #opened: Promise<void> = Promise.resolve();
  /** What to do on coming back to a page. */
  #wake?: () => void;
  /** Repeats the opening that is under way. */
  #pending?: () => void;

  constructor(private readonly page: PageController) {
    this.#visibility = new VisibilityController(page.element);
    page.element.addController(this);
  }

  get session(): Session | undefined {
    return this.#current?.session;
  }

  /** Settles with the last opening that was asked for. */
  async ready(): Promise<Session> {
    const { element, environment } = this.page;
    this.#visibility.release();
    for (;;) {
      await element.updateComplete;
      await environment.loaded;
      const opened = this.#opened;
      await opened.catch(() => {});
      if (opened !== this.#opened || element.isUpdatePending) continue;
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
    this.page.element.requestUpdate();
  }

  hostDisconnected(): void {
    registry.listeners.delete(this.#registered);
    // A move within the page is a removal and an insertion in one task, and disturbs nothing.
    queueMicrotask(() => this.page.element.isConnected || this.#sleep());
  }

  hostUpdated(): void {
    for (const addon of this.session?.addons.all ?? []) addon.drawn?.();
  }

  /** Called with the element's changed properties before each drawing. */
  follow(changed: PropertyValues): void {
    const { page } = this;
    const { element } = page;
    const any = (...names: string[]) => names.some((name) => changed.has(name));
    page.environment.follow(any('theme'));
    // A diagram costs little, and must be there when the page is printed.
    if (isStill(element) && !element.src) this.#visibility.release();
    const first = !element.hasUpdated;
    if (first || any(...CHECKED, ...STARTING, 'ticket', 'players', 'orientation', 'step', 'theme'))
      page.notice = undefined;
    if (first || any(...CHECKED)) {
      const { settings, errors } = readSettings(element);
      page.settings = settings;
      for (const error of errors) page.fail(error);
    }

    if (first || any(...STARTING) || (any('ticket') && !this.session))
      return this.restart(first || any('persist', 'room'));
    const work = changed.size > 0 && this.#current?.sync.follow(any);
    if (work) this.#track(work);
  }

  /** Opens what the attributes ask for. With `restore`, a stored match comes first. */
  restart(restore = false): void {
    const { page } = this;
    const { element } = page;
    const find: Finder = async ({ openNamed }, signal) => {
      if (restore) {
        const key = !element.room && element.persist;
        const code = key ? await import('./persist.js') : undefined;
        signal.throwIfAborted();
        this.#persist?.stop();
        const openStored = () => this.restart(true);
        this.#persist = code && new code.PersistController(page, key as string, openStored);
      }
      return (restore && (await this.#persist?.restore(signal))) || openNamed(element, signal);
    };
    void this.#open(find, { isAuthored: true });
  }

  again(position?: string, mayReplace?: () => Promise<boolean>): Promise<void> {
    const { element } = this.page;
    const find: Finder = async ({ openNamed }, signal) => {
      const host = this.session?.host;
      if (!host) return openNamed(element, signal);
      return (await import('../opening/open-again.js')).openAgain(element, host, signal, position);
    };
    return this.#replace(find, mayReplace);
  }

  file(file: FileContent, mayReplace?: () => Promise<boolean>): Promise<void> {
    this.#visibility.release();
    const find: Finder = async (_, signal) => {
      const { openGiven } = await import('../opening/open-file.js');
      return openGiven(this.page.element, file, signal, Boolean(mayReplace));
    };
    return this.#replace(find, mayReplace);
  }

  replace(
    find: (signal: AbortSignal) => Promise<LoadedMatch>,
    mayReplace?: () => Promise<boolean>,
  ) {
    return this.#replace((_, signal) => find(signal), mayReplace);
  }

  /** With `mayReplace`, the match on screen goes on until the next has opened and is agreed to. */
  async #replace(find: Finder, mayReplace?: () => Promise<boolean>): Promise<void> {
    this.page.dismiss();
    if (!mayReplace) return this.#open(find);
    const { signal } = this.#opening;
    const loaded = await find(await import('./open-session.js'), signal);
    if (signal.aborted || !(await mayReplace()) || signal.aborted) return loaded.host.close();
    return this.#open(async () => loaded);
  }

  /** The match on screen rests while the next one opens, and goes on if that fails. */
  #open(find: Finder, occasion: Occasion = {}): Promise<void> {
    const { page } = this;
    const repeat = () => void this.#open(find, occasion);
    this.#opening.abort();
    const { signal } = (this.#opening = new AbortController());
    this.session?.stop();
    if (!page.element.isConnected) {
      this.#wake = repeat;
      return (this.#opened = Promise.resolve());
    }
    this.#pending = repeat;
    this.#opened = this.#putOnScreen(find, signal, occasion).catch((error) => {
      if (signal.aborted) return;
      this.#pending = undefined;
      // A download that failed is worth another try, and a bad attribute is not.
      const isDownload = [error, error?.cause].some(
        (it) => it instanceof TypeError || it?.name === 'TypeError',
      );
      page.fail(
        error,
        {},
        isDownload ? [{ label: page.text('retry'), run: () => (page.dismiss(), repeat()) }] : [],
      );
      this.session?.start();
      throw error;
    });
    this.#opened.catch(() => {});
    return this.#opened;
  }

  async #putOnScreen(find: Finder, signal: AbortSignal, occasion: Occasion): Promise<void> {
    const { page } = this;
    const { former, isAuthored = false } = occasion;
    await this.#visibility.released;
    const code = await import('./open-session.js');
    signal.throwIfAborted();
    const loaded = await find(code, signal);
    const opened = await code.openSession(page, this, loaded, former?.session);
    await page.environment.loaded;
    if (signal.aborted) return loaded.host.close();

    const { session, sync } = opened;
    this.#pending = undefined;
    this.session?.close();
    if (this.session?.host !== loaded.host) this.session?.host.close();
    this.#current = opened;
    this.draw = () => code.drawMatch(session);
    page.adopt([session.view.styles]);
    this.#persist?.watch(session.host);
    await sync.begin(isAuthored, former?.sync);
    if (signal.aborted) return;
    session.start();
    await page.redraw();
    if (loaded.origin === 'saved' && !former)
      page.fire('match-load', { position: session.snapshot.position });
    await session.shown();
  }

  /** Makes `ready` wait for work on the running match. */
  #track(work: Promise<void>): void {
    const done = work.catch((error) => this.page.fail(error));
    this.#opened = Promise.allSettled([this.#opened, done]).then(() => {});
  }

  readonly #registered = (): void => {
    this.#current?.sync.retrySeats();
    this.page.element.requestUpdate();
  };

  #sleep(): void {
    const former = this.#current;
    const session = former?.session;
    this.#opening.abort();
    this.#persist?.stop();
    session?.close();
    session?.host.close();
    const resume = async (): Promise<LoadedMatch> => ({
      ...session!.loaded,
      host: await session!.host.reopen(),
      origin: 'saved',
    });
    this.#wake ??= this.#pending ?? (session && (() => void this.#open(resume, { former })));
  }
}
