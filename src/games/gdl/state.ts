import { GdlError, problem, type Problem } from './problem.js';
import type { StateMachine } from './state-machine.js';
import { placeOf } from './rules/program.js';
import { variablesOf, type Term } from './syntax/term.js';

export interface GdlState {
  /** Sorted as text. */
  facts: readonly string[];
  /**
   * The players' moves, while `random` has yet to make its own. It moves last so that nobody sees
   * its move early. One entry for each role; empty for a role that does not move.
   */
  pending?: readonly string[];
  /** With `sees`: for each role, the turns so far. A view has the viewer's own. */
  turns?: readonly (readonly SeenTurn[])[];
  /** With `sees`: the match began in a position, which is not common knowledge as `init` is. */
  isPosed?: true;
  /** In a view, whose `facts` are empty: the viewer's seat, or -1 for a spectator. */
  seat?: number;
}

/** One turn as a role saw it: its own move, then its percepts, sorted as text. */
export type SeenTurn = readonly string[];

/** The name of the role that is chance. */
export const CHANCE = 'random';

/** What rulesheets call the action of a role that waits. It is only for show: no search reads it. */
export const IDLE = 'noop';

export function playersOf({ roles, program }: StateMachine): string[] {
  const players = roles.filter((role) => role !== CHANCE);
  if (players.length > 0) return players;
  throw new GdlError(placeOf(program, 'role/1'), `the only role is "${CHANCE}", which is chance.`);
}

export function writePosition(
  stateMachine: StateMachine,
  { facts, pending = [] }: GdlState,
): string {
  const moves = pending.flatMap((move, seat) =>
    move
      ? [stateMachine.spelling.print(['does', stateMachine.roles[seat], stateMachine.term(move)])]
      : [],
  );
  return [...facts, ...moves].join(' ');
}

const isNamed = (term: Term): boolean =>
  typeof term === 'string' || (typeof term[0] === 'string' && term.every(isNamed));

export function readPosition(stateMachine: StateMachine, text: string): GdlState {
  const { parse, print } = stateMachine.spelling;
  const facts = new Set<string>();
  let pending: string[] | undefined;
  try {
    for (const { term, place } of parse(text)) {
      if (variablesOf(term).size > 0) throw new GdlError(place, 'a fact cannot hold a variable.');
      if (!isNamed(term)) throw new GdlError(place, 'a term in brackets must start with a name.');
      const isMove = typeof term !== 'string' && term[0] === 'does' && term.length === 3;
      const seat = isMove ? stateMachine.roles.indexOf(print(term[1])) : -1;
      if (seat >= 0) (pending ??= stateMachine.roles.map(() => ''))[seat] = print(term[2]);
      else facts.add(print(term));
    }
  } catch (error) {
    const reason = (error as Error).message;
    throw new Error(`The position is not a list of facts. ${reason}`, { cause: error });
  }
  return { facts: [...facts].sort(), ...(pending && { pending }) };
}

/** What is wrong with a state that play has reached. */
export function stateProblems(stateMachine: StateMachine, facts: readonly string[]): Problem[] {
  const { program, roles } = stateMachine;
  const { terminal, stuck } = stateMachine.ruling(facts);
  if (stuck !== undefined) {
    const who = program.dialect === 'operations' ? 'the role in control' : roles[stuck];
    const cause = `${who} has no legal move in a state that is not terminal, so the game ends there.`;
    return [problem('error', placeOf(program, 'legal/2'), cause)];
  }
  if (!terminal) return [];
  return stateMachine.goals(facts).flatMap((goals, seat) => {
    const fault = roles[seat] === CHANCE ? undefined : goalFault(goals);
    const place = placeOf(program, 'goal/2');
    return fault ? [problem('warning', place, `in a terminal state ${roles[seat]} ${fault}.`)] : [];
  });
}

function goalFault(goals: string[]): string | undefined {
  if (goals.length === 0) return 'has no goal, which counts as 0';
  if (goals.length > 1) return `has the goals ${goals.join(' and ')}; the highest counts`;
  const value = Number(goals[0]);
  if (!(value >= 0 && value <= 100)) return `has the goal ${goals[0]}, not a number from 0 to 100`;
  return undefined;
}
