import { Match } from '../../match/match.js';
import { parseRecord } from '../../match/record.js';
import { exportMatch } from '../../records/export.js';
import { loadText, recordIn } from '../../records/load.js';
import { checkSize, textOf } from '../../records/text.js';
import type { BoardGame } from '../board-game.js';
import { namedRules, openFresh, type FileContent, type Opening } from './open-match.js';
import type { Session } from '../session/session.js';
import { loadRules, rulesOf, Venue } from '../session/match-host.js';

/** It declares a role outside any comment, in KIF or in an infix dialect, and is no SGF. */
function isRulesheet(text: string): boolean {
  return /^[^;%\n[{"]{0,200}?(\(\s{0,9}role\s|\brole\s?\()/im.test(text) && !/\bGM\[\d/.test(text);
}

/** Reads a response, and gives up as soon as it is past the limit. */
export async function readBody(response: Response): Promise<Blob> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    for (let read = await reader?.read(); read?.value; read = await reader!.read()) {
      checkSize((size += read.value.length));
      chunks.push(read.value);
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
  return new Blob(chunks);
}

export async function readText(file: FileContent): Promise<string> {
  if (!(file instanceof Blob)) return textOf(file);
  checkSize(file.size);
  return textOf(await file.arrayBuffer());
}

/** Opens a match, a position or a rulesheet, whichever the file holds. */
export async function openFile(
  element: BoardGame,
  file: FileContent,
  signal: AbortSignal,
): Promise<Opening> {
  const text = await readText(file);
  const record = recordIn(text);
  if (record) {
    const { game, options, log } = parseRecord(record);
    if ('gdl' in game) {
      const venue = await Venue.open({ gdl: game.gdl }, { ...options, dice: undefined }, log);
      return { venue, kind: 'resumed' };
    }
  }

  if (!record && isRulesheet(text))
    return openFresh(element, { gdl: text }, { position: undefined });

  // Only the host's own attributes can bring in code; a file never does.
  const own =
    element.module || typeof element.game === 'object'
      ? await namedRules(element, signal)
      : undefined;
  const given = own && !('gdl' in own) ? await loadRules(own) : undefined;
  const { match, kind } = await loadText(text, { game: given });
  const rules = match.game === given ? own! : await rulesOf(match.game);
  if (kind !== 'position') {
    return {
      venue: new Venue(match, rules),
      kind: kind === 'record' ? 'resumed' : kind,
      replay: kind === 'transcript',
    };
  }
  const opening = await openFresh(element, rules, { position: match.at(0).position });
  return { ...opening, kind: 'resumed' };
}

/** A position is written as it is on screen; a match as a whole. */
export async function exportAs(session: Session, format: string): Promise<string> {
  const { table, venue, snapshot } = session;
  if (format === 'json') return venue.save();
  if (table.game.gdl !== undefined)
    throw new Error('A match of a rulesheet can be saved only as its record.');
  const { options, log } = parseRecord(await venue.save());
  if (format === 'xgid' || format === 'gnubg-id') {
    return exportMatch(
      new Match(table.game, { position: snapshot.position, dice: 'manual' }),
      format,
    );
  }
  const names = table.game.roles.map((role, seat) => session.names[seat] || snapshot.names[role]);
  return exportMatch(new Match(table.game, { ...options, names, dice: 'manual' }, log), format);
}

export function download(content: string | Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}
