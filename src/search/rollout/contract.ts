import type { Judgement } from '../analyst.js';

/** How each trial is played. */
export interface TrialSettings {
  /** How far both sides look ahead. */
  depth: number;
  /** The turns after which a trial is judged where it stands; 0 plays it to the end. */
  truncate: number;
  seed: string;
}

/** Some trials of one line, as plain data. Wherever it runs, it gives the same numbers. */
export interface RolloutJob<State = unknown> extends TrialSettings {
  state: State;
  /** What is done first: an action, or the game's own word for a sequence of them. */
  line: string;
  /** The number of the first trial, from 0. A trial's dice follow from the seed and its number. */
  first: number;
  count: number;
}

/** For each trial its value, then whatever else the game measures. */
export type Trials = number[][];

/** What a line's trials come to. */
export interface Estimate {
  value: number;
  /** One standard error. */
  error: number;
  /** The means of the other measures. */
  measures: number[];
}

export interface RolloutPlan {
  lines: string[];
  /** Takes an estimate for each line, and gives the actions, best first. */
  conclude(estimates: readonly Estimate[]): (Judgement & { error: number })[];
}

/** A game's own way of playing a decision out. */
export interface Rollouts<State = unknown> {
  /** Each run of this many trials has every first outcome of chance in its true share. */
  strata: number;
  /** Without `actions`, it chooses those that are worth the trouble. */
  plan(state: State, actions?: readonly string[], signal?: AbortSignal): Promise<RolloutPlan>;
  run(job: RolloutJob<State>, signal?: AbortSignal): Promise<Trials>;
  /** The results as the game's players print them, as a list of rows. */
  actionTable(judgements: readonly Judgement[]): string[][];
  /** The tables that they print under that, for some decisions. */
  verdictTables(judgements: readonly Judgement[], state: State): string[][][];
}

declare module '../../match/game.js' {
  interface Game<State> {
    rollouts?(): Promise<Rollouts<State>>;
  }
}
