import type { StateMachine } from '../../games/gdl/state-machine.js';
import type { GdlState } from '../../games/gdl/state.js';
import { CHANCE, type Term } from '../../games/gdl/terms.js';
import type { Step } from '../../match/step.js';
import type { Rulesheet } from './rulesheet.js';

/** Reads the joint moves off a match's steps, from a given one on. */
export class JointMoves {
  private constructor(
    private readonly sheet: Rulesheet,
    /** The last step that has been read. */
    private last: Step | undefined,
    private readonly stateMachine?: StateMachine,
  ) {}

  static async after(sheet: Rulesheet, steps: readonly Step[]) {
    if (sheet.chanceSeat < 0) return new JointMoves(sheet, steps.at(-1));
    // Chance has no step when it has only one move, yet the joint move must hold that.
    const { stateMachineOf } = await import('../../games/gdl/state-machine.js');
    return new JointMoves(sheet, steps.at(-1), stateMachineOf(sheet.sheet));
  }

  /** Whether an undo has taken back something that was read. */
  outdatedBy(steps: readonly Step[]): boolean {
    return this.last !== undefined && steps[this.last.index] !== this.last;
  }

  /** For a caller that tells the steps in another way. */
  passOver(steps: readonly Step[]): void {
    this.last = steps.at(-1);
  }

  /** The joint moves since the last call. */
  take(steps: readonly Step[]): Term[][] {
    const joints: Term[][] = [];
    const moves = new Map<string, string>();
    for (const step of steps.slice((this.last?.index ?? -1) + 1)) {
      for (const { role = CHANCE, action } of step.actions) moves.set(role, action);
      // Chance moves after the players, in a step of its own.
      if ((step.after as GdlState).pending || moves.size === 0) continue;
      joints.push(this.complete(moves, step).map((move) => this.sheet.read(move)));
      moves.clear();
      this.last = step;
    }
    return joints;
  }

  private complete(moves: Map<string, string>, { before }: Step): string[] {
    const { stateMachine } = this;
    if (!stateMachine) return [...moves.values()];
    const { legal } = stateMachine.ruling((before as GdlState).facts);
    return stateMachine.roles.flatMap((role, seat) => moves.get(role) ?? legal[seat][0] ?? []);
  }
}
