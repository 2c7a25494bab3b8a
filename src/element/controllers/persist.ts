import { messageOf } from '../../match/errors.js';
import type { Page } from '../contracts/page.js';
import type { Choice } from '../contracts/prompt.js';
import { download } from '../download.js';
import { openFile } from '../opening/open-file.js';
import type { LoadedMatch } from '../session/loaded-match.js';
import type { MatchHost } from '../session/match-host.js';
import '../text/addon-words.js';

const KEEP_TIME_MS = 1000;

/**
 * Keeps the match's record in `localStorage` after every change. It writes only over the text
 * that it last read or wrote itself, so nothing else stored there is lost unless someone says so.
 */
export class PersistController {
  /** What the key is believed to hold. */
  #known: string | null = null;
  #host?: MatchHost;
  #unwatch?: () => void;
  #timer?: ReturnType<typeof setInterval>;
  /** The trouble that has been reported, so that it is reported once. */
  #trouble?: 'damaged' | 'changed' | 'failed';

  constructor(
    private readonly page: Page,
    private readonly key: string,
    private readonly openStored: () => void,
  ) {}

  /** The stored match, if there is one and it opens. */
  async restore(signal: AbortSignal): Promise<LoadedMatch | undefined> {
    const { page, key } = this;
    let stored: string | null;
    try {
      stored = localStorage.getItem(key);
    } catch {
      // Blocked storage is reported at the first write, which follows at once.
      return undefined;
    }
    if (stored === null) return undefined;
    try {
      const loaded = await openFile(page.element, stored, signal);
      this.#known = stored;
      // A saved view can only be read.
      return { ...loaded, isRecord: Boolean(loaded.host.table.now.view) };
    } catch (error) {
      const message = page.text('storedDamaged', { key, cause: messageOf(error) });
      this.#report('damaged', message, [this.#keepThis]);
      return undefined;
    }
  }

  watch(host: MatchHost): void {
    this.stop();
    this.#host = host;
    this.#unwatch = host.table.watch(() => this.#save());
    addEventListener('storage', this.#onStorage);
    if (host.table.now.timeControl) {
      // The time that runs is no change of the match, and a page may go without a word.
      this.#timer = setInterval(this.#keepTime, KEEP_TIME_MS);
      addEventListener('pagehide', this.#keepTime);
    }
    this.#save();
  }

  stop(): void {
    this.#unwatch?.();
    clearInterval(this.#timer);
    removeEventListener('storage', this.#onStorage);
    removeEventListener('pagehide', this.#keepTime);
  }

  readonly #keepTime = (): void => {
    if (this.#host!.table.now.running.length > 0) this.#save();
  };

  /** A match is stored within the task that changed it, so no reload can come between. */
  #save(overwrite = false): void {
    this.#write(this.#host!.save(), overwrite);
  }

  #write(record: string, overwrite: boolean): void {
    const { page, key } = this;
    try {
      const stored = localStorage.getItem(key);
      const foreign = stored !== null && stored !== this.#known && stored !== record;
      if (foreign && !overwrite) return this.#conflict();
      if (stored !== record) localStorage.setItem(key, record);
      this.#known = record;
      this.#trouble = undefined;
    } catch (error) {
      const save = async () => download(await this.#host!.save(), 'match.json');
      const rescue = { label: page.text('saveFile'), run: () => page.attempt(save) };
      // The file would show its reader the others' secrets.
      const choices = this.#host?.table.now.info.hasSecrets ? [] : [rescue];
      this.#report('failed', page.text('storageFailed', { cause: messageOf(error) }), choices);
    }
  }

  readonly #onStorage = ({ key, newValue }: StorageEvent): void => {
    if (key === this.key && newValue !== null && newValue !== this.#known) this.#conflict();
  };

  #conflict(): void {
    const { page, key } = this;
    if (this.#trouble === 'damaged') return;
    const open = () => {
      this.#trouble = undefined;
      page.dismiss();
      this.openStored();
    };
    this.#report('changed', page.text('storedChanged', { key }), [
      { label: page.text('openStored'), run: open },
      this.#keepThis,
    ]);
  }

  get #keepThis(): Choice {
    const run = () => {
      this.page.dismiss();
      this.#save(true);
    };
    return { label: this.page.text('keepThis'), run };
  }

  #report(trouble: 'damaged' | 'changed' | 'failed', message: string, choices: Choice[]): void {
    if (this.#trouble !== trouble) this.page.fail(message, { kind: 'storage' }, choices);
    this.#trouble = trouble;
  }
}
