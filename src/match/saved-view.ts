// A match with secrets that is not over is saved as one viewer's view: it can be read, not played on.
import { Mirror } from './mirror.js';
import { VIEW_FORMAT } from './record.js';
import type { MatchSnapshot } from './snapshot.js';
import type { Table } from './table.js';
import { headerOf, updateOf, type MatchHeader, type MatchUpdate } from './update.js';

const VERSION = 1;
const MOST_FIELDS = 10_000;

interface SavedView {
  version: number;
  header: MatchHeader;
  update: MatchUpdate;
}

export function saveView(now: MatchSnapshot, names = now.names): string {
  // The id is made from the seed, and so would tell a right guess at it from a wrong one.
  const header = { ...headerOf({ now }), names, id: '' };
  const update = updateOf({ now }, 0);
  return `${JSON.stringify({ format: VIEW_FORMAT, version: VERSION, header, update })}\n`;
}

export class SavedViewTable extends Mirror implements Table {
  static open(text: string): SavedViewTable {
    try {
      const { version, header, update }: SavedView = JSON.parse(text);
      if (version !== VERSION) throw new Error(`this release reads format version ${VERSION} only`);
      const isWhole = (
        { width, height, fields } = { width: 0, height: 0, fields: { length: 0 } },
      ) =>
        fields.length === width * height && Math.max(width, height, fields.length) <= MOST_FIELDS;
      if (!update.view || !update.answers.every(({ board }) => isWhole(board)))
        throw new Error('a part of it is missing');
      const table = new SavedViewTable(header, update);
      JSON.stringify(table.now);
      return table;
    } catch (cause) {
      throw new Error(`The saved view does not open: ${(cause as Error).message}.`, { cause });
    }
  }

  act(): never {
    throw new Error('This is one viewer’s view of a match, so it cannot be played on.');
  }

  undo(): never {
    return this.act();
  }

  save(): string {
    return saveView(this.now);
  }
}
