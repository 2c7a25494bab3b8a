import type { MatchEvent } from './events.js';
import type { GameOptions } from './game.js';
import { actionsSeen, retold } from './observation.js';
import { LazySituation, type Situation } from './situation.js';
import { MatchSnapshot, type History, type Moment } from './snapshot.js';
import type { Step, StepLink } from './step.js';

/** Keeps a history for each viewer who asks. Of the options, they know those that the game declares. */
export function viewsOf<State>(
  whole: () => History<State>,
  given: GameOptions,
): History<State>['viewAt'] {
  const histories = new Map<string | undefined, ReturnType<typeof viewHistory<State>>>();
  return (index, moment, viewer) => {
    if (!histories.has(viewer)) {
      const declared = Object.keys(whole().info.options ?? {}).map((name) => [name, given[name]]);
      histories.set(viewer, viewHistory(whole(), viewer, Object.fromEntries(declared)));
    }
    return histories.get(viewer)!(index, moment);
  };
}

/**
 * A match's history as one viewer knows it. It has the same events and steps under the same
 * numbers, and is worked out only as far as someone asks.
 */
function viewHistory<State>(
  whole: History<State>,
  viewer: string | undefined,
  options: GameOptions,
): (index: number, moment: Moment<State>) => MatchSnapshot<State> {
  const { game } = whole;
  const events: MatchEvent[] = [];
  const moments: Moment<State>[] = [];
  const situations = new Map<State, Situation<State>>();
  const links = new Map<StepLink<State> | undefined, StepLink<State> | undefined>();
  const steps = new Map<Step<State>, Step<State>>();
  const history: History<State> = {
    ...whole,
    get assisted() {
      return whole.assisted;
    },
    view: { viewer, options },
    viewAt: undefined,
    events,
    moments,
    situationOf: (state) => situations.get(state) ?? new LazySituation(game, state),
  };
  const start = observe(whole.moments[0].state);

  /** A copy, so that not even its identity tells whether anything hidden has changed. */
  function observe(truth: State): State {
    const state = structuredClone(game.observe!(truth, viewer));
    situations.set(state, new LazySituation(game, state, { viewer, truth }));
    return state;
  }

  function linkOf(link: StepLink<State>): StepLink<State> {
    if (links.has(link)) return links.get(link)!;
    const previous = link.previous && linkOf(link.previous);
    const { step: own } = link;
    if (own && !steps.has(own)) {
      const actions = actionsSeen(game, own.before, own.actions, viewer);
      const after = observe(own.after);
      steps.set(own, { ...own, before: previous!.state, actions, after, events: [] });
    }
    const step = own && steps.get(own);
    return links
      .set(link, { ...link, entry: undefined, previous, step, state: step ? step.after : start })
      .get(link)!;
  }

  function momentOf({ link: own, outcome, acted }: Moment<State>): Moment<State> {
    const link = linkOf(own);
    return { state: link.state, link, outcome, acted: acted?.filter((role) => role === viewer) };
  }

  return (index, moment) => {
    while (events.length < whole.events.length) {
      const [told, then] = [whole.events[events.length], whole.moments[events.length]];
      const { state, link } = moments[moments.push(momentOf(then)) - 1];
      const event = retold({ ...told, comment: undefined }, link.step?.actions ?? []);
      if (event.type === 'start') event.position = history.situationOf(state).position;
      events.push(Object.freeze(JSON.parse(JSON.stringify(event))));
      if (then.link.step?.events.includes(told))
        (link.step!.events as MatchEvent[]).push(events.at(-1)!);
    }
    return new MatchSnapshot(history, index, momentOf(moment));
  };
}
