import { FittingHistory } from '../../games/gdl/percepts.js';
import { stateMachineOf } from '../../games/gdl/state-machine.js';
import { loadGame } from '../../games/registry.js';
import { readAction } from '../../match/actions.js';
import { quote } from '../../match/errors.js';
import { Match } from '../../match/match.js';
import { pick } from '../../match/random.js';
import { Slices } from '../../match/slices.js';
import { askForTurn, askToStart, type Request } from '../../players/ask.js';
import { viewOf, type Player } from '../../players/player.js';
import { printTerm, readMoves, readStart, readTurn } from './messages.js';
import type { Clocks, Notation } from './messages.js';
import { Rulesheet } from './rulesheet.js';

/** The share of the play clock for finding a history that fits the percepts. */
const FITTING_SHARE = 0.3;

export type PlayerMaker = () => Player | Promise<Player>;

/** What a seat tells the maker of its player. */
export interface Seating {
  rules: string;
  clocks: Clocks;
}

/** The player's side of one match. Deadlines are in `Date.now()`'s time, which threads share. */
export class Seat {
  private sheet!: Rulesheet;
  private match!: Match;
  private role!: string;
  private player?: Player;
  /** In GDL-II the match is one that fits the percepts. Its view is the same as the true one's. */
  private fitting?: { history: FittingHistory; played: string[][]; timeMs: number };
  private question = new AbortController();

  constructor(private readonly makePlayer: (seating: Seating) => Player | Promise<Player>) {}

  /** Reads a `start`. */
  async open(notation: Notation, message: string): Promise<Clocks> {
    const { role, rules, ...clocks } = readStart(notation, message);
    const game = await loadGame({ gdl: rules });
    this.sheet = new Rulesheet(rules);
    this.role = findRole(game.roles, this.sheet.print(role));
    this.match = new Match(game, { dice: 'manual' });
    if (game.observe) {
      const stateMachine = stateMachineOf(this.sheet.sheet);
      const history = new FittingHistory(stateMachine, stateMachine.roles.indexOf(this.role));
      this.fitting = { history, played: [], timeMs: 1000 * FITTING_SHARE * clocks.playClock };
    }
    this.player = await this.makePlayer({ rules, clocks });
    return clocks;
  }

  prepare(deadline: number): Promise<void> {
    return askToStart(this.request(deadline));
  }

  /**
   * Reads a `play`, and gives a legal move to fall back on; none if the role has no move. The state
   * follows the manager's joint move alone, since it may have replaced the player's own.
   */
  async advance(notation: Notation, message: string, isLast = false): Promise<string | undefined> {
    if (this.fitting) await this.perceive(notation, message, isLast);
    else this.play(readMoves(notation, message).map((move) => this.sheet.print(move)));
    this.question.abort();
    const legal = this.match.legal(this.role);
    return legal.length > 0 ? this.spell(notation, pick(legal, Math.random)) : undefined;
  }

  async choose(notation: Notation, deadline: number): Promise<string> {
    const request = this.request(deadline);
    const answer = String(await askForTurn(request)).trim();
    return this.spell(notation, readAction(request.snapshot, this.role, answer));
  }

  /** Tells the player of the end: with a `stop` that finishes the game, or else as an abort. */
  async close(notation?: Notation, message?: string): Promise<void> {
    this.question.abort();
    if (!this.player) return;
    try {
      if (notation && message) await this.advance(notation, message, true);
    } finally {
      const { now } = this.match;
      const view = viewOf(now, this.role, new AbortController().signal);
      await (now.outcome ? this.player.stop?.(view) : this.player.abort?.());
    }
  }

  private request(deadline: number): Request<unknown> {
    this.question.abort();
    const { signal } = (this.question = new AbortController());
    const clock = Math.max(1, deadline - Date.now()) / 1000;
    return { player: this.player!, role: this.role, snapshot: this.match.now, signal, clock };
  }

  private async perceive(notation: Notation, message: string, isLast: boolean): Promise<void> {
    const { history, played, timeMs } = this.fitting!;
    const { number, seen } = readTurn(notation, message);
    if (number <= history.turnCount) return;
    if (number > history.turnCount + 1)
      throw new Error(`Turn ${history.turnCount + 1} is missing.`);
    this.question.abort();
    await history.add(
      seen.map((term) => this.sheet.print(term)),
      isLast,
      new Slices(timeMs),
    );
    const { jointMoves } = history;
    if (played.some((joint, at) => joint !== jointMoves[at])) {
      this.match = new Match(this.match.game, { dice: 'manual' });
      played.length = 0;
    }
    for (const joint of jointMoves.slice(played.length)) {
      this.play(joint.filter(Boolean));
      played.push(joint);
    }
  }

  /** A joint move that cannot be played changes nothing. */
  private play(joint: string[]): void {
    if (joint.length === 0) return;
    const { match, sheet } = this;
    const { now } = match;
    if (now.outcome) throw new Error('The match is over.');
    const seats = match.roles.length + (sheet.chanceSeat >= 0 ? 1 : 0);
    const single = sheet.takesTurns && joint.length === 1;
    if (!single && joint.length !== seats) {
      throw new Error(`A joint move needs ${seats} moves, one for each role, not ${joint.length}.`);
    }
    const own = joint.filter((_, seat) => seat !== sheet.chanceSeat);
    const acts = now.toAct.map((role) => {
      const move = single ? joint[0] : own[match.roles.indexOf(role)];
      return { role, action: readAction(now, role, move) };
    });
    for (const { role, action } of acts) match.act(role, action);
    // Where roles take turns, chance has turns of its own.
    if (!match.chance || (sheet.takesTurns && acts.length > 0)) return;
    try {
      match.roll(joint[single ? 0 : sheet.chanceSeat]);
    } catch (error) {
      match.rewind(now.event.index);
      throw error;
    }
  }

  private spell(notation: Notation, action: string): string {
    return printTerm(notation, this.sheet.read(action));
  }
}

function findRole(roles: readonly string[], name: string): string {
  const role = roles.includes(name)
    ? name
    : roles.find((role) => role.toLowerCase() === name.toLowerCase());
  if (role !== undefined) return role;
  throw new Error(`There is no role ${quote(name)}; the roles are ${roles.join(', ')}.`);
}
