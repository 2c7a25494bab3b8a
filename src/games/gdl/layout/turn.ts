import { GdlError } from '../problem.js';
import type { StateMachine } from '../state-machine.js';
import type { Turn } from './drawing.js';
import { rowOf, type Row } from './row.js';

/** The facts may be only a part of a state, of which the rules can make no sense. */
function unlessFaulty<Answer>(ask: () => Answer): Answer | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof GdlError) return undefined;
    throw error;
  }
}

export const readRow = (stateMachine: StateMachine, text: string) =>
  rowOf(stateMachine.term(text), () => text);

/** The rules are asked only for what is read, and only once. */
export function turnOf(stateMachine: StateMachine, facts: readonly string[], role: string): Turn {
  const seat = stateMachine.roles.indexOf(role);
  const read = (texts: readonly string[]) => texts.map((text) => readRow(stateMachine, text));
  const moves = () => unlessFaulty(() => stateMachine.ruling(facts).legal) ?? [];
  const outcomes = new Map<string, Row[] | undefined>();
  let rows: Row[] | undefined;
  let legal: Row[] | undefined;
  return {
    role,
    get rows() {
      return (rows ??= read(facts));
    },
    get legal() {
      return (legal ??= read(moves()[seat] ?? []));
    },
    after({ text }) {
      if (!outcomes.has(text)) {
        const joint = stateMachine.roles.map((_, at) => (at === seat ? text : moves()[at]?.[0]));
        outcomes.set(
          text,
          unlessFaulty(() => read(stateMachine.next(facts, joint))),
        );
      }
      return outcomes.get(text);
    },
  };
}
