import { messageOf } from '../../match/errors.js';
import type { MatchController } from './match-controller.js';
import { openFile, type Opening } from '../opening/open-match.js';
import type { Venue } from '../session/match-host.js';
import type { Choice } from '../views/view.js';

/**
 * Keeps the match's record in `localStorage` after every change. It writes only over the text
 * that it last read or wrote itself, so nothing else stored there is lost unless someone says so.
 */
export class Keeper {
  /** What the key is believed to hold. */
  #known: string | null = null;
  #venue?: Venue;
  #unwatch?: () => void;
  /** The trouble that has been reported, so that it is reported once. */
  #trouble?: 'damaged' | 'changed' | 'failed';

  constructor(
    private readonly controller: MatchController,
    private readonly key: string,
  ) {}

  /** The stored match, if there is one and it opens. */
  async restore(signal: AbortSignal): Promise<Opening | undefined> {
    const { controller, key } = this;
    let stored: string | null;
    try {
      stored = localStorage.getItem(key);
    } catch {
      // Blocked storage is reported at the first write, which follows at once.
      return undefined;
    }
    if (stored === null) return undefined;
    try {
      const opening = await openFile(controller.element, stored, signal);
      this.#known = stored;
      return opening;
    } catch (error) {
      const message = controller.text('storedDamaged', { key, cause: messageOf(error) });
      this.#report('damaged', message, [this.#keepThis]);
      return undefined;
    }
  }

  watch(venue: Venue): void {
    this.stop();
    this.#venue = venue;
    this.#unwatch = venue.table.watch(() => this.#save());
    addEventListener('storage', this.#onStorage);
    this.#save();
  }

  stop(): void {
    this.#unwatch?.();
    removeEventListener('storage', this.#onStorage);
  }

  /** A match on the page is stored within the task that changed it, so no reload can come between. */
  #save(overwrite = false): void {
    const venue = this.#venue!;
    const record = venue.save();
    if (typeof record === 'string') return this.#write(record, overwrite);
    record.then(
      (text) => venue === this.#venue && this.#write(text, overwrite),
      // The match was closed before it answered, and its successor is stored instead.
      () => {},
    );
  }

  #write(record: string, overwrite: boolean): void {
    const { controller, key } = this;
    try {
      const stored = localStorage.getItem(key);
      const foreign = stored !== null && stored !== this.#known && stored !== record;
      if (foreign && !overwrite) return this.#conflict();
      if (stored !== record) localStorage.setItem(key, record);
      this.#known = record;
      this.#trouble = undefined;
    } catch (error) {
      const save = async () =>
        (await import('../opening/open-file.js')).download(await this.#venue!.save(), 'match.json');
      this.#report('failed', controller.text('storageFailed', { cause: messageOf(error) }), [
        { label: controller.text('saveFile'), run: () => controller.attempt(save) },
      ]);
    }
  }

  readonly #onStorage = ({ key, newValue }: StorageEvent): void => {
    if (key === this.key && newValue !== null && newValue !== this.#known) this.#conflict();
  };

  #conflict(): void {
    const { controller, key } = this;
    if (this.#trouble === 'damaged') return;
    const open = () => {
      controller.notice = this.#trouble = undefined;
      controller.restart(true);
    };
    this.#report('changed', controller.text('storedChanged', { key }), [
      { label: controller.text('openStored'), run: open },
      this.#keepThis,
    ]);
  }

  get #keepThis(): Choice {
    const run = () => {
      this.controller.notice = undefined;
      this.#save(true);
      void this.controller.redraw();
    };
    return { label: this.controller.text('keepThis'), run };
  }

  #report(trouble: 'damaged' | 'changed' | 'failed', message: string, choices: Choice[]): void {
    if (this.#trouble !== trouble) this.controller.fail(message, { kind: 'storage' }, choices);
    this.#trouble = trouble;
  }
}
