import type { Game } from '../../match/game.js';
import { Deduction } from './percepts.js';
import type { StateMachine } from './state-machine.js';
import type { GdlState } from './state.js';

/** The state after a joint move, with what each role saw of it. */
export function playTurn(
  stateMachine: StateMachine,
  state: GdlState,
  moves: readonly string[],
): GdlState {
  const { facts, percepts } = stateMachine.turn(state.facts, moves);
  const turns = moves.map((move, seat) => [
    ...(state.turns?.[seat] ?? []),
    [move, ...percepts[seat]],
  ]);
  return { facts, turns, ...(state.isPosed && { isPosed: true }) };
}

/** Makes a game of GDL-II. A view holds only turns, and is shown as the facts that follow from them. */
export function withSecrets(game: Game<GdlState>, stateMachine: StateMachine): Game<GdlState> {
  const deduction = new Deduction(stateMachine);
  const isView = (state: GdlState) => state.seat !== undefined;

  const deduced = new WeakMap<GdlState, ReturnType<typeof deduce>>();

  function shown(state: GdlState): ReturnType<typeof deduce> {
    if (!isView(state)) return { known: state, percepts: [] };
    return deduced.get(state) ?? deduced.set(state, deduce(state)).get(state)!;
  }

  function deduce(state: GdlState): { known: GdlState; percepts: string[] } {
    const { seat, isPosed, turns: [turns] = [[]] } = state;
    const facts = isPosed ? undefined : deduction.knownFacts(seat!, turns);
    const linesOf = ([, ...seen]: readonly string[]) =>
      seen.map((text) =>
        stateMachine.spelling.print(['sees', stateMachine.roles[seat!], stateMachine.term(text)]),
      );
    const percepts = facts
      ? linesOf(turns.at(-1) ?? [])
      : turns.flatMap((turn, at) => linesOf(turn).map((line) => `${at + 1}: ${line}`));
    return { known: { facts: facts ?? [] }, percepts };
  }

  function facts(state: GdlState): string[] {
    const { known, percepts } = shown(state);
    return [...known.facts, ...percepts];
  }

  return {
    ...game,
    initial: (options = {}) => ({
      ...game.initial(options),
      ...(options.position !== undefined && { isPosed: true }),
    }),
    observe({ turns, isPosed }, viewer) {
      const seat = stateMachine.roles.indexOf(viewer!);
      const own = turns?.[seat] ?? turns?.[0].map(() => []) ?? [];
      return { facts: [], turns: [own], seat, ...(isPosed && { isPosed }) };
    },
    observeAction: () => undefined,
    facts,
    position: (state) => (isView(state) ? facts(state).join(' ') : game.position!(state)),
    warnings: (state) => (isView(state) ? [] : game.warnings!(state)),
    readAction: (state, role, text) => (isView(state) ? text : game.readAction!(state, role, text)),
    board(state) {
      const { known, percepts } = shown(state);
      const board = game.board!(known);
      return board && { ...board, notes: [...percepts, ...(board.notes ?? [])] };
    },
    clicks: (state, role, action) => game.clicks!(shown(state).known, role, action),
    // A circuit holds facts alone, and a search of this game needs the percepts too.
    machine: undefined,
    searchThreads: undefined,
  };
}
