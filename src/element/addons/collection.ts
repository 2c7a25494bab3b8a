import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { nextTask } from '../../match/slices.js';
import { isAside } from '../contracts/mode.js';
import type { Addon, AddonHost } from './addon.js';
import { strip, stripStyles } from './widgets/strip.js';

/** A longer list would be slow to draw and to read, so it gets a field to search it by. */
const MOST_LISTED = 300;

/** By a file's titles, since each of its games gets a picker of its own. */
const searches = new WeakMap<readonly string[], string>();
const beingPicked = new WeakSet<readonly string[]>();

/** Chooses among the games of a file. */
export default class CollectionPicker implements Addon {
  readonly styles = [stripStyles];

  /** A long list is drawn in a task after the board's, which would else take too long. */
  private isListDue = false;
  private hasPicked = false;

  constructor(private readonly host: AddonHost) {}

  top() {
    const { host } = this;
    const { page, collection, mode } = host;
    if (!collection || isAside(mode) || page.element.quiz) return undefined;
    const { titles, index } = collection;
    const search = searches.get(titles) ?? '';
    const count = titles.length;
    const onSearch = (event: Event) => {
      searches.set(titles, (event.target as HTMLInputElement).value);
      void page.redraw();
    };
    const onPick = ({ target }: Event) => {
      const select = target as HTMLSelectElement;
      const picked = Number(select.value);
      // It shows the game on screen until the next one is there.
      select.value = String(index);
      this.hasPicked = true;
      beingPicked.add(titles);
      page.attempt(() => host.run('pick', picked));
    };
    const field = html`<input
      type="search"
      aria-label=${page.text('searchGames', { count })}
      placeholder=${page.text('searchGames', { count })}
      .value=${search}
      @input=${onSearch}
    />`;
    const isWhole = this.isListDue || count <= MOST_LISTED;
    if (!isWhole) void this.listWhole();
    const options = () =>
      (isWhole ? listed(titles, index, search) : [index]).map(
        (at) =>
          html`<option value=${at} .selected=${at === index}>${at + 1}. ${titles[at]}</option>`,
      );
    const picker = html`<select aria-label=${page.text('gamesInFile', { count })} @change=${onPick}>
      ${guard([index, search, isWhole], options)}
    </select>`;
    return strip('collection', count > MOST_LISTED ? field : nothing, picker);
  }

  /** The keyboard stays on the list, so that the arrow keys go from game to game. */
  drawn(): void {
    const { page, collection } = this.host;
    const list = page.root.querySelector<HTMLElement>('[part="collection"] select');
    if (!list || this.hasPicked || !beingPicked.delete(collection!.titles)) return;
    if (page.root.activeElement) list.focus({ preventScroll: true });
  }

  private async listWhole(): Promise<void> {
    await nextTask();
    this.isListDue = true;
    await this.host.page.redraw();
  }
}

/** Those that have every word, from near the one on screen, which is always among them. */
function listed(titles: readonly string[], index: number, search: string): number[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const fits = (at: number) =>
    words.every((word) => `${at + 1}. ${titles[at].toLowerCase()}`.includes(word));
  const found = [...titles.keys()].filter((at) => at === index || fits(at));
  const from = Math.max(
    Math.min(found.indexOf(index) - MOST_LISTED / 2, found.length - MOST_LISTED),
    0,
  );
  return found.slice(from, from + MOST_LISTED);
}
