import { quote } from '../match/errors.js';
import type { Game } from '../match/game.js';
import { Match } from '../match/match.js';
import { recognise } from './formats.js';
import { loadRecord } from './own-record.js';
import { textOf, type FileData } from './text.js';

export interface LoadOptions {
  /** A game of your own that the record may be of. */
  game?: Game;
}

export interface Loaded {
  match: Match;
  /** Our own record, another program's account of a match, or a bare position. */
  kind: 'record' | 'transcript' | 'position';
}

/** Our own record, whether whole or damaged. A title may stand above it, and a code fence round it. */
export function recordIn(text: string): string | undefined {
  const start = text.search(/^[^\S\n]{0,80}\{\s{0,80}"/m);
  const isRecord =
    start >= 0 &&
    (text.slice(0, start).trim() === '' ||
      /^\s*\{\s*"format"/.test(text.slice(start, start + 200)));
  if (!isRecord) return undefined;
  const end = text.trimEnd().endsWith('```') ? text.lastIndexOf('```') : undefined;
  return text.slice(0, start).replace(/[^\n]/g, '') + text.slice(start, end);
}

export async function loadText(text: string, { game }: LoadOptions = {}): Promise<Loaded> {
  const record = recordIn(text);
  if (record) return { match: await loadRecord(record, game), kind: 'record' };
  const found = await recognise(text, game);
  if (!found) {
    const line = text.search(/\S/);
    if (line < 0) throw new Error('The file is empty.');
    throw new Error(
      `The file is in no known format: it begins ${quote(text.slice(line, line + 80).split('\n')[0])}. ` +
        'Known are a saved record, .mat, SGF, XGID, GNU ID, PDN and lists of moves.',
    );
  }
  const [format, rules] = found;
  const { options, log } = format.read(text, rules);
  return { match: new Match(rules, options, log), kind: log ? 'transcript' : 'position' };
}

/**
 * Opens a saved match or a position in any known format, recognised by its content. It never
 * imports code: a game of your own is passed as `game`.
 */
export async function loadMatch(file: FileData, options?: LoadOptions): Promise<Match> {
  return (await loadText(textOf(file), options)).match;
}
