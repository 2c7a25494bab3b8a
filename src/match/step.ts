import type { ClockState } from './clock.js';
import type { DrawOffer } from './draw-offer.js';
import type { MatchEvent, Outcome } from './events.js';

/** One action, and who took it. Chance has no role. */
export interface PlayedAction {
  role?: string;
  action: string;
  /** It was the role's only legal action. */
  forced: boolean;
  /** `automove` played it. */
  auto?: true;
  /** The role only waited for the others. */
  idle?: true;
  /** The rules do not list it: it is a resignation, which needs no turn. */
  unlisted?: true;
  /** In a view: the viewer learned nothing of it, and `action` is `?`. */
  hidden?: true;
}

/** One change of a match: the actions of the roles that owed one, or chance's, or a stated end. */
export interface Step<State = unknown> {
  /** The number of steps before it. */
  index: number;
  before: State;
  actions: readonly PlayedAction[];
  after: State;
  /** What the step looks like to a reader. There may be none. */
  events: readonly MatchEvent[];
}

/** A link in the chain of steps that stand. The first link is the start, and has no step. */
export interface StepLink<State = unknown> {
  previous?: StepLink<State>;
  step?: Step<State>;
  /** The steps up to here, and those of them that were chance's. */
  count: number;
  chanceCount: number;
  state: State;
  outcome?: Outcome;
  lastEvent: number;
  /** The place in the log of the step's last entry. */
  entry?: number;
  clocks?: ClockState;
  offer?: DrawOffer;
}

export const isChance = ({ actions }: Pick<Step, 'actions'>): boolean =>
  actions.length > 0 && actions[0].role === undefined;

export function linkAfter<State>(
  previous: StepLink<State>,
  actions: readonly PlayedAction[],
  after: State,
): StepLink<State> & { step: { events: MatchEvent[] } } {
  const { count, chanceCount, state: before, lastEvent, clocks } = previous;
  const step = { index: count, before, actions, after, events: [] };
  const counts = { count: count + 1, chanceCount: chanceCount + Number(isChance(step)) };
  // Whoever moves on declines a draw.
  const declines = ({ role, idle }: PlayedAction) =>
    !idle && previous.offer?.waitingFor.includes(role!);
  const offer = actions.some(declines) ? undefined : previous.offer;
  return { previous, step, ...counts, state: after, lastEvent, clocks, offer };
}

/** The link at which so many steps stand. */
export function linkAt<State>(last: StepLink<State>, count: number): StepLink<State> | undefined {
  let link: StepLink<State> | undefined = last;
  while (link && link.count !== count) link = link.previous;
  return link;
}

/** An undo goes back to a chosen action; with `roles`, to a real choice of one of them. */
export function isUndoable({ role, forced, auto }: PlayedAction, roles?: readonly string[]) {
  return role !== undefined && (roles ? roles.includes(role) && !forced : !auto);
}

/** The number of steps that would stand after an undo, if there is anything to undo. */
export function stepsAfterUndo(last: StepLink, roles?: readonly string[]): number | undefined {
  for (let link = last; link.step; link = link.previous!) {
    const { actions, index } = link.step;
    if (actions.length === 0 ? !roles : actions.some((it) => isUndoable(it, roles))) return index;
  }
}
