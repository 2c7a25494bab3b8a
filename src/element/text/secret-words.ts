import { ENGLISH } from './english.js';

/** The words of secrets and cards. Importing this file adds them to the English table. */
export const SECRET_WORDS = {
  // Secrets
  'action.?': 'a hidden move',
  passScreen: 'Pass the screen to {name}.',
  liftCurtain: 'I am {name}',
  perspective: 'Show',
  everything: 'Everything',
  viewOf: 'What {name} saw',
  spectatorsView: 'What a spectator saw',

  // Cards
  cardsOf: '{name}’s hand',
  cardsOnTable: 'Table',
  faceDown: '{count} card face down|{count} cards face down',
  cardName: '{rank} of {suit}',
  'suit.S': 'spades',
  'suit.H': 'hearts',
  'suit.D': 'diamonds',
  'suit.C': 'clubs',
  'rank.A': 'ace',
  'rank.K': 'king',
  'rank.Q': 'queen',
  'rank.J': 'jack',
};

Object.assign(ENGLISH, SECRET_WORDS);
