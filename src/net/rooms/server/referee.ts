import { checkGivenOptions } from '../../../games/options.js';
import { drawWordIn, isResignation } from '../../../match/actions.js';
import type { Times } from '../../../match/clock.js';
import type { Outcome } from '../../../match/events.js';
import type { Game } from '../../../match/game.js';
import { pick, seededRandom } from '../../../match/random.js';
import { Referee, type MatchChange } from '../../../match/referee.js';
import { updateOf, type MatchHeader } from '../../../match/update.js';
import { askAboutDraw, askForTurn } from '../../../players/ask.js';
import { builtInPlayer } from '../../../players/built-in.js';
import type { Player } from '../../../players/player.js';
import type { Analyst } from '../../../search/analyst.js';
import type { Known, Terms, Update } from '../protocol.js';

/** What a room needs to know of its match. */
export interface Standing extends Known {
  /** The roles that owe an action, or an answer to an offer. */
  owing: string[];
  deciders: string[];
  /** Under a clock: until each role's time runs out, as of the last entry. */
  timeLeft?: Times;
  outcome?: Outcome;
  assisted: boolean;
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
  async open({ options = {}, clock }: Terms, matchId: string): Promise<[MatchHeader, Standing]> {
    checkGivenOptions(this.game, options);
    return [await this.begin({ ...options, clock, matchId, dice: 'manual' }), this.standing()];
  }

  override change(...change: MatchChange): Standing {
    super.change(...change);
    return this.standing();
  }

  /** `at` is the last event that the sender had seen. */
  act(entry: { role: string; action: string; spent?: Times }, at = this.events - 1): Standing {
    if (this.hasMovedOn(entry.role, entry.action, at))
      throw new Error('The match moved on before that action.');
    return this.change('apply', entry);
  }

  canUndo(roles: readonly string[]): boolean {
    return this.match.canUndo(roles);
  }

  /**
   * For a client that holds these roles. The log leaves out a simultaneous action until its step
   * is complete, and so does this.
   */
  report(known: Known, roles: readonly string[]): Update {
    if (this.game.observe) return this.reportSecrets(known, roles);
    const log = this.match.log.slice(known.log);
    return this.mirrored ? { log, news: this.update(known.events) } : { log };
  }

  /** A built-in player's action; none if the match has moved on in the meantime. */
  async choose(role: string, word: string): Promise<string | undefined> {
    const { analyst, players } = this;
    const snapshot = this.match.now;
    const legal = snapshot.legal(role);
    const answers = snapshot.offer?.waitingFor.includes(role);
    if (legal.length === 0 && !answers) return undefined;
    if (!players.has(word))
      players.set(word, builtInPlayer(word, { analyst: analyst && (() => analyst) }));
    const { signal } = (this.thinking ??= new AbortController());
    const request = { player: players.get(word)!, role, snapshot, signal };
    const action = answers
      ? `${(await askAboutDraw(request).catch(() => false)) ? 'accept' : 'decline'} draw`
      : await askForTurn(request).catch(() => pick(legal, seededRandom()));
    return signal.aborted ? undefined : action;
  }

  close(): void {
    this.thinking?.abort();
    this.thinking = undefined;
  }

  private reportSecrets(known: Known, roles: readonly string[]): Update {
    const { now, log, options } = this.match;
    const start = { position: options.position, startState: options.startState };
    if (now.outcome) return { log: [...log], start, news: this.update(0) };
    const newsFor = (viewer?: string) => updateOf({ now: now.viewFor(viewer) }, known.events);
    if (roles.length < 2) return { news: newsFor(roles[0]) };
    // People who share a screen take turns at it, and see a spectator's view in between.
    const views = roles.map(newsFor);
    return { news: { ...newsFor(), acted: views.flatMap(({ acted }) => acted), views } };
  }

  /** An action answers one step, which an offer leaves as it was. A resignation holds for one game. */
  private hasMovedOn(role: string, action: string, at: number): boolean {
    const { now } = this.match;
    if (at >= now.event.index) return at > now.event.index;
    const since = now.events.slice(at + 1).map(({ type }) => type);
    if (isResignation(now, role, action) || drawWordIn(now, role, action))
      return since.includes('win');
    return (
      since.some((type) => !['offer', 'decline', 'turn'].includes(type)) ||
      this.match.at(at).step !== now.step
    );
  }

  private standing(): Standing {
    const { log, now, toAct, outcome, assisted } = this.match;
    const { deciders, roles, timeControl, offer } = now;
    const events = now.event.index + 1;
    if (events !== this.events) this.close();
    this.events = events;
    const timeLeft =
      timeControl && Object.fromEntries(roles.map((role) => [role, now.timeLeft(role)]));
    const owing = [...toAct, ...(offer?.waitingFor ?? [])];
    return { log: log.length, events, owing, deciders, timeLeft, outcome, assisted };
  }
}
