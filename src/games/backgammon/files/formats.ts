import type { Format } from '../../../records/format.js';
import { makeGnubgId } from '../gnubg-id.js';
import type { BackgammonState } from '../state.js';
import { isMat, parseMat } from './mat.js';
import { SGF_START } from './sgf-tree.js';
import { makeSgf, parseSgf } from './sgf.js';
import { sheetOf } from './sheet-of-match.js';
import { transcribe } from './transcribe.js';
import { makeMat } from './write-mat.js';

/** An ID may come with the diagram and the analysis that its program copies along with it. */
const MAX_ID_TEXT = 20_000;

const XGID = /xgid\s?[=:]\s?[^\s"'<]*|(?<!\S)[-a-o]{26}(:[-\w]+){8,9}/i;
const BASE64 = '[A-Za-z0-9+/]';
const JOINED_ID = new RegExp(`(?<!${BASE64})(${BASE64}{14})\\s?:\\s?(${BASE64}{12})(?!${BASE64})`);
const POSITION_ID = new RegExp(
  `position id\\s*:\\s*(\\S+)|^\\s*(?=\\S*[A-Z])(${BASE64}{13}[AQgw])\\s*$`,
  'i',
);
const MATCH_ID = /match id\s*:\s*(\S+)/i;

function findGnubgId(text: string): string | undefined {
  const joined = JOINED_ID.exec(text);
  if (joined) return `${joined[1]}:${joined[2]}`;
  const labelled = POSITION_ID.exec(text);
  return labelled
    ? [labelled[1] ?? labelled[2], MATCH_ID.exec(text)?.[1]].filter(Boolean).join(':')
    : undefined;
}

/** An SGF's comment may quote a .mat, and a .mat's title an SGF: what comes first decides. */
function isSgf(text: string): boolean {
  const start = text.search(SGF_START);
  return (
    start >= 0 &&
    !isMat(text.slice(0, start)) &&
    !/^\s*;/.test(text.slice(text.lastIndexOf('\n', start) + 1, start + 1))
  );
}

export const FORMATS: Format<BackgammonState>[] = [
  {
    name: 'sgf',
    game: 'backgammon',
    recognises: isSgf,
    read: (text) => transcribe(parseSgf(text)),
    write: (match) => makeSgf(sheetOf(match)),
  },
  {
    name: 'mat',
    game: 'backgammon',
    recognises: isMat,
    read: (text) => transcribe(parseMat(text)),
    write: (match) => makeMat(sheetOf(match)),
  },
  {
    name: 'xgid',
    game: 'backgammon',
    recognises: (text) => text.length <= MAX_ID_TEXT && XGID.test(text),
    read: (text) => ({ options: { position: XGID.exec(text)![0] } }),
    write: (match) => match.position,
  },
  {
    name: 'gnubg-id',
    game: 'backgammon',
    recognises: (text) => text.length <= MAX_ID_TEXT && findGnubgId(text) !== undefined,
    read: (text) => ({ options: { position: findGnubgId(text) } }),
    write: (match) => makeGnubgId(match.state),
  },
];
