import { ENGLISH } from './english.js';

/** The words of grids and lists. Importing this file adds them to the English table. */
export const GRID_WORDS = {
  gridBoard: 'Board',
  man: 'man',
  king: 'king',
  fieldHolds: '{place}: {piece}',
  fieldPlayable: '{field}, playable',
  fieldWouldHold: '{field}, would become {piece}',
  emptyBoard: 'The board is empty.',
  gridKeys: 'Arrow keys choose a field, Enter plays it, Escape starts over, P reads the position.',
  tapAgain: 'Tap again to play {place}',
  whichMove: 'Which move?',
  facts: 'Position',
  moreFacts: '{count} more fact|{count} more facts',
  legalMoves: 'Legal moves',

  // Why a game ended
  'reason.line': 'The line is complete.',
  'reason.full board': 'The board is full.',
  'reason.count': 'By the final count.',
  'reason.no moves': '{loser} cannot move.',
  'reason.repetition': 'By repetition.',
  'reason.no progress': 'For lack of progress.',
};

Object.assign(ENGLISH, GRID_WORDS);
