import type { Knowledge } from '../match/snapshot.js';

export const LEVELS = ['beginner', 'intermediate', 'advanced', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

export function readLevel(text: string): Level {
  const level = LEVELS.find((known) => known === String(text).trim().toLowerCase());
  if (!level) throw new Error(`There is no level "${text}"; the levels are ${LEVELS.join(', ')}.`);
  return level;
}

export interface Question<State> extends Knowledge<State> {
  level: Level;
  /** How far to look, in place of the level's own choice. */
  depth?: number;
  /** The time to use, in place of the level's own choice. */
  timeMs?: number;
  /** What a clock allows: never exceeded, and no reason for a weak level to think longer. */
  limitMs?: number;
  /** For the search's own random choices. It has nothing to do with the match's dice. */
  seed?: number;
  /** The most threads to search with, for an analyst that can use several. Default 1. */
  threads?: number;
  /** The search rejects with the signal's reason as soon as it is aborted. */
  signal?: AbortSignal;
}

/** How a game may end for the role that asked. A game adds the results that it tells apart. */
export interface Chances {
  win: number;
}

export interface Judgement {
  action: string;
  /** Higher is better for the role that asked: the expected score, or the expected lead. */
  value: number;
  /** The chance that the role wins, from 0 to 1. A draw counts as half. */
  winChance?: number;
  chances?: Chances;
  /** For a value that is a mean: how many visits or trials it rests on. */
  samples?: number;
  /** One standard error of such a value; 0 once it is proved. */
  error?: number;
  /** Where play must be mixed to keep a secret: how often to choose this action, from 0 to 1. */
  frequency?: number;
  /** The choices that the search expects to follow, whoever makes them. */
  line?: string[];
}

/** Judges one game's positions. It works in slices, so it never holds its thread for long. */
export interface Analyst<State = unknown> {
  /** Every legal action of the role, best first. */
  analyse(question: Question<State>): Promise<Judgement[]>;
  /** The action to play at the level, errors and resignation included. Default: the best. */
  choose?(question: Question<State>): Promise<string>;
  /** Uses the time before the first move. */
  prepare?(question: Question<State>): Promise<void>;
}

declare module '../match/game.js' {
  interface Game<State> {
    /** The game's own opponent, in place of the general searches. */
    analyst?(): Promise<Analyst<State>>;
  }
}
