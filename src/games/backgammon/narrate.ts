import type { WinReason } from '../../match/events.js';
import type { Scene, Scores } from '../../match/game.js';
import type { PlayedAction } from '../../match/step.js';
import { stake } from './rules.js';
import { ROLES, type BackgammonState } from './state.js';
import { makeXgid } from './xgid.js';

type Scenes = Scene<BackgammonState>[];

export function scoreOf({ score }: BackgammonState): Scores {
  return { white: score[0], black: score[1] };
}

export function narrateStart(state: BackgammonState): Scenes {
  const start = { roles: [...ROLES], score: scoreOf(state), position: makeXgid(state) };
  const scenes: Scenes = [{ event: { type: 'start', ...start }, state }];
  return state.crawford ? [{ event: { type: 'crawford' }, state }, ...scenes] : scenes;
}

/** The events of one action within one game: `after` is not yet set up for the next. */
export function narrateAction(
  before: BackgammonState,
  done: PlayedAction,
  after: BackgammonState,
): Scenes {
  const event = eventOf(before, done, after);
  if (!event) return [];
  if (after.phase.kind !== 'over') return [{ event, state: after }];

  const { winner } = after.phase;
  const points = after.score[winner] - before.score[winner];
  const reason = reasonOf(before, points);
  return [
    { event, state: { ...after, score: before.score } },
    {
      event: { type: 'win', role: ROLES[winner], points, reason, score: scoreOf(after) },
      state: after,
    },
  ];
}

function eventOf(
  before: BackgammonState,
  { role = '', action, forced }: PlayedAction,
  after: BackgammonState,
): Scenes[number]['event'] | undefined {
  if (after.phase.kind === 'resigned') {
    return { type: 'resign', role, points: stake(after, after.phase.multiple) };
  }
  if (before.phase.kind === 'resigned') {
    const type = action === 'reject' ? 'reject' : 'accept';
    return { type, role, points: stake(before, before.phase.multiple) };
  }
  if (action === 'double' || action === 'take' || action === 'drop') {
    return { type: action, role, cube: before.cube.value * 2 };
  }
  if (action === 'beaver' || action === 'raccoon') {
    return { type: action, role, cube: before.cube.value * 4 };
  }
  if (after.phase.kind === 'moving') {
    return { type: 'roll', role: ROLES[after.phase.side], dice: [...after.phase.dice] };
  }
  return action === 'roll' ? undefined : { type: 'move', role, action, forced };
}

function reasonOf({ phase, cube }: BackgammonState, points: number): WinReason {
  if (phase.kind === 'doubled') return 'drop';
  if (phase.kind === 'resigned') return 'resign';
  return (['single', 'gammon', 'backgammon'] as const)[points / cube.value - 1];
}
