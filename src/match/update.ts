// How a match that is held in one place is told to another, as plain data.
import type { ClockState, TimeControl } from './clock.js';
import type { DrawOffer } from './draw-offer.js';
import type { MatchEvent } from './events.js';
import type { GameInfo } from './game.js';
import type { Match } from './match.js';
import type { Situation } from './situation.js';
import type { MatchSnapshot, Viewpoint } from './snapshot.js';
import type { PlayedAction, StepLink } from './step.js';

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
  steps?: { index: number; actions: readonly PlayedAction[]; after: number; entry?: number }[];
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
  /** It tells only what one viewer knows. */
  view?: Viewpoint;
  /** The same for each viewer whom the mirror may be asked about. */
  views?: MatchUpdate[];
}

export function headerOf({ now, options }: Pick<Match, 'now'> & Partial<Match>): MatchHeader {
  const { info, names, id, timeControl } = now;
  return { game: info, names, id, timeControl, startState: options?.startState };
}

/** The update for a mirror that already has `known` events. The whole brings every view along. */
export function updateOf({ now }: { now: MatchSnapshot }, known: number): MatchUpdate {
  const answers: Situation[] = [];
  function place(state: unknown): number {
    const isNew = answers.length === 0 || answers.at(-1)!.state !== state;
    return (isNew ? answers.push(plainCopy(now.withState(state).situation)) : answers.length) - 1;
  }

  const { event: last, toAct, assisted, view } = now;
  const events: MirroredEvent[] = [];
  for (let index = known; index <= last.index; index++) {
    const { event, state, step, link } = now.at(index);
    const steps = linksFirstShownBy(index, link).map(({ step, entry }) => ({
      index: step!.index,
      actions: step!.actions,
      after: place(step!.after),
      entry,
    }));
    const standing = event.type === 'undo' ? (step?.index ?? -1) + 1 : undefined;
    const { clocks, offer } = link;
    const ofStep = step?.events.includes(event);
    events.push({ event, answers: place(state), steps, standing, ofStep, clocks, offer });
  }
  const acted = last.type === 'turn' ? last.roles.filter((role) => !toAct.includes(role)) : [];
  const viewers = now.info.hasSecrets && !view ? [undefined, ...now.roles] : undefined;
  const views = viewers?.map((viewer) => updateOf({ now: now.viewFor(viewer) }, known));
  return { events, answers, acted, assisted, clocks: now.link.clocks, view, views };
}

/** The link of an event's step, if it is that step's first event, behind any that have no event. */
function linksFirstShownBy(index: number, link: StepLink): StepLink[] {
  const links: StepLink[] = [];
  if (link.step?.events[0]?.index !== index) return links;
  do links.unshift(link);
  while ((link = link.previous!).step?.events.length === 0);
  return links;
}

function plainCopy(situation: Situation): Situation {
  const { state, scores, chance, others, position, legal, clicks } = situation;
  const { board, hands, facts, warnings } = situation;
  return { state, scores, chance, others, position, legal, clicks, board, hands, facts, warnings };
}
