import { RECORD_SCRIPT, type BoardElement, type FileContent } from '../contracts/attributes.js';
import type { LoadedMatch } from '../session/loaded-match.js';
import type { MatchHost } from '../session/match-host.js';
import { childText, namedRules, openNew } from './named-rules.js';

export async function openFile(
  element: BoardElement,
  file: FileContent,
  signal: AbortSignal,
): Promise<LoadedMatch> {
  return (await import('./open-file.js')).openFile(element, file, signal);
}

/** What the attributes and children ask for, but for a stored match. */
export async function openNamed(element: BoardElement, signal: AbortSignal): Promise<LoadedMatch> {
  if (element.room) return (await import('./room/open-room.js')).openRoom(element, signal);
  const record = element.record
    ? await (await import('./read-file.js')).fetchFile(element.record, signal)
    : await childText(element, RECORD_SCRIPT);
  if (record === undefined) return openNew(element, await namedRules(element, signal));
  const loaded = await openFile(element, record, signal);
  return { ...loaded, isRecord: loaded.origin === 'saved' };
}

/** The game of `host` from its beginning, or standing at a position that was set up. */
export async function openAgain(
  element: BoardElement,
  host: MatchHost | undefined,
  signal: AbortSignal,
  setUp?: string,
): Promise<LoadedMatch> {
  if (!host) return openNamed(element, signal);
  if (setUp !== undefined)
    return { ...(await openNew(element, host.rules, { position: setUp })), waits: true };
  if (host.room) return host.room.rematch(signal);
  // The `position` attribute may be of another game than one that a file brought in.
  const { position, startState } = host.options;
  const isAuthors = (position ?? JSON.stringify(startState)) === element.position;
  return openNew(element, host.rules, isAuthors ? { position: element.position } : {});
}
