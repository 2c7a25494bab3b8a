// All that an element needs once it has a match. It loads with the first one.
import type { Page } from '../contracts/page.js';
import type { LoadedMatch, Opener } from '../session/loaded-match.js';
import { Session } from '../session/session.js';
import { loadView } from '../views/load.js';
import { AttributeSync } from './attribute-sync.js';

export * from '../opening/open-match.js';
export { drawMatch } from '../session/draw.js';

export interface OpenSession {
  session: Session;
  sync: AttributeSync;
}

export async function openSession(
  page: Page,
  opener: Opener,
  loaded: LoadedMatch,
  former?: Session,
) {
  try {
    let { table } = loaded.host;
    if ('module' in loaded.host.rules)
      (await import('../session/rehearsal.js')).rehearseActions(loaded.host);
    if (table.now.info.hasSecrets)
      table = new (await import('../../match/viewed-table.js')).ViewedTable(table);
    const { now } = table;
    const createView = await (now.hands && !now.rules?.draw
      ? (await import('../views/cards/view.js')).withCards(now.board && (await loadView(now)))
      : loadView(now));
    const { presented } = former?.presenter ?? {};
    const session = new Session(page, opener, loaded, table, createView, presented);
    return { session, sync: new AttributeSync(session) } satisfies OpenSession;
  } catch (error) {
    loaded.host.close();
    throw error;
  }
}
