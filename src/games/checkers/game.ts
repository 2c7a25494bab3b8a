import type { Board, Piece } from '../../match/board.js';
import type { Game } from '../../match/game.js';
import { checkPosition, winScores } from '../grid/fields.js';
import { makeFen, makeMove, parseFen, parseMove } from './notation.js';
import { afterMove, drawnBy, isDrawn, isKing, legalMoves, ROLES, seatOf, spotOf } from './rules.js';
import type { CheckersState } from './rules.js';

const START = 'B:W21-32:B1-12';

function board({ squares }: CheckersState): Board {
  const fields: (Piece | null)[] = Array(64).fill(null);
  const names: string[] = Array(64).fill('');
  const scores = { black: 0, white: 0 };
  [...squares].forEach((piece, square) => {
    const { x, y } = spotOf(square);
    names[8 * y + x] = String(square + 1);
    if (piece === '.') return;
    const role = seatOf(piece) === 0 ? 'black' : 'white';
    fields[8 * y + x] = { role, value: isKing(piece) ? 'king' : 'man' };
    scores[role]++;
  });
  return {
    width: 8,
    height: 8,
    look: 'wood',
    chequered: true,
    top: 'black',
    fields,
    names,
    scores,
  };
}

const checkers: Game<CheckersState> = {
  id: 'checkers',
  version: 1,
  roles: ROLES,
  topScore: 1,
  options: { autoDraw: { default: true } },
  initial: ({ position, autoDraw = true }) => ({
    ...parseFen(checkPosition(position || START)),
    ...(!autoDraw && { playsOn: true }),
  }),
  legal: (state, role) =>
    role === ROLES[state.mover] && !isDrawn(state) ? legalMoves(state).map(makeMove) : [],
  next: (state, action) => afterMove(state, parseMove(state, action)),
  scores(state) {
    if (legalMoves(state).length === 0) return winScores(ROLES, 1 - state.mover);
    return isDrawn(state) ? winScores(ROLES) : undefined;
  },
  reason: (state) => (legalMoves(state).length === 0 ? 'no moves' : drawnBy(state)!),
  position: makeFen,
  readAction: (state, _role, text) => makeMove(parseMove(state, text)),
  board,
  clicks: (state, _role, action) => parseMove(state, action).path.map(spotOf),
  formats: async () => (await import('./files.js')).FORMATS,
  fastForm: async (state) => new (await import('./fast-form.js')).CheckersForm(state),
  help: async () => (await import('./help.js')).default,
};

export default checkers;
