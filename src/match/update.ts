// How a match that is held in one place is told to another, as plain data.
import type { ClockState, TimeControl } from './clock.js';
import type { DrawOffer } from './draw-offer.js';
import type { MatchEvent } from './events.js';
import type { GameInfo } from './game.js';
import type { Match } from './match.js';
import { situationOf, type Situation } from './situation.js';
import type { PlayedAction } from './step.js';

export interface MatchHeader {
  game: GameInfo;
  names: Readonly<Record<string, string>>;
  id: string;
  timeControl?: TimeControl;
  /** The first state, where a record must hold it in place of a position. */
  startState?: unknown;
}

/** An event for a mirror. Its numbers point into `answers`, since neighbours share a state. */
export interface MirroredEvent {
  event: MatchEvent;
  answers: number;
  /** The steps that this event is the first to show. All but the last have no event of their own. */
  steps?: { index: number; actions: readonly PlayedAction[]; after: number }[];
  /** For an undo: the number of steps that stand. */
  standing?: number;
  /** It belongs to the latest step, which an undo, an offer and the turn after them do not. */
  ofStep?: boolean;
  clocks?: ClockState;
  offer?: DrawOffer;
}

/** Brings a mirror up to date. */
export interface MatchUpdate {
  events: MirroredEvent[];
  answers: Situation[];
  /** Who has acted in a simultaneous step that is not complete. */
  acted: string[];
  assisted?: boolean;
  /** They change without an event too. */
  clocks?: ClockState;
}

export function headerOf({ now: { info, names, id, timeControl }, options }: Match): MatchHeader {
  return { game: info, names, id, timeControl, startState: options.startState };
}

/** The update for a mirror that already has `known` events. */
export function updateOf(match: Match, known: number): MatchUpdate {
  const answers: Situation[] = [];
  function place(state: unknown): number {
    const isNew = answers.length === 0 || answers.at(-1)!.state !== state;
    return (isNew ? answers.push({ ...situationOf(match.game, state) }) : answers.length) - 1;
  }

  const { event: last, toAct } = match.now;
  const events: MirroredEvent[] = [];
  for (let index = known; index <= last.index; index++) {
    const snapshot = match.at(index);
    const steps = match.stepsFirstShownBy(index).map(({ index, actions, after }) => ({
      index,
      actions,
      after: place(after),
    }));
    const { event, state, step } = snapshot;
    const standing = event.type === 'undo' ? (step?.index ?? -1) + 1 : undefined;
    const { clocks, offer } = match.linkOf(index);
    const ofStep = step?.events.includes(event);
    events.push({ event, answers: place(state), steps, standing, ofStep, clocks, offer });
  }
  const acted = last.type === 'turn' ? last.roles.filter((role) => !toAct.includes(role)) : [];
  return { events, answers, acted, assisted: match.assisted, clocks: match.linkOf().clocks };
}
