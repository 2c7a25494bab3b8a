import { ENGLISH } from './english.js';

/** The words of grids. Importing this file adds them to the English table. */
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
};

Object.assign(ENGLISH, GRID_WORDS);
