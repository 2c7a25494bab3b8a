import { finalValue, NotTakingTurns, WON, type FastForm } from '../fast-form.js';
import type { Game } from '../../match/game.js';
import { stateKey } from '../state-key.js';

/** Values are whole numbers, so a game's own are kept in thousandths. */
const UNIT = 1000;
/** Room below one thousandth of a margin, so that of two equal wins the sooner is worth more. */
const PLIES = 128;

interface Place<State> {
  state: State;
  mover: number;
  actions: readonly string[];
  lead?: number;
  keys?: [number, number];
}

const wholeUnits = (value: number, most: number) =>
  Math.min(Math.max(Math.round(value * UNIT) || 0, -most), most);

/** The form of a game that gives only `evaluate`: a stack of its own states. */
export class PlainForm<State> implements FastForm {
  readonly #places: Place<State>[] = [];

  constructor(
    private readonly game: Game<State>,
    state: State,
  ) {
    this.#enter(state);
  }

  get mover(): number {
    return this.place.mover;
  }

  get keyLow(): number {
    return this.#keys[0];
  }

  get keyHigh(): number {
    return this.#keys[1];
  }

  moveOf(action: string): number {
    return this.place.actions.indexOf(action);
  }

  listMoves(moves: Int32Array, at: number): number {
    for (let move = 0; move < this.place.actions.length; move++) moves[at++] = move;
    return at;
  }

  make(move: number): void {
    const { state, actions } = this.place;
    this.#enter(this.game.next(state, actions[move]));
  }

  unmake(): void {
    this.#places.pop();
  }

  outcome(): number | undefined {
    const { lead } = this.place;
    if (lead === undefined) return undefined;
    const margin = wholeUnits(Math.abs(lead), WON / PLIES - 2) * PLIES;
    return finalValue(Math.sign(lead) * (margin + Math.max(PLIES - this.#places.length, 1)));
  }

  evaluate(): number {
    const { game, place } = this;
    return wholeUnits(game.evaluate!(place.state, game.roles[place.mover]), WON - 1);
  }

  lead(value: number): number {
    if (Math.abs(value) < WON) return value / UNIT;
    return (Math.sign(value) * Math.floor((Math.abs(value) - WON) / PLIES)) / UNIT;
  }

  private get place(): Place<State> {
    return this.#places[this.#places.length - 1];
  }

  get #keys(): [number, number] {
    return (this.place.keys ??= hashes(stateKey(this.place.state)));
  }

  #enter(state: State): void {
    const { game } = this;
    const [first, second] = game.roles;
    const scores = game.scores(state);
    if (scores) {
      const lead = (scores[first] ?? 0) - (scores[second] ?? 0);
      this.#places.push({ state, mover: 0, actions: [], lead });
      return;
    }
    if (game.chance?.(state)) throw new NotTakingTurns();
    const legal = [game.legal(state, first), game.legal(state, second)];
    // With no action for anyone, the tree search is the one to say what is wrong.
    if (legal[0].length > 0 === legal[1].length > 0) throw new NotTakingTurns();
    const mover = legal[0].length > 0 ? 0 : 1;
    this.#places.push({ state, mover, actions: legal[mover] });
  }
}

function hashes(text: string): [number, number] {
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(index), 0x9e3779b1);
    high ^= high >>> 15;
  }
  return [low ^ (low >>> 16), high];
}
