// XGIDs and GNU IDs, among the diagram and the analysis that a program copies along with them.
import type { Game } from '../../../match/game.js';
import { atLine, lineCounter, titleOf, type Listing } from '../../../records/format.js';
import { PGN_SIGN } from '../../../records/syntax/pgn.js';
import { sgfStart } from '../../../records/syntax/sgf.js';
import { MAX_CUBE } from '../rules.js';
import type { BackgammonState } from '../state.js';
import { quizKeyIn } from './quiz-key.js';
import { cubeLimitNotices } from './sheet.js';
import { analysisIn } from './text-analysis.js';
import { makeGnubgId } from './write-gnubg-id.js';

const XGID = /xgid\s?[=:]\s?[^\s"'<]*|(?<!\S)[-a-o]{26}(?::[-\w]{1,9}){8,9}/gi;

const BASE64 = '[A-Za-z0-9+/]';
/** Its 80 bits leave four zeros in the last letter. */
const POSITION = `${BASE64}{13}[AQgw](?!${BASE64})`;
const MATCH = `${BASE64}{12}(?!${BASE64})`;
/** A label may be in any language, so but for English the shapes of the IDs must tell. */
const GNUBG_ID = new RegExp(
  [
    String.raw`(?<!${BASE64})(${BASE64}{14})\s?:\s?(${MATCH})`,
    String.raw`(?:[Pp]osition|POSITION) [Ii][Dd]\s{0,9}:\s{0,9}(?!${BASE64}{14}\s?:)(\S{1,40})`,
    String.raw`(?:ID|\b[Ii]d)\b[^\n:]{0,20}:[\s:]{0,9}(${POSITION})(?!\s?:)`,
    String.raw`ID[^\S\n]{1,9}(${POSITION})(?!\s?:)`,
    String.raw`:\s{0,9}(${POSITION})(?=\s[^:]{1,200}:\s{0,9}${MATCH})`,
  ].join('|'),
  'g',
);
const MATCH_ID = /match id\s{0,9}:\s{0,9}(\S{1,40})/i;
const MATCH_ID_BELOW = new RegExp(String.raw`^[^]{14,300}?(?::|ID\s)\s{0,9}(${MATCH})`);
const LONE_POSITION = new RegExp(`^(?=\\S*[A-Z])${POSITION}$`);

/** An ID, and the text from there to the next. */
export interface FoundId {
  id: string;
  line: number;
  /** Its place in the text. */
  at: number;
  after: string;
}

function find(text: string, pattern: RegExp, idOf: (found: RegExpExecArray) => string): FoundId[] {
  // An ID inside a comment of another game's file does not make that backgammon.
  const first = text.search(pattern);
  const leads = first >= 0 && /^[\s\w:]{0,80}$/.test(text.slice(0, first));
  if (first < 0 || (!leads && (sgfStart(text) >= 0 || PGN_SIGN.test(text)))) return [];
  const lineAt = lineCounter(text);
  return [...text.matchAll(pattern)].map((found, index, all) => ({
    id: idOf(found),
    line: lineAt(found.index),
    at: found.index,
    after: text.slice(found.index, all[index + 1]?.index),
  }));
}

const findXgids = (text: string): FoundId[] => find(text, XGID, ([id]) => id);

export const hasXgid = (text: string): boolean => findXgids(text).length > 0;

export function findGnubgIds(written: string): FoundId[] {
  const text = written.replaceAll('：', ':');
  if (LONE_POSITION.test(text.trim())) return [{ id: text.trim(), line: 1, at: 0, after: '' }];
  const found = find(text, GNUBG_ID, (groups) => groups.slice(1).filter(Boolean).join(':'));
  return found.map((one) => {
    const labelled = MATCH_ID.exec(found.length === 1 ? text : one.after);
    const matchId = (labelled ?? MATCH_ID_BELOW.exec(one.after))?.[1];
    return matchId && !one.id.includes(':') ? { ...one, id: `${one.id}:${matchId}` } : one;
  });
}

/** In eXtreme Gammon's text X is the side on turn, unless a line such as "O to play" says not. */
function xgNames({ id, after }: FoundId): string[] {
  const [, x, o] = /^[^\S\n]{0,80}X:(.{0,200}?)\sO:(.{0,200})$/im.exec(after) ?? [];
  if (x === undefined) return [];
  const blackOnTurn = id.replace(/^xgid\s?:/i, '').split(':')[3] === '-1';
  const oOnTurn = /^[^\S\n]{0,80}O (to play|on roll)/im.test(after);
  return (blackOnTurn === oOnTurn ? [x, o] : [o, x]).map((name) => name.trim());
}

/** Beside GNU Backgammon's diagram. X is its player 1, which is white. */
export function gnubgNames({ after }: FoundId): string[] {
  const nameOf = (mark: string) =>
    new RegExp(String.raw`-\+\s{1,9}${mark}: (.{1,200})`)
      .exec(after)?.[1]
      .replace(/\([^()]*: \d+\)\s*$/, '');
  return [nameOf('X')?.trim() ?? '', nameOf('O')?.trim() ?? ''];
}

function xgidNotices(id: string): string[] {
  const [length, power] = id
    .replace(/^xgid\s?:/i, '')
    .split(':')
    .slice(8)
    .map((field) => parseInt(field));
  // In a match, a limit past its length is none.
  return cubeLimitNotices(power > 0 && 2 ** power < (length || Infinity) ? 2 ** power : MAX_CUBE);
}

function listingOf(one: FoundId, game: Game<BackgammonState>, isXgid: boolean): Listing {
  const [white = '', black = ''] = isXgid ? xgNames(one) : gnubgNames(one);
  const notices = isXgid ? xgidNotices(one.id) : [];
  const options = { position: one.id, names: { white, black }, notices };
  const read = () =>
    atLine(one.line, () => {
      const state = game.initial(options);
      const told = { analysis: analysisIn(one.after, state), quizKey: quizKeyIn(one.after, state) };
      return { options: { ...options, ...told } };
    });
  return { title: titleOf([white, black], one.id), read };
}

/** Whether a GNU ID has an XGID's checkers and dice. One that cannot be read says so when it is opened. */
function isTwin(gnubgId: FoundId, xgid: FoundId | undefined, game: Game<BackgammonState>): boolean {
  try {
    const states = [gnubgId, xgid!].map(({ id }) => game.initial({ position: id }));
    const [checkers, others] = states.map((state) => makeGnubgId(state).slice(0, 14));
    const [dice, otherDice] = states.map(({ phase }) => String('dice' in phase && phase.dice));
    return checkers === others && (dice === otherDice || !gnubgId.id.includes(':'));
  } catch {
    return false;
  }
}

/** The positions of a text, each once. Forums often give both IDs of one, side by side. */
export function listIds(text: string, game: Game<BackgammonState>): Listing[] {
  const xgids = new Set(findXgids(text));
  const all = [...xgids, ...findGnubgIds(text)].sort((a, b) => a.at - b.at);
  const kept = all.filter(
    (one, at) =>
      xgids.has(one) ||
      ![all[at - 1], all[at + 1]].some((other) => xgids.has(other) && isTwin(one, other, game)),
  );
  const seen = new Set<string>();
  return kept.flatMap((one, at) => {
    const after = text.slice(one.at, kept[at + 1]?.at);
    const isNew = !seen.has(one.id) && seen.add(one.id);
    return isNew ? listingOf({ ...one, after }, game, xgids.has(one)) : [];
  });
}
