/** The words that every board needs. Addons and games bring theirs when they load. */
export const ENGLISH = {
  // Seats and status
  white: 'White',
  black: 'Black',
  red: 'Red',
  yellow: 'Yellow',
  green: 'Green',
  you: 'You',
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  advanced: 'Advanced',
  expert: 'Expert',
  score: 'Score',
  loading: 'Setting up the board…',
  toPlay: '{name} to play',
  thinking: '{name} is thinking…',
  retry: 'Try again',
  dismiss: 'Dismiss',
  cancel: 'Cancel',

  // Events
  rolls: '{name} rolls {dice}.',
  chanceGives: 'Chance gives {action}.',
  plays: '{name} plays {action}.',
  passes: '{name} cannot move.',
  offersResignation:
    '{name} offers to resign for {count} point.|{name} offers to resign for {count} points.',
  declinesDraw: '{name} declines the draw.',
  undone: 'The move is taken back.',

  // Toolbar
  tools: 'Match tools',
  undo: 'Undo',
  hint: 'Hint',
  moves: 'Moves',
  resign: 'Resign',
  newGame: 'New game',
  help: 'How to play',
  more: 'More',

  // Questions and answers
  playOn: 'Play on from here',
  empty: '{place}: empty',
  pickedUp: '{place} picked up. It can go to {places}.',
  accept: 'Accept',
  reject: 'Reject',
  computerFailed: 'The computer cannot think just now. {cause}',
};
