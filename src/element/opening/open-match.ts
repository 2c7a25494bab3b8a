import { RECORD_SCRIPT, type BoardElement } from '../contracts/attributes.js';
import type { LoadedMatch } from '../session/loaded-match.js';
import { childText, namedRules, openNew } from './named-rules.js';

/** What the attributes and children ask for, but for a stored match. */
export async function openNamed(element: BoardElement, signal: AbortSignal): Promise<LoadedMatch> {
  if (element.room) return (await import('./room/open-room.js')).openRoom(element, signal);
  const record = element.record
    ? await (await import('./read-file.js')).fetchFile(element.record, signal)
    : await childText(element, RECORD_SCRIPT);
  if (record === undefined) return openNew(element, await namedRules(element, signal));
  const loaded = await (await import('./open-file.js')).openFile(element, record, signal);
  return { ...loaded, isRecord: loaded.origin === 'saved' };
}
