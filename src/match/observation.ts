// What one viewer learns of a step, in a game with secrets.
import type { EventBody } from './events.js';
import type { Game } from './game.js';
import type { Narrator } from './narration.js';
import type { PlayedAction } from './step.js';

/** What a viewer learns of an action, or undefined. Whoever acts knows what they did. */
export function actionSeen<State>(
  game: Game<State>,
  state: State,
  viewer: string | undefined,
  actor: string | undefined,
  action: string,
): string | undefined {
  if (actor !== undefined && actor === viewer) return action;
  if (game.observeAction) return game.observeAction(state, viewer, actor, action) ?? undefined;
  return actor === undefined ? undefined : action;
}

/** That another's action was forced is left out, since it tells of their hand. */
export function actionsSeen<State>(
  game: Game<State>,
  before: State,
  actions: readonly PlayedAction[],
  viewer?: string,
): PlayedAction[] {
  return actions.map((played) => {
    const { role, unlisted } = played;
    if (unlisted || (role !== undefined && role === viewer)) return played;
    const action = actionSeen(game, before, viewer, role, played.action);
    // Where roles wait by an action, a hidden one is mostly that, and not worth a word.
    const isIdle =
      role !== undefined && game.idle !== undefined && (action ?? game.idle) === game.idle;
    return {
      role,
      action: action ?? '?',
      forced: false,
      ...(action === undefined && { hidden: true }),
      ...(isIdle && { idle: true }),
    };
  });
}

/** A `move` or a `roll` with its action as these have it; any other event as it is. */
export function retold<Event extends EventBody>(
  event: Event,
  actions: readonly PlayedAction[],
): Event {
  const isMove = event.type === 'move';
  const played = actions.find(({ role }) => (isMove ? role === event.role : role === undefined));
  if (!played || !(isMove || event.type === 'roll')) return event;
  const { action, forced, hidden } = played;
  return {
    ...event,
    ...(isMove ? { action, forced, hidden } : { action: hidden ? undefined : action }),
  };
}

/** Events are public, so a game's own are made from what a spectator sees. */
export function publicNarrator<State>(game: Game<State>): Narrator<State> {
  const seen = (state: State) => game.observe!(state, undefined);
  return {
    narrateStart:
      game.narrateStart &&
      ((state) => game.narrateStart!(seen(state)).map(({ event }) => ({ event, state }))),
    narrate:
      game.narrate &&
      ((before, actions, after) =>
        game.narrate!(seen(before), actionsSeen(game, before, actions), seen(after)).map(
          ({ event }) => ({ event: retold(event, actions), state: after }),
        )),
  };
}
