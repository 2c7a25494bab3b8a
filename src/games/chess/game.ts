import type { Board, Spot } from '../../match/board.js';
import type { Game } from '../../match/game.js';
import { checkPosition, winScores } from '../grid/fields.js';
import { startFen, STARTS } from './chess960.js';
import { makeFen, parseFen, START } from './fen.js';
import { legalMoves } from './moves.js';
import {
  BLACK,
  castledKing,
  CASTLING,
  fileOf,
  fromOf,
  KIND_NAMES,
  kindOf,
  rankOf,
  ROLES,
  sideOf,
  toOf,
  WHITE,
} from './pieces.js';
import { afterMove, canMate, endingOf, positionOf, type ChessState } from './rules.js';
import { makeSan, parseSan } from './san.js';

const spotOf = (square: number): Spot => ({ x: fileOf(square), y: 7 - rankOf(square) });

function board(state: ChessState): Board {
  const position = positionOf(state);
  const fields = Array.from({ length: 64 }, (_, field) => {
    const piece = position.board[112 - 2 * (field & 56) + (field & 7)];
    return piece ? { role: ROLES[sideOf(piece)], value: KIND_NAMES[kindOf(piece)] } : null;
  });
  return { width: 8, height: 8, chequered: true, top: 'black', fields };
}

function legal(state: ChessState, role: string): string[] {
  const position = positionOf(state);
  if (role !== ROLES[position.turn] || state.unshuffled || endingOf(state)) return [];
  const moves = legalMoves(position);
  return moves.map((move) => makeSan(position, move, moves));
}

/** To castle, the king goes to its place; or onto its rook, where that would be one step or none. */
function clicks(state: ChessState, _role: string, action: string): Spot[] {
  const move = parseSan(positionOf(state), action);
  const isLeap = move & CASTLING && Math.abs(castledKing(move) - fromOf(move)) > 1;
  return [fromOf(move), isLeap ? castledKing(move) : toOf(move)].map(spotOf);
}

const chess: Game<ChessState> = {
  id: 'chess',
  version: 1,
  roles: ROLES,
  topScore: 1,
  options: {
    variant: { default: 'standard', values: ['standard', 'chess960'] },
    autoDraw: { default: true },
  },
  initial: ({ position, variant, autoDraw = true }) => ({
    fen: position ? makeFen(parseFen(checkPosition(position))) : START,
    earlier: [],
    ...(variant === 'chess960' && !position && { unshuffled: true }),
    ...(!autoDraw && { playsOn: true }),
  }),
  chance: ({ unshuffled }) =>
    unshuffled && Object.fromEntries(Array.from({ length: STARTS }, (_, number) => [number, 1])),
  legal,
  next(state, action) {
    const { unshuffled, ...rest } = state;
    if (unshuffled) return { ...rest, fen: startFen(Number(action)) };
    return afterMove(state, parseSan(positionOf(state), action));
  },
  scores(state) {
    const ending = endingOf(state);
    const winner = ending === 'checkmate' ? positionOf(state).turn ^ 1 : undefined;
    return ending && winScores(ROLES, winner);
  },
  reason: (state) => endingOf(state)!,
  forfeit(state, role) {
    const other = role === 'white' ? BLACK : WHITE;
    return winScores(ROLES, canMate(positionOf(state), other) ? other : undefined);
  },
  position: ({ fen }) => fen,
  readAction: (state, _role, text) => makeSan(positionOf(state), parseSan(positionOf(state), text)),
  board,
  clicks,
  formats: async () => (await import('./files.js')).FORMATS,
  help: async () => (await import('./help.js')).default,
  analyst: async () => (await import('./engine/analyst.js')).loadAnalyst(),
};

export default chess;
