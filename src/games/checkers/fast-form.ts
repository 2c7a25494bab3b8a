import { WON, type FastForm } from '../../search/fast-form.js';
import { scramble } from '../grid/keys.js';
import {
  beforeDownLeft,
  beforeDownRight,
  beforeGoingDown,
  beforeGoingUp,
  beforeUpLeft,
  beforeUpRight,
  lowestSquare,
} from './bitboard.js';
import { evaluate, MAN } from './evaluation.js';
import { parseMove } from './notation.js';
import { isKing, MOST_QUIET_PLIES, NEXT, seatOf, type CheckersState } from './rules.js';

// A move is its first square (5 bits), its number of jumps (4 bits), and the direction of its one
// step or of each jump (2 bits each).
const JUMPS_SHIFT = 5;
const DIRECTIONS_SHIFT = 9;

/** More than the quiet plies before the root and the plies of any search, together. */
const MOST_PLIES = 256;
/** By seat: the squares on which a man is crowned. */
const LAST_ROW = [0xf0000000 | 0, 0xf];

/** Bit n of a board is square n + 1. Each ply has its own boards, so a move needs no undoing. */
export class CheckersForm implements FastForm {
  mover: number;

  private ply = 0;
  /** The mover's pieces, the other side's and the kings, by ply. */
  private readonly own = new Int32Array(MOST_PLIES);
  private readonly other = new Int32Array(MOST_PLIES);
  private readonly kings = new Int32Array(MOST_PLIES);
  private readonly quietPlies = new Int32Array(MOST_PLIES);

  constructor(private readonly root: CheckersState) {
    this.mover = root.mover;
    this.ply = root.quiet.length;
    [...root.quiet, root.squares].forEach((squares, ply) => {
      const mover = (root.mover + this.ply - ply) % 2;
      this.quietPlies[ply] = ply;
      [...squares].forEach((piece, square) => {
        if (piece !== '.') (seatOf(piece) === mover ? this.own : this.other)[ply] |= 1 << square;
        if (isKing(piece)) this.kings[ply] |= 1 << square;
      });
    });
  }

  get keyLow(): number {
    const { ply } = this;
    return scramble(
      scramble(scramble(this.own[ply] + this.mover) ^ this.other[ply]) + this.kings[ply],
    );
  }

  get keyHigh(): number {
    const { ply } = this;
    return scramble(
      scramble(scramble(this.kings[ply] - this.mover) + this.other[ply]) ^ this.own[ply],
    );
  }

  moveOf(action: string): number {
    const { path, captured } = parseMove(this.root, action);
    const towards = captured.length > 0 ? captured : path.slice(1);
    return towards.reduce(
      (move, square, hop) => {
        const direction = NEXT.subarray(4 * path[hop]).indexOf(square);
        return move | (direction << (DIRECTIONS_SHIFT + 2 * hop));
      },
      path[0] | (captured.length << JUMPS_SHIFT),
    );
  }

  listMoves(moves: Int32Array, at: number): number {
    const { ply } = this;
    const empty = ~(this.own[ply] | this.other[ply]);
    const jumpers = this.jumpers();
    let end = at;
    for (let rest = jumpers || this.own[ply]; rest !== 0; rest &= rest - 1) {
      const from = lowestSquare(rest);
      const king = (this.kings[ply] >> from) & 1;
      const first = king ? 0 : 2 * this.mover;
      const last = king ? 4 : first + 2;
      if (jumpers !== 0) {
        end = listJumps(moves, end, from, from, first, last, this.other[ply], empty | (1 << from));
        continue;
      }
      for (let direction = first; direction < last; direction++) {
        const to = NEXT[4 * from + direction];
        if (to >= 0 && (empty >> to) & 1) moves[end++] = from | (direction << DIRECTIONS_SHIFT);
      }
    }
    return end;
  }

  make(move: number): void {
    const { ply } = this;
    const from = move & 31;
    const jumps = (move >> JUMPS_SHIFT) & 15;
    let to = jumps === 0 ? NEXT[4 * from + (move >> DIRECTIONS_SHIFT)] : from;
    let captured = 0;
    for (let hop = 0; hop < jumps; hop++) {
      const direction = (move >> (DIRECTIONS_SHIFT + 2 * hop)) & 3;
      const over = NEXT[4 * to + direction];
      captured |= 1 << over;
      to = NEXT[4 * over + direction];
    }
    const wasKing = (this.kings[ply] >> from) & 1;
    const crown = wasKing ? 1 << to : (1 << to) & LAST_ROW[this.mover];
    this.own[ply + 1] = this.other[ply] & ~captured;
    this.other[ply + 1] = (this.own[ply] & ~(1 << from)) | (1 << to);
    this.kings[ply + 1] = (this.kings[ply] & ~captured & ~(1 << from)) | crown;
    this.quietPlies[ply + 1] = wasKing && jumps === 0 ? this.quietPlies[ply] + 1 : 0;
    this.ply++;
    this.mover ^= 1;
  }

  unmake(): void {
    this.ply--;
    this.mover ^= 1;
  }

  /** A position that has come once before counts as drawn: whoever could do better would have. */
  outcome(): number | undefined {
    const { ply, own, other, kings } = this;
    const empty = ~(own[ply] | other[ply]);
    const mayStep = this.able(beforeGoingDown(empty), beforeGoingUp(empty)) !== 0;
    if (!mayStep && this.jumpers() === 0) return -WON - MOST_PLIES + ply;
    const quiet = this.quietPlies[ply];
    if (quiet >= MOST_QUIET_PLIES) return 0;
    for (let past = ply - 4; past >= ply - quiet; past -= 2) {
      if (own[past] === own[ply] && other[past] === other[ply] && kings[past] === kings[ply])
        return 0;
    }
    return undefined;
  }

  unsettled(): boolean {
    return this.jumpers() !== 0;
  }

  evaluate(): number {
    const { ply, own, other, kings } = this;
    return this.mover === 0
      ? evaluate(own[ply], other[ply], kings[ply])
      : 0 - evaluate(other[ply], own[ply], kings[ply]);
  }

  lead(value: number): number {
    return Math.abs(value) >= WON ? Math.sign(value) : value / (Math.abs(value) + MAN);
  }

  private jumpers(): number {
    const other = this.other[this.ply];
    const empty = ~(this.own[this.ply] | other);
    return this.able(
      beforeDownLeft(other & beforeDownLeft(empty)) |
        beforeDownRight(other & beforeDownRight(empty)),
      beforeUpLeft(other & beforeUpLeft(empty)) | beforeUpRight(other & beforeUpRight(empty)),
    );
  }

  /** The mover's pieces among those squares from which a move down the board, or up it, is open. */
  private able(down: number, up: number): number {
    const kings = this.kings[this.ply];
    return this.own[this.ply] & (this.mover === 0 ? down | (up & kings) : up | (down & kings));
  }
}

/** Writes every way to finish `move`, which has reached `from`, in directions `first` to `last`. */
function listJumps(
  moves: Int32Array,
  at: number,
  move: number,
  from: number,
  first: number,
  last: number,
  prey: number,
  empty: number,
): number {
  const shift = DIRECTIONS_SHIFT + 2 * ((move >> JUMPS_SHIFT) & 15);
  let end = at;
  for (let direction = first; direction < last; direction++) {
    const over = NEXT[4 * from + direction];
    const to = over >= 0 && (prey >> over) & 1 ? NEXT[4 * over + direction] : -1;
    if (to < 0 || ((empty >> to) & 1) === 0) continue;
    const longer = (move + (1 << JUMPS_SHIFT)) | (direction << shift);
    end = listJumps(moves, end, longer, to, first, last, prey ^ (1 << over), empty);
  }
  if (end === at) moves[end++] = move;
  return end;
}
