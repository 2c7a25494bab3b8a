import {
  isObject,
  RECORD_FORMAT,
  RECORD_VERSION,
  VIEW_FORMAT,
  type LogEntry,
  type MatchRecord,
} from './record.js';
import { DEEPEST_VARIATION } from './variation.js';

const isListOf = (list: unknown, fits: (item: unknown) => boolean) =>
  Array.isArray(list) && list.every(fits);

function isVariation(variation: unknown, depth: number): boolean {
  if (!isObject(variation) || depth > DEEPEST_VARIATION) return false;
  const { comment = '', log } = variation;
  return typeof comment === 'string' && isListOf(log, (entry) => isLogEntry(entry, depth));
}

function isLogEntry(entry: unknown, depth = 0): entry is LogEntry {
  if (!isObject(entry)) return false;
  const { glyphs, variations } = entry;
  if (glyphs !== undefined && !isListOf(glyphs, (it) => /^\$\d+$/.test(String(it)))) return false;
  if (variations !== undefined && !isListOf(variations, (it) => isVariation(it, depth + 1)))
    return false;
  const { comment = '', position = '', spent } = entry;
  if (typeof comment !== 'string' || typeof position !== 'string') return false;
  if (
    spent !== undefined &&
    !(isObject(spent) && Object.values(spent).every((ms) => Number(ms) >= 0))
  )
    return false;
  if ('note' in entry) return entry.note === 'help' || entry.note === 'time';
  if ('forfeit' in entry)
    return typeof entry.forfeit === 'string' && typeof entry.reason === 'string';
  if ('undo' in entry) return Number.isInteger(entry.undo);
  if ('end' in entry) {
    const { end } = entry;
    const scored = isObject(end) && isObject(end.scores) && typeof end.reason === 'string';
    return scored && Object.values(end.scores as object).every(Number.isFinite);
  }
  if ('chance' in entry) return typeof entry.chance === 'string';
  return typeof entry.role === 'string' && typeof entry.action === 'string';
}

export function parseRecord(text: string): MatchRecord {
  const record = parseJson(text);
  if (isObject(record) && record.format === VIEW_FORMAT) {
    throw new Error(
      'This is one viewer’s view of a match with secrets, saved before its end. The element can show it, but it holds too little to make a match.',
    );
  }
  if (!isObject(record) || record.format !== RECORD_FORMAT) {
    throw new Error(`This JSON is not a match record: its "format" is not "${RECORD_FORMAT}".`);
  }
  const { version, game, options, log } = record;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new Error('The record has no valid "version".');
  }
  if (version > RECORD_VERSION) {
    throw new Error(
      `The record has format version ${version}, and this release reads up to ${RECORD_VERSION}.`,
    );
  }
  if (!isObject(game) || typeof ('gdl' in game ? game.gdl : game.id) !== 'string') {
    throw new Error('The record\'s "game" has neither an "id" nor "gdl".');
  }
  if (!isObject(options)) throw new Error('The record has no "options".');
  if (!Array.isArray(log)) throw new Error('The record has no "log".');
  const damaged = log.findIndex((entry) => !isLogEntry(entry));
  if (damaged >= 0) {
    throw new Error(
      `Entry ${damaged + 1} of the record's log is no action, nor anything else that a log holds.`,
    );
  }
  return record as unknown as MatchRecord;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    const { message } = cause as Error;
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? text.length);
    const line = text.slice(0, offset).split('\n').length;
    throw new Error(`The record is damaged at line ${line}: ${message}`, { cause });
  }
}
