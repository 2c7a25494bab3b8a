import { startsWhenPlayed } from '../match/table.js';
import { messageOf } from '../match/errors.js';
import type { Game } from '../match/game.js';
import { Match } from '../match/match.js';
import { nextTask } from '../match/slices.js';
import type { Transcript } from './format.js';
import { readFile } from './formats.js';
import { loadRecord } from './own-record.js';
import { PGN_SIGN } from './syntax/pgn.js';
import { sgfStart } from './syntax/sgf.js';
import { contentOf, tellingPart, type FileData } from './text.js';
import { whyUnknown } from './unknown.js';

export interface LoadOptions {
  /** A game of your own that the record may be of. */
  game?: Game;
  /** With `manual`, no dice are rolled past the end of the file until `match.startDice()`. */
  dice?: 'manual';
}

export interface Loaded {
  match: Match;
  /** Our own record, another program's account of a match, or a bare position. */
  kind: 'record' | 'transcript' | 'position';
}

/** One of the games in a file. */
export interface ListedMatch {
  /** Its players, event and result, as far as the file gives them. */
  title: string;
  /** Plays it through, or throws the line and cause of its damage. `notices` join its warnings. */
  open(notices?: readonly string[]): Promise<Loaded>;
}

/** Our own record, whether whole or damaged. A title may stand above it, and a code fence round it. */
export function recordIn(text: string): string | undefined {
  const start = tellingPart(text).search(/^[^\S\n]{0,80}\{\s{0,80}"/m);
  const isRecord =
    start >= 0 &&
    (text.slice(0, start).trim() === '' ||
      /^\s*\{\s*"format"/.test(text.slice(start, start + 200)));
  // A comment in another format may quote one.
  const title = text.slice(0, Math.max(start, 0));
  if (!isRecord || sgfStart(title) >= 0 || PGN_SIGN.test(title)) return undefined;
  const end = text.trimEnd().endsWith('```') ? text.lastIndexOf('```') : undefined;
  return title.replace(/[^\n]/g, '') + text.slice(start, end);
}

/** The games in a file, at least one. Listing is quick, since none is played through yet. */
export async function listMatches(file: FileData, options?: LoadOptions): Promise<ListedMatch[]> {
  return listContent(await contentOf(file), options);
}

/** As `listMatches`, for what `contentOf` gave. */
export async function listContent(
  content: string | Uint8Array,
  { game: given, dice }: LoadOptions = {},
): Promise<ListedMatch[]> {
  const record = typeof content === 'string' && recordIn(content);
  if (record) {
    const open = async () => ({
      match: await loadRecord(record, given, dice),
      kind: 'record' as const,
    });
    return [{ title: 'Game 1', open }];
  }
  const found = await readFile(content, given);
  if (!found) throw new Error(whyUnknown(content));
  const [game, read] = found;
  const listings = Array.isArray(read) ? read : [{ title: '', read: () => read }];
  if (listings.length === 0) throw new Error('The file holds no game.');
  return listings.map((listing, index) => ({
    title: listing.title || `Game ${index + 1}`,
    open: async (notices = []) => replay(game, await listing.read(), notices, dice),
  }));
}

async function replay(
  game: Game,
  { options, log }: Transcript,
  more: readonly string[],
  dice?: 'manual',
): Promise<Loaded> {
  const notices = [...more, ...(options.notices ?? [])];
  const noticed = { ...options, notices: notices.length > 0 ? notices : undefined };
  // Reading the moves has had this task.
  await nextTask();
  const match = await Match.replay(game, { ...noticed, dice: 'manual' }, log);
  // Dice would begin a game that nobody played.
  const isBetweenGames = match.now.step?.events.some(({ type }) => type === 'start');
  if (!dice && isBetweenGames) startsWhenPlayed.add(match);
  else if (!dice) match.startDice();
  return { match, kind: log ? 'transcript' : 'position' };
}

/** The first game of a file, with a warning if there are more. */
export async function loadText(file: FileData, options?: LoadOptions): Promise<Loaded> {
  const listed = await listMatches(file, options);
  const { length } = listed;
  return listed[0].open(length > 1 ? [`This is the first of ${length} games in the file.`] : []);
}

/**
 * Opens a saved match or a position in any known format, recognised by its content. It never
 * imports code: a game of your own is passed as `game`. Of a collection it gives the first game.
 */
export async function loadMatch(file: FileData, options?: LoadOptions): Promise<Match> {
  return (await loadText(file, options)).match;
}

/**
 * Opens every game of a file. A damaged game is left out, and the first that is given warns of it;
 * if none can be read, the first fault is thrown.
 */
export async function loadMatches(file: FileData, options?: LoadOptions): Promise<Match[]> {
  const listed = await listMatches(file, options);
  const matches: Match[] = [];
  const faults: unknown[] = [];
  const notices: string[] = [];
  for (const [index, { open }] of listed.entries()) {
    try {
      matches.push((await open()).match);
    } catch (error) {
      faults[index] = error;
      notices.push(`Game ${index + 1} of ${listed.length} is left out. ${messageOf(error)}`);
    }
  }
  if (matches.length === 0) throw faults[0];
  if (notices.length === 0) return matches;
  const first = listed.find((_, index) => !(index in faults))!;
  return matches.with(0, (await first.open(notices)).match);
}
