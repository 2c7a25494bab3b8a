import type { Analyst } from '../../../search/analyst.js';
import type { Game, GameOptions } from '../../../match/game.js';
import { Match } from '../../../match/match.js';
import { headingOf, newsOf, type Heading } from '../../../match/mirror.js';
import { pick, seededRandom } from '../../../match/random.js';
import { parseRecord } from '../../../match/record.js';
import { askForTurn } from '../../../players/ask.js';
import { builtInPlayer } from '../../../players/built-in.js';
import type { Player } from '../../../players/player.js';
import type { Known, Update } from '../protocol.js';

/** What a room needs to know of its match. */
export interface Standing extends Known {
  toAct: string[];
  over: boolean;
}

/** Holds one room's match. All that it takes and gives is plain data, so it can be in a thread. */
export class Referee {
  private match!: Match;
  private options: GameOptions = {};
  private readonly players = new Map<string, Player>();
  private thinking?: AbortController;
  private events = 0;

  constructor(
    private readonly game: Game,
    /** Clients are sent what the rules say, since they do not run them. */
    private readonly mirrored: boolean,
    private readonly analyst?: Analyst,
  ) {}

  /** From the start. Chance waits until there is a seed. */
  begin(options: GameOptions): [Heading['game'], Standing] {
    this.options = options;
    this.match = new Match(this.game, { ...options, dice: 'manual' });
    return [headingOf(this.match).game, this.standing()];
  }

  sow(seed: string): Standing {
    this.match = new Match(
      this.game,
      { ...this.options, seed },
      parseRecord(this.match.save()).log,
    );
    return this.standing();
  }

  act(role: string, action: string): Standing {
    this.match.act(role, action);
    return this.standing();
  }

  undo(roles: readonly string[]): Standing {
    this.match.undo(roles);
    return this.standing();
  }

  canUndo(roles: readonly string[]): boolean {
    return this.match.canUndo(roles);
  }

  /** The log leaves out a simultaneous action until its step is complete, and so does this. */
  report(known: Known): Update {
    const { match } = this;
    const log = match.log.slice(known.log);
    return this.mirrored ? { log, news: newsOf(match, known.events) } : { log };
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
