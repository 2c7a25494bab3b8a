import { GdlError } from '../problem.js';
import type { Referee } from '../referee.js';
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

export const readRow = (referee: Referee, text: string) => rowOf(referee.term(text), () => text);

/** The rules are asked only for what is read, and only once. */
export function turnOf(referee: Referee, facts: readonly string[], role: string): Turn {
  const seat = referee.roles.indexOf(role);
  const read = (texts: readonly string[]) => texts.map((text) => readRow(referee, text));
  const moves = () => unlessFaulty(() => referee.ruling(facts).legal) ?? [];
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
        const joint = referee.roles.map((_, at) => (at === seat ? text : moves()[at]?.[0]));
        outcomes.set(
          text,
          unlessFaulty(() => read(referee.next(facts, joint))),
        );
      }
      return outcomes.get(text);
    },
  };
}
