import { CHANCE, type Term } from '../../games/gdl/terms.js';
import { standingEvents, type MatchEvent } from '../../match/events.js';
import type { Referee } from '../../games/gdl/referee.js';
import type { Rulesheet } from './rulesheet.js';

/** Reads the joint moves off a match's events, from a given state on. */
export class JointMoves {
  private constructor(
    private readonly sheet: Rulesheet,
    private facts: readonly string[],
    /** The index of the last event that has been read. */
    private read: number,
    private readonly referee?: Referee,
  ) {}

  static async after(sheet: Rulesheet, facts: readonly string[], index: number) {
    if (sheet.chanceSeat < 0) return new JointMoves(sheet, facts, index);
    // A match logs no event when chance has only one move, yet the joint move must hold it.
    const { refereeOf } = await import('../../games/gdl/referee.js');
    return new JointMoves(sheet, facts, index, refereeOf(sheet.sheet));
  }

  /** Whether an undo has taken back something that was read. */
  outdatedBy(events: readonly MatchEvent[]): boolean {
    return events
      .slice(this.read + 1)
      .some((event) => event.type === 'undo' && event.to < this.read);
  }

  /** The steps since the last call. */
  take(events: readonly MatchEvent[]): Term[][] {
    const fresh = events.slice(this.read + 1);
    const standing = standingEvents([events[this.read], ...fresh]).slice(1);
    this.read = events.length - 1;
    const steps: Map<string, string>[] = [];
    let open = false;
    for (const event of standing) {
      if (event.type !== 'move' && event.type !== 'roll') open = false;
      else {
        if (!open || this.sheet.takesTurns) steps.push(new Map());
        steps.at(-1)!.set(event.role ?? CHANCE, event.action!);
        open = true;
      }
    }
    return steps.map((step) => this.complete(step).map((move) => this.sheet.read(move)));
  }

  private complete(step: Map<string, string>): string[] {
    const { referee, facts } = this;
    if (!referee) return [...step.values()];
    const { legal } = referee.ruling(facts);
    const moves = referee.roles.map((role, seat) => step.get(role) ?? legal[seat][0]);
    this.facts = referee.next(facts, moves);
    return moves.filter((move) => move !== undefined);
  }
}
