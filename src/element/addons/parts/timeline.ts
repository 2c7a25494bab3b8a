import { quote } from '../../../match/errors.js';
import { standingEvents, type EventOf, type MatchEvent } from '../../../match/events.js';

/** A place at which a replay stops: a game's start, an action or a result. */
export interface Stop {
  event: MatchEvent;
  /** The event to show for it. */
  index: number;
  /** The game of the match, from 0. */
  game: number;
  /** The actions made so far in the match. */
  step: number;
  /** The roll that the action played. */
  roll?: EventOf<'roll'>;
}

const ACTIONS = ['move', 'double', 'take', 'drop', 'resign', 'accept', 'reject'];

/** The stops of all that still stands in a match. */
export class Timeline {
  readonly stops: Stop[] = [];
  /** The first stop of each game. */
  readonly starts: Stop[] = [];

  readonly standing: MatchEvent[];

  constructor(readonly events: readonly MatchEvent[]) {
    this.standing = standingEvents(events);
    let step = 0;
    let roll: EventOf<'roll'> | undefined;
    for (const event of this.standing) {
      const { type, index } = event;
      const waits = type === 'move' && event.forced && event.action === 'noop';
      if (type === 'roll') roll = event;
      if (type === 'start') {
        this.starts.push({ event, index, game: this.starts.length, step });
        this.stops.push(this.starts.at(-1)!);
      } else if (type === 'win' ? event.reason !== 'score' : ACTIONS.includes(type) && !waits) {
        if (type !== 'win') step++;
        this.stops.push({
          event,
          index,
          game: this.starts.length - 1,
          step,
          roll: type === 'move' ? roll : undefined,
        });
        if (type === 'move') roll = undefined;
      }
    }
  }

  /** The last stop at or before an event. */
  stopAt(index: number): Stop {
    return this.stops.findLast((stop) => stop.index <= index) ?? this.stops[0];
  }

  /** Takes a number of actions, `GAME:ACTIONS` with games from 1, or `end`. */
  find(step: number | string): Stop {
    const { stops, starts } = this;
    const text = String(step).trim().toLowerCase();
    if (text === 'end') return stops.at(-1)!;
    const [, game = '1', actions] = /^(?:(\d+):)?(\d+)$/.exec(text) ?? [];
    if (actions === undefined)
      throw new Error(`A step is a number of moves, GAME:MOVES or end, not ${quote(step)}.`);
    const start = starts[Number(game) - 1];
    if (!start) throw new Error(`There is no game ${game}: the match has ${starts.length}.`);
    const within = text.includes(':') ? stops.filter((stop) => stop.game === start.game) : stops;
    const found = within.find((stop) => stop.step === start.step + Number(actions));
    if (found) return found;
    throw new Error(
      `There is no step ${text}: there are ${within.at(-1)!.step - start.step} moves.`,
    );
  }
}
