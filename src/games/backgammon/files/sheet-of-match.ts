import { standingEvents, type EventOf, type MatchEvent } from '../../../match/events.js';
import type { Match } from '../../../match/match.js';
import { layoutKey, STARTING_LAYOUT } from '../checkers.js';
import { parsePlay } from '../notation.js';
import { afterHops, legalPlays } from '../plays.js';
import { ROLES, type BackgammonState, type Side } from '../state.js';
import type { Entry, Setup, Sheet, SheetGame } from './sheet.js';

const sideOf = (role?: string): Side => (role === ROLES[0] ? 0 : 1);

/** The sheet of all that still stands in a match. Rejected resignations leave no mark on it. */
export function sheetOf(match: Match<BackgammonState>): Sheet {
  const games: MatchEvent[][] = [];
  for (const event of standingEvents(match.events)) {
    if (event.type === 'start') games.push([]);
    games.at(-1)?.push(event);
  }
  // A game begins as soon as the last is won, but it is not worth writing until someone moves.
  const begun = games
    .at(-1)!
    .some(({ type }) => type === 'move' || type === 'double' || type === 'win');
  if (games.length > 1 && !begun) games.pop();

  const { matchLength, jacoby } = match.state;
  return {
    names: [match.names.white ?? 'White', match.names.black ?? 'Black'],
    matchLength,
    jacoby,
    crawfordRule: matchLength > 0,
    games: games.map((events) => gameOf(match, events)),
  };
}

function gameOf(match: Match<BackgammonState>, events: MatchEvent[]): SheetGame {
  const start = match.at(events[0].index).state;
  const game: SheetGame = { line: 0, score: start.score, crawford: start.crawford, entries: [] };
  let expected = STARTING_LAYOUT;
  let cube = start.cube.value > 1 || start.cube.owner !== null ? start.cube : undefined;
  let state = start;

  /** What a reader could not know of `state` from the entries so far. */
  function setup(): Setup | undefined {
    const moved = layoutKey(state.checkers) !== layoutKey(expected);
    const onRoll = 'side' in state.phase ? state.phase.side : undefined;
    const found =
      moved || cube ? { checkers: state.checkers, cube: state.cube, onRoll } : undefined;
    expected = state.checkers;
    cube = undefined;
    return found;
  }

  if (start.phase.kind === 'doubled') {
    const { side } = start.phase;
    game.entries.push({
      kind: 'double',
      side,
      line: 0,
      cube: start.cube.value * 2,
      setup: setup(),
    });
  }
  for (const event of events) {
    const { comment } = event;
    const common = () => ({
      side: sideOf('role' in event ? event.role : ''),
      line: 0,
      comment,
      setup: setup(),
    });
    if (event.type === 'move') {
      const entry = { ...playOf(state, event, match.at(event.index).state), ...common() };
      game.entries.push(entry);
      expected = afterHops(expected, entry.side, entry.hops);
    } else if (event.type === 'double') {
      game.entries.push({ kind: 'double', cube: event.cube, ...common() });
    } else if (event.type === 'take' || event.type === 'drop') {
      game.entries.push({ kind: event.type, ...common() });
    } else if (event.type === 'win') {
      const resigned = event.reason === 'resign';
      game.result = { winner: sideOf(event.role), points: event.points, resigned, line: 0 };
      game.setup = resigned ? setup() : undefined;
      return game;
    } else if (comment) {
      game.comment ??= comment;
    }
    state = match.at(event.index).state;
  }

  const turn = state.phase.kind === 'resigned' ? state.phase.resume : state.phase;
  if (turn.kind !== 'moving') return { ...game, setup: setup() };
  const roll: Entry = {
    kind: 'play',
    side: turn.side,
    dice: turn.dice,
    hops: [],
    pending: true,
    line: 0,
    setup: setup(),
  };
  return { ...game, entries: [...game.entries, roll] };
}

/** Die by die, as every reader understands it. */
function playOf(before: BackgammonState, event: EventOf<'move'>, after: BackgammonState) {
  if (before.phase.kind !== 'moving')
    throw new Error(`Event ${event.index} is a move without a roll.`);
  const { dice, side } = before.phase;
  const legal = legalPlays(before.checkers, side, dice).find(
    (play) => play.notation === event.action,
  );
  const hops = legal?.steps ?? parsePlay(event.action) ?? [];
  return { kind: 'play' as const, dice, hops, result: event.illegal && after.checkers };
}
