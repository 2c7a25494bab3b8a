import { seededRandom } from '../../match/random.js';
import * as pieces from './pieces.js';

const { BISHOP, CASTLING, EN_PASSANT, KING, KNIGHT, NO_SQUARE, OFF_BOARD, PAWN, QUEEN } = pieces;
const { ROOK, SQUARES, STEPS, castledKing, castledRook, forward, fromOf, indexOf } = pieces;
const { kindOf, pieceOf, promotionOf, sideOf, toOf } = pieces;

const random = seededRandom(1);
/** Two words for each piece on each square. The row of no piece is for the rest of a position. */
const KEYS = Int32Array.from({ length: 2 * 16 * 128 }, () => random() * 2 ** 32);
const EN_PASSANT_KEYS = 0;
const RIGHTS_KEYS = 8 * 128;
const BLACK_KEY = RIGHTS_KEYS + 16;
/** What `unmake` needs: the piece taken, the rights, the en passant square, the clock, keys, men. */
const UNDO = 10;

/** A position that moves change in place. The rules and the engine both use it. */
export class Position {
  readonly board = new Uint8Array(128);
  /** The same board, four squares to a word, for comparing. */
  readonly fours = new Int32Array(this.board.buffer);
  /** By twice the side plus the half of the board: a bit for each square that it holds there. */
  readonly men = new Int32Array(4);
  /** By side. */
  readonly kings = new Uint8Array(2);
  /** The squares of the rooks that could castle at the start: white's short, long, then black's. */
  readonly rooks = new Int8Array(4).fill(NO_SQUARE);
  /** A bit for each of those rooks that still may. */
  rights = 0;
  turn = 0;
  /** The square that a pawn has just passed, if a pawn stands ready to take there. */
  enPassant = NO_SQUARE;
  /** The moves since the last capture or pawn move. */
  halfmoves = 0;
  fullmove = 1;
  keyLow = 0;
  keyHigh = 0;

  private readonly undo: number[] = [];
  private made = 0;

  /** Equal for positions that count as repetitions of one another. */
  get key(): number {
    return (this.keyHigh >>> 11) * 2 ** 32 + (this.keyLow >>> 0);
  }

  get inCheck(): boolean {
    return this.isAttacked(this.kings[this.turn], this.turn ^ 1);
  }

  /** To be called once the fields have been filled in. */
  rehash(): this {
    this.keyLow = this.keyHigh = 0;
    this.men.fill(0);
    for (const square of SQUARES) if (this.board[square]) this.togglePiece(square);
    if (this.turn) this.toggle(BLACK_KEY);
    this.toggleDetails();
    return this;
  }

  isAttacked(square: number, by: number): boolean {
    const { board } = this;
    const behind = square - forward(by);
    const pawn = pieceOf(by, PAWN);
    if (!((behind - 1) & OFF_BOARD) && board[behind - 1] === pawn) return true;
    if (!((behind + 1) & OFF_BOARD) && board[behind + 1] === pawn) return true;
    const jumps = STEPS[KNIGHT];
    const steps = STEPS[QUEEN];
    for (let way = 0; way < 8; way++) {
      const jump = square + jumps[way];
      if (!(jump & OFF_BOARD) && board[jump] === pieceOf(by, KNIGHT)) return true;
      const step = steps[way];
      let from = square + step;
      while (!(from & OFF_BOARD) && board[from] === 0) from += step;
      if (from & OFF_BOARD) continue;
      const kind = board[from] ^ pieceOf(by, 0);
      if (kind === QUEEN || kind === (way < 4 ? BISHOP : ROOK)) return true;
      if (kind === KING && from === square + step) return true;
    }
    return false;
  }

  /** The move may leave its own king in check. Move 0 passes, which only a search does. */
  make(move: number): void {
    const { board, men, turn, undo } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const piece = move && board[from];
    const victim = move & EN_PASSANT ? to - forward(turn) : to;
    const taken = move === 0 || move & CASTLING ? 0 : board[victim];
    const at = UNDO * this.made++;
    undo[at] = taken;
    undo[at + 1] = this.rights;
    undo[at + 2] = this.enPassant;
    undo[at + 3] = this.halfmoves;
    undo[at + 4] = this.keyLow;
    undo[at + 5] = this.keyHigh;
    for (let word = 0; word < 4; word++) undo[at + 6 + word] = men[word];

    this.toggleDetails();
    this.enPassant = NO_SQUARE;
    this.halfmoves = taken || kindOf(piece) === PAWN ? 0 : this.halfmoves + 1;
    if (move & CASTLING) {
      this.lift(from);
      this.lift(to);
      this.put(castledKing(move), piece);
      this.put(castledRook(move), pieceOf(turn, ROOK));
    } else if (move !== 0) {
      if (taken) this.lift(victim);
      this.lift(from);
      this.put(to, promotionOf(move) ? pieceOf(turn, promotionOf(move)) : piece);
      const rival = pieceOf(turn ^ 1, PAWN);
      const isDouble = kindOf(piece) === PAWN && to - from === 2 * forward(turn);
      if (isDouble && (board[to - 1] === rival || board[to + 1] === rival)) {
        this.enPassant = from + forward(turn);
      }
    }
    if (this.rights !== 0 && move !== 0) this.loseRights(piece, from, to);
    this.fullmove += turn;
    this.turn ^= 1;
    this.toggle(BLACK_KEY);
    this.toggleDetails();
  }

  unmake(move: number): void {
    const { board, men, undo } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const at = UNDO * --this.made;
    const turn = (this.turn ^= 1);
    this.fullmove -= turn;
    if (move & CASTLING) {
      board[castledKing(move)] = board[castledRook(move)] = 0;
      board[from] = pieceOf(turn, KING);
      board[to] = pieceOf(turn, ROOK);
    } else if (move !== 0) {
      board[from] = promotionOf(move) ? pieceOf(turn, PAWN) : board[to];
      board[to] = 0;
      board[move & EN_PASSANT ? to - forward(turn) : to] = undo[at];
    }
    if (move !== 0 && kindOf(board[from]) === KING) this.kings[turn] = from;
    this.rights = undo[at + 1];
    this.enPassant = undo[at + 2];
    this.halfmoves = undo[at + 3];
    this.keyLow = undo[at + 4];
    this.keyHigh = undo[at + 5];
    for (let word = 0; word < 4; word++) men[word] = undo[at + 6 + word];
  }

  /** Makes the move unless it would leave its own king in check. */
  tryMove(move: number): boolean {
    this.make(move);
    if (!this.isAttacked(this.kings[this.turn ^ 1], this.turn)) return true;
    this.unmake(move);
    return false;
  }

  private loseRights(piece: number, from: number, to: number): void {
    if (kindOf(piece) === KING) this.rights &= ~(3 << (2 * this.turn));
    for (let right = 0; right < 4; right++) {
      if (this.rooks[right] === from || this.rooks[right] === to) this.rights &= ~(1 << right);
    }
  }

  private put(square: number, piece: number): void {
    this.board[square] = piece;
    if (kindOf(piece) === KING) this.kings[this.turn] = square;
    this.togglePiece(square);
  }

  private lift(square: number): void {
    this.togglePiece(square);
    this.board[square] = 0;
  }

  private togglePiece(square: number): void {
    const piece = this.board[square];
    this.men[2 * sideOf(piece) + (square >> 6)] ^= 1 << (indexOf(square) & 31);
    this.toggle(128 * piece + square);
  }

  private toggleDetails(): void {
    this.toggle(RIGHTS_KEYS + this.rights);
    if (this.enPassant !== NO_SQUARE) this.toggle(EN_PASSANT_KEYS + this.enPassant);
  }

  private toggle(key: number): void {
    this.keyLow ^= KEYS[2 * key];
    this.keyHigh ^= KEYS[2 * key + 1];
  }
}
