// All that an element needs once it has a match. It loads with the first one.
import type { Page } from '../contracts/page.js';
import type { LoadedMatch, Opener } from '../session/loaded-match.js';
import { Session } from '../session/session.js';
import { loadView } from '../views/load.js';
import { AttributeSync } from './attribute-sync.js';

export * from '../opening/open-match.js';
export { drawMatch } from '../session/draw.js';

export interface Staged {
  session: Session;
  sync: AttributeSync;
}

export async function stage(page: Page, opener: Opener, loaded: LoadedMatch, former?: Session) {
  try {
    const createView = await loadView(loaded.host.table.now);
    const session = new Session(page, opener, loaded, createView, former?.presenter.presented);
    return { session, sync: new AttributeSync(session) } satisfies Staged;
  } catch (error) {
    loaded.host.close();
    throw error;
  }
}
