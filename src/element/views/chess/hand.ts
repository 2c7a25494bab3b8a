import type { Frame } from '../view.js';
import { nameOf, squareAt } from './squares.js';

interface Move {
  action: string;
  from: number;
  to: number;
}

/** What a person has begun to do with the pieces, on their turn or ahead of it. */
export class Hand {
  picked?: number;
  /** A move to be played when the turn comes, if it is legal then. */
  premove?: [from: number, to: number];
  /** The moves of a pawn that waits to be told what it becomes. */
  promotions: Move[] = [];
  #frame!: Frame;
  #moves: Move[] = [];
  /** The role that last acted here. */
  #own?: string;

  follow(frame: Frame): void {
    const last: Frame | undefined = this.#frame;
    const { actor, snapshot } = (this.#frame = frame);
    if (frame.readonly || snapshot.outcome || snapshot.followsUndo) this.premove = undefined;
    if (actor === last?.actor && snapshot.state === last?.snapshot.state) return;
    if (actor && this.#own && actor !== this.#own) this.premove = undefined;
    this.#own = actor ?? this.#own;
    this.promotions = [];
    this.#moves = (actor ? snapshot.legal(actor) : []).map((action) => {
      const [from, to] = snapshot.clicks(actor!, action)!.map(squareAt);
      return { action, from, to };
    });
    if (!this.holds(this.picked)) this.picked = undefined;
    if (!actor || !this.premove) return;
    const moves = this.#movesOf(...this.premove);
    const move = moves.find(({ action }) => action.includes('=Q')) ?? moves[0];
    this.premove = undefined;
    if (move) queueMicrotask(() => frame.act(move.action));
  }

  get targets(): number[] {
    return this.#moves.filter(({ from }) => from === this.picked).map(({ to }) => to);
  }

  /** The piece there is one that this person may pick up now. */
  holds(square: number | undefined): boolean {
    const { snapshot, actor, readonly } = this.#frame;
    const waits = !readonly && !snapshot.outcome && !snapshot.toAct.includes(this.#own!);
    const role = actor ?? (waits ? this.#own : undefined);
    return role !== undefined && snapshot.board!.fields[square!]?.role === role;
  }

  /** Picks up the piece on a square, or puts down there the one that is held. */
  choose(square: number): void {
    const from = this.picked;
    const moves = from === undefined ? [] : this.#movesOf(from, square);
    this.drop();
    if (moves.length === 1) this.#frame.act(moves[0].action);
    else if (moves.length > 1) this.promotions = moves;
    else if (this.holds(square)) this.picked = square === from ? undefined : square;
    else if (from !== undefined && !this.#frame.actor) this.premove = [from, square];
  }

  drop(): void {
    this.picked = this.premove = undefined;
    this.promotions = [];
  }

  #movesOf(from: number, to: number): Move[] {
    const direct = this.#moves.filter((move) => move.from === from && move.to === to);
    const { snapshot, actor } = this.#frame;
    if (direct.length > 0 || !actor) return direct;
    try {
      // The rules also know the other way to castle, with the king put on its rook.
      const meant = snapshot.rules!.readAction!(snapshot.state, actor, nameOf(from) + nameOf(to));
      return this.#moves.filter(({ action }) => action === meant);
    } catch {
      return [];
    }
  }
}
