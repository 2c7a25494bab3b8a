import { ENGLISH } from '../../text/english.js';
import '../../text/grid-words.js';

/** Importing this file adds them to the English table. */
const WORDS = {
  chessBoard: 'Chess board',
  chessPiece: '{side} {kind}',
  'chess.king': 'king',
  'chess.queen': 'queen',
  'chess.rook': 'rook',
  'chess.bishop': 'bishop',
  'chess.knight': 'knight',
  'chess.pawn': 'pawn',
  promote: 'What does the pawn become?',
  inCheck: '{name} to play, in check',
  chessEditor: 'Choose a piece, then its squares. A second tap takes it away.',
  emptyTheBoard: 'Clear',
  setUpPieces: 'Starting position',
  'reason.checkmate': 'Checkmate.',
  'reason.stalemate': 'Stalemate.',
  'reason.dead position': 'Neither side can mate.',
  'option.variant.chess960': 'Chess960',
};

Object.assign(ENGLISH, WORDS);

export type ChessWord = keyof typeof WORDS;

declare module '../../text/keys.js' {
  interface TextKeys {
    chess: ChessWord;
  }
}
