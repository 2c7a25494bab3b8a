import { checkGivenOptions } from '../../../games/options.js';
import { isResignation } from '../../../match/actions.js';
import type { Game, GameOptions } from '../../../match/game.js';
import { pick, seededRandom } from '../../../match/random.js';
import { Referee, type MatchChange } from '../../../match/referee.js';
import type { MatchHeader } from '../../../match/update.js';
import { askForTurn } from '../../../players/ask.js';
import { builtInPlayer } from '../../../players/built-in.js';
import type { Player } from '../../../players/player.js';
import type { Analyst } from '../../../search/analyst.js';
import type { Known, Update } from '../protocol.js';

/** What a room needs to know of its match. */
export interface Standing extends Known {
  toAct: string[];
  over: boolean;
}

/** Holds one room's match, and plays for its programs. */
export class RoomReferee extends Referee {
  private readonly players = new Map<string, Player>();
  private thinking?: AbortController;
  private events = 0;

  constructor(
    game: Game,
    /** Clients are sent what the rules say, since they do not run them. */
    private readonly mirrored: boolean,
    private readonly analyst?: Analyst,
  ) {
    super(game);
  }

  /** From the start. Chance waits until there is a seed. */
  async open(options: GameOptions): Promise<[MatchHeader, Standing]> {
    checkGivenOptions(this.game, options);
    return [await this.begin({ ...options, dice: 'manual' }), this.standing()];
  }

  override change(...change: MatchChange): Standing {
    super.change(...change);
    return this.standing();
  }

  /** `at` is the last event that the sender had seen. A resignation holds for that game only. */
  act(role: string, action: string, at = this.events - 1): Standing {
    const { now } = this.match;
    const movedOn = isResignation(now, role, action)
      ? now.events.slice(at + 1).some(({ type }) => type === 'win')
      : at !== now.event.index;
    if (movedOn) throw new Error('The match moved on before that action.');
    return this.change('act', role, action);
  }

  canUndo(roles: readonly string[]): boolean {
    return this.match.canUndo(roles);
  }

  /** The log leaves out a simultaneous action until its step is complete, and so does this. */
  report(known: Known): Update {
    const log = this.match.log.slice(known.log);
    return this.mirrored ? { log, news: this.update(known.events) } : { log };
  }

  /** A built-in player's action; none if the match has moved on in the meantime. */
  async choose(role: string, word: string): Promise<string | undefined> {
    const { analyst, players } = this;
    const snapshot = this.match.now;
    const legal = snapshot.legal(role);
    if (legal.length === 0) return undefined;
    if (!players.has(word))
      players.set(word, builtInPlayer(word, { analyst: analyst && (() => analyst) }));
    const { signal } = (this.thinking ??= new AbortController());
    const action = await askForTurn({ player: players.get(word)!, role, snapshot, signal }).catch(
      () => pick(legal, seededRandom()),
    );
    return signal.aborted ? undefined : action;
  }

  close(): void {
    this.thinking?.abort();
    this.thinking = undefined;
  }

  private standing(): Standing {
    const { log, now, toAct, outcome } = this.match;
    const events = now.event.index + 1;
    if (events !== this.events) this.close();
    this.events = events;
    return { log: log.length, events, toAct, over: outcome !== undefined };
  }
}
