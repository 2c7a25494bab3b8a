import type { Game } from './game.js';
import { Match } from './match.js';
import type { MatchOptions } from './options.js';
import type { LogEntry } from './record.js';
import { headerOf, updateOf, type MatchHeader, type MatchUpdate } from './update.js';

/** Holds a match for someone else. All that it takes and gives is plain data, so it can be in a thread. */
export class Referee {
  protected match!: Match;

  constructor(protected readonly game: Game) {}

  async begin(options: MatchOptions, log?: readonly LogEntry[]): Promise<MatchHeader> {
    this.match = await Match.replay(this.game, options, log);
    return headerOf(this.match);
  }

  /** Makes one change to the match, by the name of its method. */
  change(...[method, ...values]: MatchChange): void {
    Reflect.apply(this.match[method], this.match, values);
  }

  update(knownEvents: number): MatchUpdate {
    return updateOf(this.match, knownEvents);
  }

  save(): string {
    return this.match.save();
  }
}

/** Asks the rules all that a screen would, at a match's start or after one entry. */
export function rehearse(game: Game, options: MatchOptions, entry?: LogEntry): void {
  updateOf(new Match(game, options, entry && [entry]), 0);
}

type Changer = 'undo' | 'rewind' | 'startDice' | 'apply' | 'annotate';

export type MatchChange = { [Method in Changer]: [Method, ...Parameters<Match[Method]>] }[Changer];
