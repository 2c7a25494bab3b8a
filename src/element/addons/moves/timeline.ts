import { quote } from '../../../match/errors.js';
import type { EventOf, MatchEvent } from '../../../match/events.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import { isChance, type Step } from '../../../match/step.js';

/** A place at which a replay stops: a game's start, an action or a result. */
export interface Stop {
  event: MatchEvent;
  /** The step that the event belongs to; none for the start of the match. */
  step?: Step;
  /** The game of the match, from 0. */
  game: number;
  /** The actions made so far in the match. */
  moves: number;
  /** The roll that the action played. */
  roll?: EventOf<'roll'>;
}

/** The stops of all that stands in a match. Following the match costs only what has changed. */
export class Timeline {
  /** Each game's stops, from its start. */
  readonly #games: Stop[][];
  readonly #steps: Step[] = [];
  #last = 0;

  constructor(start: MatchEvent) {
    this.#games = [[{ event: start, game: 0, moves: 0 }]];
  }

  /** Takes in the match. What comes after the event `last` is left out. */
  follow(latest: MatchSnapshot, last: number): this {
    const fresh: Step[] = [];
    for (const step of latest.stepsBack()) {
      if (this.#steps[step.index] === step) break;
      fresh.push(step);
    }
    this.#dropFrom(fresh.at(-1)?.index ?? (latest.step?.index ?? -1) + 1);
    for (const step of fresh.reverse()) this.#add(step);
    this.#last = last;
    return this;
  }

  /** The first stop of each game. */
  get starts(): Stop[] {
    return this.#games.map(([start]) => start).filter(this.#isKnown);
  }

  get end(): Stop {
    return this.stopAt(this.#last);
  }

  stopsOf(game: number): Stop[] {
    return this.#games[game]?.filter(this.#isKnown) ?? [];
  }

  /** The last stop at or before an event. */
  stopAt(index: number): Stop {
    const isPast = (stop: Stop) => stop.event.index <= Math.min(index, this.#last);
    const game = this.#games.findLast(([start]) => isPast(start));
    return game?.findLast(isPast) ?? this.#games[0][0];
  }

  /** The last step that an earlier stop shows. */
  stepBefore({ game, step }: Stop): Step | undefined {
    const isEarlier = (stop: Stop) => stop.step !== undefined && stop.step.index < step!.index;
    return (
      step &&
      (this.#games[game].findLast(isEarlier) ?? this.#games[game - 1]?.findLast(isEarlier))?.step
    );
  }

  after(stop: Stop): Stop | undefined {
    const stops = this.stopsOf(stop.game);
    return stops[stops.indexOf(stop) + 1] ?? this.stopsOf(stop.game + 1)[0];
  }

  /** Takes a number of actions, `GAME:ACTIONS` with games from 1, or `end`. */
  find(step: number | string): Stop {
    const { starts } = this;
    const text = String(step).trim().toLowerCase();
    if (text === 'end') return this.end;
    const [, game = '1', actions] = /^(?:(\d+):)?(\d+)$/.exec(text) ?? [];
    if (actions === undefined)
      throw new Error(`A step is a number of moves, GAME:MOVES or end, not ${quote(step)}.`);
    const start = starts[Number(game) - 1];
    if (!start) throw new Error(`There is no game ${game}: the match has ${starts.length}.`);
    const moves = start.moves + Number(actions);
    const games = text.includes(':') ? [start] : starts;
    const stops = this.stopsOf((games.findLast((it) => it.moves < moves) ?? start).game);
    const found = stops.find((stop) => stop.moves === moves);
    if (found) return found;
    throw new Error(
      `There is no step ${text}: there are ${stops.at(-1)!.moves - start.moves} moves.`,
    );
  }

  readonly #isKnown = ({ event, step }: Stop): boolean => !step || event.index <= this.#last;

  #dropFrom(count: number): void {
    this.#steps.length = count;
    for (;;) {
      const game = this.#games.at(-1)!;
      if ((game.at(-1)!.step?.index ?? -1) < count) return;
      if (game.length > 1) game.pop();
      else this.#games.pop();
    }
  }

  #add(step: Step): void {
    const [earlier, last] = [this.#steps.at(-2), this.#steps.at(-1)];
    const [told] = last?.events ?? [];
    // The last card of a deal does not belong to the move that follows.
    const isDeal = earlier && isChance(earlier) && told?.type === 'roll' && !told.dice;
    const rolled = isDeal ? undefined : told;
    this.#steps.push(step);
    const actors = new Set(step.actions.flatMap(({ role, idle }) => (idle ? [] : (role ?? []))));
    for (const event of step.events) {
      const stops = this.#games.at(-1)!;
      const { game, moves } = stops.at(-1)!;
      if (event.type === 'start') this.#games.push([{ event, step, game: game + 1, moves }]);
      else if (event.type === 'win') {
        if (event.reason !== 'score') stops.push({ event, step, game, moves });
      } else if (event.type !== 'roll' && 'role' in event && actors.delete(event.role)) {
        const roll = event.type === 'move' && rolled?.type === 'roll' ? rolled : undefined;
        stops.push({ event, step, game, moves: moves + 1, roll });
      }
    }
  }
}
