import type { BoardElement } from '../contracts/attributes.js';
import type { LoadedMatch } from '../session/loaded-match.js';
import type { MatchHost } from '../session/match-host.js';
import { openNew } from './named-rules.js';

/** The game of `host` from its beginning, or standing at a position that was set up. */
export async function openAgain(
  element: BoardElement,
  host: MatchHost,
  signal: AbortSignal,
  setUp?: string,
): Promise<LoadedMatch> {
  if (setUp !== undefined)
    return { ...(await openNew(element, host.rules, { position: setUp })), waits: true };
  if (host.room) return host.room.rematch(signal);
  // The `position` attribute may be of another game than one that a file brought in.
  const { position, startState } = host.options;
  const isAuthors = (position ?? JSON.stringify(startState)) === element.position;
  return openNew(element, host.rules, isAuthors ? { position: element.position } : {});
}
