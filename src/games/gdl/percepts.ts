// What follows from a role's moves and percepts in GDL-II.
import type { Slices } from '../../match/slices.js';
import type { StateMachine } from './state-machine.js';
import type { SeenTurn } from './state.js';

/** For one turn, in joint moves times the size of a state. Past it a viewer is told only percepts. */
const MOST_WORK = 150_000;
const MOST_REMEMBERED = 2000;

type Facts = readonly string[];

/** Some managers write every message in capitals. */
const keyOf = (texts: readonly string[]) =>
  texts
    .map((text) => text.toLowerCase())
    .sort()
    .join(' ');

/** For each role, the moves that it may have made. The viewer knows its own; a spectator has seat -1. */
function movesIn(
  stateMachine: StateMachine,
  facts: Facts,
  seat: number,
  [own]: SeenTurn,
): string[][] {
  const { legal } = stateMachine.ruling(facts);
  if (legal.every(({ length }) => length === 0)) return [[]];
  return legal.map((moves, at) => {
    if (moves.length === 0) return [''];
    return at === seat ? moves.filter((move) => keyOf([move]) === keyOf([own])) : moves;
  });
}

function* jointMoves([first, ...rest]: string[][]): Generator<string[]> {
  if (!first) return yield [];
  for (const move of first) for (const others of jointMoves(rest)) yield [move, ...others];
}

/** Gives each joint move that would have looked like the turn, and undefined for each that would not. */
function* successors(stateMachine: StateMachine, before: Facts, seat: number, turn: SeenTurn) {
  const wanted = keyOf(turn.slice(1));
  for (const moves of jointMoves(movesIn(stateMachine, before, seat, turn))) {
    const { facts, percepts } = stateMachine.turn(before, moves);
    yield keyOf(percepts[seat] ?? []) === wanted ? { moves, facts } : undefined;
  }
}

/** Works out the facts that hold in every state that fits, so that a person need not. */
export class Deduction {
  /** By seat and turns. Undefined where there were too many. */
  readonly #states = new Map<string, Facts[] | undefined>();

  constructor(private readonly stateMachine: StateMachine) {}

  knownFacts(seat: number, turns: readonly SeenTurn[]): string[] | undefined {
    if (this.#states.size > MOST_REMEMBERED) this.#states.clear();
    let key = String(seat);
    let states: Facts[] | undefined = [this.stateMachine.initial()];
    for (const turn of turns) {
      key += JSON.stringify(turn);
      if (!this.#states.has(key)) this.#states.set(key, this.#after(states, seat, turn));
      states = this.#states.get(key);
      if (!states?.length) return undefined;
    }
    const counts = new Map<string, number>();
    for (const fact of states.flat()) counts.set(fact, (counts.get(fact) ?? 0) + 1);
    return states[0].filter((fact) => counts.get(fact) === states.length);
  }

  #after(states: Facts[], seat: number, turn: SeenTurn): Facts[] | undefined {
    const { stateMachine } = this;
    let work = 0;
    for (const facts of states) {
      const joint = movesIn(stateMachine, facts, seat, turn).reduce(
        (all, { length }) => all * length,
        1,
      );
      work += joint * (facts.length + 20) + stateMachine.ruling(facts).legal.flat().length;
      if (work > MOST_WORK) return undefined;
    }
    const found = new Map<string, Facts>();
    for (const facts of states) {
      for (const next of successors(stateMachine, facts, seat, turn))
        if (next) found.set(next.facts.join(' '), next.facts);
    }
    return [...found.values()];
  }
}

/**
 * One way that a match may have gone, for a player that is told only its percepts. It is a search in
 * depth that goes on from where it stood as turns come in, and never returns to a dead end.
 */
export class FittingHistory {
  readonly #turns: SeenTurn[] = [];
  readonly #path: { moves: string[]; facts: Facts; rest?: ReturnType<typeof successors> }[];
  readonly #deadEnds = new Set<string>();

  constructor(
    private readonly stateMachine: StateMachine,
    private readonly seat: number,
  ) {
    this.#path = [{ moves: [], facts: stateMachine.initial() }];
  }

  get turnCount(): number {
    return this.#turns.length;
  }

  /** The joint moves. There are fewer than turns if the last search ran out of time. */
  get jointMoves(): string[][] {
    return this.#path.slice(1).map(({ moves }) => moves);
  }

  /** Unless it is the last, a turn leads to a state in which the game goes on. */
  async add(turn: SeenTurn, isLast: boolean, slices: Slices): Promise<void> {
    const { stateMachine, seat } = this;
    const [path, turns] = [this.#path, this.#turns];
    turns.push(turn);
    while (path.length <= turns.length && !slices.expired) {
      if (slices.due) await slices.rest();
      const last = path.at(-1);
      if (!last) throw new Error('No state fits the moves and percepts so far.');
      last.rest ??= successors(stateMachine, last.facts, seat, turns[path.length - 1]);
      const { done, value } = last.rest.next();
      if (done) this.#deadEnds.add(`${path.length - 1} ${path.pop()!.facts.join(' ')}`);
      if (!value || this.#deadEnds.has(`${path.length} ${value.facts.join(' ')}`)) continue;
      const mustEnd = isLast && path.length === turns.length;
      if (stateMachine.ruling(value.facts).terminal === mustEnd) path.push(value);
    }
  }
}
