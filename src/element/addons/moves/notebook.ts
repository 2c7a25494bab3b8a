import { BareMatch } from '../../../match/bare-match.js';
import type { Notes, RecordOptions, Remarks, Variation } from '../../../match/record.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { Step, StepLink } from '../../../match/step.js';
import type { Table } from '../../../match/table.js';
import type { Branch } from '../../contracts/mode.js';

/** A step, with its place in the log. */
export type Noted = StepLink & { step: Step };

/** The comments and variations of a table's record, to read and to change. */
export class Notebook {
  /** Something has been written here. */
  isChanged = false;
  readonly options: RecordOptions;
  /** Entries that are played later have no notes but those written here. */
  readonly #log: (Notes & Remarks)[];

  /** `changed` is called after each change has reached the table. */
  constructor(
    private readonly table: Table,
    private readonly changed: () => unknown,
  ) {
    // A match that is held on this side need not be written out and read back.
    const { options, log }: Pick<BareMatch, 'options' | 'log'> =
      table instanceof BareMatch ? table : JSON.parse(table.save());
    this.options = { ...options };
    this.#log = [...log];
  }

  /** Without a link, of the start. Roles that acted at once may each have had a comment. */
  commentOn(link?: Noted): string {
    if (!link) return this.options.comment ?? '';
    return placesOf(link)
      .flatMap((place) => this.#log[place]?.comment ?? [])
      .join(' ');
  }

  glyphsOf(link: Noted): readonly string[] {
    return this.#log[link.entry!]?.glyphs ?? [];
  }

  variationsOf(link: Noted): readonly Variation[] {
    return this.#log[link.entry!]?.variations ?? [];
  }

  async setComment(link: Noted | undefined, text: string): Promise<void> {
    const comment = text.trim() === '' ? undefined : text;
    const places = link ? placesOf(link) : [undefined];
    await Promise.all(
      places.map((place, at) => this.#write({ comment: at ? undefined : comment }, place)),
    );
  }

  /** Without a variation, a new one. It joins the record with its first move or word. */
  branch(link: Noted, variation: Variation = { log: [] }, isWritable = true): Branch {
    let kept: Variation | undefined = variation;
    const write = (changed: Variation | undefined) => {
      const all = [...this.variationsOf(link)];
      const at = all.includes(kept!) ? all.indexOf(kept!) : all.length;
      kept = changed?.comment || changed?.log.length ? changed : undefined;
      all.splice(at, 1, ...(kept ? [kept] : []));
      return this.#write({ variations: all.length > 0 ? all : undefined }, link.entry);
    };
    const { options } = this;
    return { variation, start: link.step.before, options, write: isWritable ? write : undefined };
  }

  async #write(notes: Notes, place: number | undefined): Promise<void> {
    this.isChanged = true;
    if (place === undefined) this.options.comment = notes.comment;
    else this.#log[place] = { ...this.#log[place], ...notes };
    await this.table.annotate!(notes, place);
    await this.changed();
  }
}

/** Without what programs write into a comment for each other, such as `[%clk 0:05:00]`. */
export const wordsIn = (comment: string): string =>
  comment.replace(/\[(%\w[^\]]{0,5000}|#)\]\s*/g, '').trim();

function placesOf({ entry, step }: Noted): number[] {
  return Array.from({ length: step.actions.length || 1 }, (_, back) => entry! - back).reverse();
}

/** The steps of a snapshot that come after `after`, which is one of its own or none. */
export function linksSince({ link: last }: MatchSnapshot, after?: Step): Noted[] {
  const links: Noted[] = [];
  for (let link = last; link.step && link.step.index > (after?.index ?? -1); link = link.previous!)
    links.unshift(link as Noted);
  return links;
}
