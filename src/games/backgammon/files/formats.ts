import type { BinaryFormat, Format } from '../../../records/format.js';
import { makeGnubgId } from './write-gnubg-id.js';
import type { BackgammonState } from '../state.js';
import { isGameText, parseGameText } from './gnubg-text.js';
import { findGnubgIds, hasXgid, listIds } from './ids.js';
import { isMat, parseMat, splitMatches } from './mat.js';
import { isSgf, makeSgf, readSgf, splitSgf } from './sgf.js';
import { sheetOf } from './sheet-of-match.js';
import { transcribe } from './transcribe.js';
import { makeMat } from './write-mat.js';

const headOf = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 200));

const BGBLITZ =
  "This is a .bgf file, BGBlitz's own format. Open it there, export the match as a .mat file, and open that.";

const TEXT_FORMATS: Format<BackgammonState>[] = [
  {
    name: 'sgf',
    game: 'backgammon',
    recognises: (text) => isSgf(text) && !isMat(text),
    read: async (text) =>
      (await splitSgf(text)).map(({ title, trees }) => ({
        title,
        read: () => readSgf(trees).then(transcribe),
      })),
    write: (match) => makeSgf(sheetOf(match)),
  },
  {
    name: 'mat',
    label: '.mat',
    game: 'backgammon',
    recognises: isMat,
    read: (text) =>
      splitMatches(text).map((mat) => ({
        title: mat.title,
        read: () => parseMat(mat).then(transcribe),
      })),
    write: (match) => makeMat(sheetOf(match)),
  },
  {
    name: 'xgid',
    extension: 'txt',
    holds: 'position',
    game: 'backgammon',
    recognises: hasXgid,
    read: listIds,
    write: (match) => match.position,
  },
  {
    name: 'gnubg-id',
    label: 'GNU ID',
    extension: 'txt',
    holds: 'position',
    game: 'backgammon',
    recognises: (text) => findGnubgIds(text).length > 0,
    read(text, game) {
      const found = findGnubgIds(text);
      if (!isGameText(found)) return listIds(text, game);
      return [{ title: '', read: () => transcribe(parseGameText(found)) }];
    },
    write: (match) => makeGnubgId(match.state),
  },
];

const BINARY_FORMATS: BinaryFormat<BackgammonState>[] = [
  {
    name: 'xg',
    binary: true,
    recognises: (bytes) => headOf(bytes).startsWith('RGMH'),
    read: async (bytes, game) => (await import('./xg/read.js')).readXg(bytes, game),
  },
  {
    name: 'bgf',
    binary: true,
    recognises: (bytes) => /^\{.*"format"\s*:\s*"BGF"/.test(headOf(bytes)),
    read: () => Promise.reject(new Error(BGBLITZ)),
  },
];

export const FORMATS = [...TEXT_FORMATS, ...BINARY_FORMATS];
