import {
  isObject,
  RECORD_FORMAT,
  RECORD_VERSION,
  VIEW_FORMAT,
  type LogEntry,
  type MatchRecord,
} from './record.js';
import { DEEPEST_VARIATION } from './variation.js';

const isText = (text: unknown) => typeof text === 'string';

function isVariation(variation: unknown, depth: number): boolean {
  if (!isObject(variation) || depth > DEEPEST_VARIATION) return false;
  const { comment = '', log } = variation;
  return isText(comment) && Array.isArray(log) && log.every((entry) => isLogEntry(entry, depth));
}

function isLogEntry(entry: unknown, depth = 0): entry is LogEntry {
  if (!isObject(entry)) return false;
  const { glyphs = [], variations = [] } = entry;
  if (!Array.isArray(glyphs) || !glyphs.every((glyph) => /^\$\d+$/.test(glyph))) return false;
  if (!Array.isArray(variations) || !variations.every((one) => isVariation(one, depth + 1)))
    return false;
  const texts = [entry.comment, entry.position];
  if (texts.some((text) => text !== undefined && typeof text !== 'string')) return false;
  const { spent = {} } = entry;
  if (!isObject(spent) || !Object.values(spent).every((ms) => Number(ms) >= 0)) return false;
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
