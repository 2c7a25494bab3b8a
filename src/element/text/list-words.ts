import { ENGLISH } from './english.js';

/** The words of lists of facts and actions. Importing this file adds them to the English table. */
export const LIST_WORDS = {
  facts: 'Position',
  moreFacts: '{count} more fact|{count} more facts',
  legalMoves: 'Legal moves',
};

Object.assign(ENGLISH, LIST_WORDS);
