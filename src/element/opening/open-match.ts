import { messageOf } from '../../match/errors.js';
import type { MatchOptions } from '../../match/options.js';
import type { BoardGame } from '../board-game.js';
import type { MatchController } from '../controllers/match-controller.js';
import { Session } from '../session/session.js';
import { GDL_SCRIPT, readMatchOptions, RECORD_SCRIPT } from '../contracts/attributes.js';
import { rulesOf, Venue, type Rules } from '../session/match-host.js';
import { loadView } from '../views/registry.js';

export type FileContent = string | ArrayBuffer | Uint8Array | Blob;

export interface Opening {
  venue: Venue;
  /**
   * A `fresh` match shows its events from the first. A `resumed` one goes on from its last, and a
   * `transcript` from another program waits there until someone plays on.
   */
  kind: 'fresh' | 'resumed' | 'transcript';
  /** It was opened to be read: the move list is out. */
  replay?: boolean;
}

const files = () => import('./open-file.js');

export async function fetchFile(url: string, signal: AbortSignal): Promise<Blob> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await (await files()).readBody(response);
  } catch (cause) {
    throw new Error(`Could not fetch ${url}: ${messageOf(cause)}`, { cause });
  }
}

/** A script that runs before the page is parsed would miss the element's children. */
async function childText(element: BoardGame, selector: string): Promise<string | undefined> {
  const page = element.ownerDocument;
  if (page.readyState === 'loading') {
    await new Promise((resolve) =>
      page.addEventListener('readystatechange', resolve, { once: true }),
    );
  }
  return element.querySelector(selector)?.textContent ?? undefined;
}

/** The game that the attributes name. */
export async function namedRules(element: BoardGame, signal: AbortSignal): Promise<Rules> {
  if (element.module) return { module: new URL(element.module, element.baseURI).href };
  if (element.src) {
    const file = await fetchFile(element.src, signal);
    return { gdl: await (await files()).readText(file) };
  }
  const gdl = await childText(element, GDL_SCRIPT);
  return gdl === undefined ? rulesOf(element.game || 'backgammon') : { gdl };
}

export async function openFresh(
  element: BoardGame,
  rules: Rules,
  more?: MatchOptions,
): Promise<Opening> {
  const options = { ...readMatchOptions(element), ...more };
  // A diagram shows its position as it is given, with no dice thrown for it.
  if (element.readonly && !element.quiz) options.dice = 'manual';
  return { venue: await Venue.open(rules, options), kind: 'fresh' };
}

export async function openFile(
  element: BoardGame,
  file: FileContent,
  signal: AbortSignal,
): Promise<Opening> {
  return (await files()).openFile(element, file, signal);
}

/** What the attributes and children ask for, but for a stored match. */
export async function openNamed(element: BoardGame, signal: AbortSignal): Promise<Opening> {
  if (element.room) return (await import('./room/open-room.js')).openRoom(element, signal);
  const record = element.record
    ? await fetchFile(element.record, signal)
    : await childText(element, RECORD_SCRIPT);
  if (record === undefined) return openFresh(element, await namedRules(element, signal));
  const opening = await openFile(element, record, signal);
  return { ...opening, replay: opening.kind !== 'fresh' };
}

/** The game of `venue` from its beginning, or from the position in `options`. */
export async function openAgain(
  element: BoardGame,
  venue: Venue | undefined,
  signal: AbortSignal,
  options?: MatchOptions,
): Promise<Opening> {
  if (!venue) return openNamed(element, signal);
  if (venue.again && !options) return venue.again(signal);
  // The `position` attribute may be of another game than one that a file brought in.
  const { position } = JSON.parse(await venue.save()).options;
  const own = position === element.position ? {} : { position: undefined };
  return openFresh(element, venue.rules, { ...own, ...options });
}

export async function sessionFor(
  controller: MatchController,
  opening: Opening,
  former?: Session,
): Promise<Session> {
  try {
    const createView = await loadView(opening.venue.table.now);
    return new Session(controller, opening, createView, former?.presenter.presented);
  } catch (error) {
    opening.venue.close();
    throw error;
  }
}
