import { loadGame } from '../../games/registry.js';
import { readAction } from '../../match/actions.js';
import { quote } from '../../match/errors.js';
import { Match } from '../../match/match.js';
import { pick } from '../../match/random.js';
import { askForTurn, askToStart, type Request } from '../../players/ask.js';
import { viewOf, type Player } from '../../players/player.js';
import { printTerm, readMoves, readStart, type Clocks, type Notation } from './messages.js';
import { Rulesheet } from './rulesheet.js';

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
  private question = new AbortController();

  constructor(private readonly makePlayer: (seating: Seating) => Player | Promise<Player>) {}

  /** Reads a `start`. */
  async open(notation: Notation, message: string): Promise<Clocks> {
    const { role, rules, ...clocks } = readStart(notation, message);
    const game = await loadGame({ gdl: rules });
    this.sheet = new Rulesheet(rules);
    this.role = findRole(game.roles, this.sheet.print(role));
    this.match = new Match(game, { dice: 'manual' });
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
  advance(notation: Notation, message: string): string | undefined {
    this.play(readMoves(notation, message).map((move) => this.sheet.print(move)));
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
      if (notation && message) this.advance(notation, message);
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
