import { isUnlisted } from '../../match/actions.js';
import { BareMatch } from '../../match/bare-match.js';
import { extras } from '../../match/extras.js';
import type { Game } from '../../match/game.js';
import type { MatchOptions } from '../../match/options.js';
import type { LogEntry } from '../../match/record.js';

/** A match on the page, which fetches the code that it turns out to need. */
export class PageMatch extends BareMatch {
  static async open(game: Game, options: MatchOptions, log?: LogEntry[]): Promise<BareMatch> {
    const { clock, position, matchId } = options;
    const needsAll = log || clock || game.observe || (position && !game.position);
    const modules = await Promise.all([
      (game.chance || !matchId) && import('../../match/dice.js'),
      game.options && import('../../match/with-defaults.js'),
      needsAll && import('../../match/match.js'),
    ]);
    Object.assign(extras, ...modules);
    return this.replay(game, options, log);
  }

  override act(role: string, action: string): void | Promise<void> {
    const isReady = 'offerAfter' in extras || !isUnlisted(this.now, role, String(action));
    if (isReady) return super.act(role, action);
    return import('../../match/match.js').then(() => super.act(role, action));
  }
}
