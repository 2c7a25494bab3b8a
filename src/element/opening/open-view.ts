import { SavedViewTable } from '../../match/saved-view.js';
import type { BoardElement } from '../contracts/attributes.js';
import type { LoadedMatch } from '../session/loaded-match.js';
import { MatchHost } from '../session/match-host.js';
import { lendRules } from './lend-rules.js';
import { namedRules } from './named-rules.js';

class SavedViewHost extends MatchHost {
  override get advises(): boolean {
    return false;
  }
}

/** Opens what one viewer saved of a match with secrets before its end. */
export async function openView(
  element: BoardElement,
  text: string,
  signal: AbortSignal,
): Promise<LoadedMatch> {
  const table = SavedViewTable.open(text);
  const bringsCode = element.module || typeof element.game === 'object';
  const rules = await lendRules(table, bringsCode ? await namedRules(element, signal) : undefined);
  return { host: new SavedViewHost(table, rules), origin: 'saved', waits: true, isRecord: true };
}
