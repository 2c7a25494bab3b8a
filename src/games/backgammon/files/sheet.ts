// A match as a score sheet has it. Each file format is read into this and written from it.
import { quote } from '../../../match/errors.js';
import type { Layout } from '../checkers.js';
import type { Hop } from '../notation.js';
import { MAX_CUBE } from '../rules.js';
import type { Cube, Dice, HouseRules, Side } from '../state.js';
import type { StoredAnalysis } from '../../../search/stored.js';

/** Where the sheet says that things stand, in place of where the moves have put them. */
export interface Setup {
  checkers?: Layout;
  cube?: Cube;
  onRoll?: Side;
}

export interface PlayEntry {
  kind: 'play';
  dice: Dice;
  /** Empty when no play is written: it was blocked, forced, or never made. */
  hops: readonly Hop[];
  /** The dice are rolled, and the sheet ends before their play. */
  pending?: true;
  /** The play was illegal, and left the checkers so. */
  result?: Layout;
  /** Of the choice not to double, before this roll. */
  rollAnalysis?: StoredAnalysis;
}

export type Entry = {
  side: Side;
  line: number;
  comment?: string;
  setup?: Setup;
  analysis?: StoredAnalysis;
  /** What might have been done in its place. */
  variations?: SheetLine[];
} & (
  PlayEntry | { kind: 'double' | 'beaver' | 'raccoon'; cube?: number } | { kind: 'take' | 'drop' }
);

export interface GameResult {
  winner: Side;
  points: number;
  resigned?: boolean;
  /** The sheet says that the match ended with this game. */
  endsMatch?: boolean;
  /** The winner is a guess, which a later line may put right. */
  unsure?: boolean;
  line: number;
}

export interface SheetLine {
  line: number;
  comment?: string;
  entries: Entry[];
}

export interface SheetGame extends SheetLine {
  score?: readonly [number, number];
  crawford?: boolean;
  /** A setup that no entry follows. */
  setup?: Setup;
  result?: GameResult;
}

export interface Sheet {
  names: readonly [string, string];
  matchLength: number;
  jacoby: boolean;
  crawfordRule: boolean;
  rules: HouseRules;
  games: SheetGame[];
  /** What the file holds that a match has no place for. */
  notices?: string[];
  /** What `line` counts, in a file that is not text. */
  unit?: string;
}

/** Adds a line to the comment of a game or an entry. */
export function addComment(about: { comment?: string }, text: string | undefined): void {
  if (text) about.comment = about.comment ? `${about.comment}\n${text}` : text;
}

/** A limit of 1 is play without the cube. */
export function cubeLimitNotices(limit: number): string[] {
  return limit === MAX_CUBE || limit === 1
    ? []
    : [`The file limits the cube to ${limit}; here it goes up to ${MAX_CUBE}.`];
}

/** The house rules of a file that names its variant. Throws at one that is not played here. */
export function variantRules(name: string): HouseRules {
  if (/^nack/i.test(name)) return { nackgammon: true };
  if (/^(backgammon|standard|)$/i.test(name)) return {};
  throw new Error(
    `the match is ${quote(name)}, and only backgammon and nackgammon are played here.`,
  );
}
