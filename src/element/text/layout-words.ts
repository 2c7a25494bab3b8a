import { ENGLISH } from './english.js';

/** The words of boards that are more than squares. Importing this file adds them to the English table. */
export const LAYOUT_WORDS = {
  fieldJoins: '{field}, joined to {places}',
  fieldWalled: '{field}, wall towards {places}',
  fieldAtEdge: '{field}, on the edge of {name}',
  legend: 'Key',
};

Object.assign(ENGLISH, LAYOUT_WORDS);
