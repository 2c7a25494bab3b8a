import type { EventOf, MatchEvent, Outcome } from '../../match/events.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Text } from '../text/text.js';

const REASONS = {
  single: 'bySingle',
  gammon: 'byGammon',
  backgammon: 'byBackgammon',
  drop: 'byDrop',
  resign: 'byResign',
} as const;

const NEWS = ['move', 'take', 'reject', 'undo', 'win', 'crawford'];

/** Puts a match's events into sentences, for the screen and for screen readers. */
export class Commentary {
  constructor(
    private readonly snapshot: MatchSnapshot,
    private readonly text: Text,
    private readonly nameOf: (role: string) => string,
  ) {}

  /** Empty for an event that is not worth a word. */
  tell(event: MatchEvent): string {
    const { text } = this;
    const name = 'role' in event && event.role ? this.nameOf(event.role) : '';
    switch (event.type) {
      case 'roll':
        if (event.dice) return text('rolls', { name, dice: event.dice.join('-') });
        return text('chanceGives', { action: event.action ?? '' });
      case 'move':
        if (event.forced && event.action === 'noop') return '';
        return text(event.forced && event.action === 'pass' ? 'passes' : 'plays', {
          name,
          action: event.action,
        });
      case 'double':
      case 'take':
      case 'drop':
        return text(`${event.type}s`, { name, cube: event.cube });
      case 'resign':
        return text(this.#scoresPoints ? 'offersResignation' : 'resigns', {
          name,
          count: event.points,
        });
      case 'accept':
      case 'reject':
        return text(`${event.type}s`, { name });
      case 'undo':
        return text('undone');
      case 'win':
        return this.#win(event, name);
      case 'crawford':
        return text('crawfordBegins');
      case 'end':
        return this.#end(event.outcome);
      default:
        return '';
    }
  }

  /** What the last step brought, for someone who looked away. */
  get news(): string {
    const { events, event: latest } = this.snapshot;
    const told: MatchEvent[] = [];
    for (let index = events.length - 1; index >= 0; index--) {
      const event = events[index];
      const inResult = event === latest && (event.type === 'win' || event.type === 'crawford');
      if (event.type === 'turn' && told.length > 0) break;
      if (!NEWS.includes(event.type) || inResult || !this.tell(event)) continue;
      told.unshift(event);
      if (event.type === 'win') break;
    }
    return told.map((event) => this.tell(event)).join(' ');
  }

  /** Where resigning is an offer, a match is a run of games played for points. */
  get #scoresPoints(): boolean {
    return this.snapshot.game.resign !== undefined;
  }

  #win({ reason, points }: EventOf<'win'>, name: string): string {
    if (reason === 'score' || !this.#scoresPoints) return '';
    return this.text('winsPoints', { name, count: points, reason: this.text(REASONS[reason]) });
  }

  #end({ scores, winners }: Outcome): string {
    const values = Object.values(scores).sort((a, b) => b - a);
    const key = winners.length > 0 ? 'winsMatch' : values.length > 1 ? 'drawn' : 'finished';
    return this.text(key, { name: winners.map(this.nameOf).join(', '), scores: values.join('–') });
  }
}
