// `temp.xg` is a list of Delphi records of one size. The offsets are those of the published format.
import { decode } from '../../../../records/text.js';
import { checkersOn, layoutFault, layoutFor, type Layout } from '../../checkers.js';
import { BAR, type Side } from '../../state.js';
import { viewOf } from './archive.js';

export const RECORD_BYTES = 2560;

export const KINDS = ['match', 'game', 'cube', 'move', 'gameEnd', 'matchEnd'] as const;

export const MATCH = {
  shortNames: [9, 50],
  length: 92,
  variant: 96,
  crawford: 100,
  jacoby: 101,
  beavers: 102,
  version: 552,
  magic: 556,
  comment: 580,
  lastComment: 584,
  cubeLimit: 612,
  names: [880, 1138],
};
export const GAME = { score: 12, crawford: 20, comment: 56, lastComment: 60, automaticDoubles: 64 };
export const CUBE = {
  side: 12,
  doubled: 16,
  /** To the double, to a beaver and to a raccoon. */
  answers: [20, 24, 28],
  cube: 32,
  board: 36,
  level: 92,
  chances: 124,
  equities: 152,
  analysed: 232,
  comment: 292,
};
export const MOVE = {
  board: 9,
  boardAfter: 35,
  side: 64,
  steps: 68,
  dice: 100,
  cube: 108,
  candidateCount: 120,
  candidateBoards: 192,
  candidateLevels: 1280,
  candidateChances: 1408,
  analysed: 2472,
  comment: 2524,
};
export const GAME_END = { winner: 24, points: 28 };

export class XgRecord {
  readonly #view: DataView;

  /** `number` counts from 1. */
  constructor(
    private readonly bytes: Uint8Array,
    readonly number: number,
  ) {
    this.#view = viewOf(bytes);
  }

  get kind(): (typeof KINDS)[number] | undefined {
    return KINDS[this.bytes[8]];
  }

  flag = (at: number): boolean => this.bytes[at] !== 0;
  short = (at: number): number => this.#view.getInt16(at, true);
  integer = (at: number): number => this.#view.getInt32(at, true);
  float = (at: number): number => this.#view.getFloat32(at, true);

  /** Player 1 is written as 1 and is white; player 2 is -1. */
  side = (at: number): Side => (this.integer(at) === 1 ? 0 : 1);

  /** A length, then that many bytes of Windows's code page. */
  shortText = (at: number): string =>
    decode(this.bytes.subarray(at + 1, at + 1 + Math.min(this.bytes[at], 40)));

  /** Up to 128 units of UTF-16, ending in a zero. */
  wideText = (at: number): string =>
    new TextDecoder('utf-16le').decode(this.bytes.subarray(at, at + 256)).split('\0')[0];

  /** 26 signed counts, as the side with the positive ones sees the board. None if all are zero. */
  board(at: number, positive: Side): Layout | undefined {
    const counts = [...new Int8Array(this.bytes.buffer, this.bytes.byteOffset + at, BAR + 1)];
    if (!counts.some(Boolean)) return undefined;
    const own = checkersOn(counts.map((count) => Math.max(count, 0)));
    const theirs = checkersOn(counts.toReversed().map((count) => Math.max(-count, 0)));
    const layout = layoutFor(positive, own, theirs);
    const fault = layoutFault(layout);
    if (fault) throw new Error(`${fault}.`);
    return layout;
  }
}
