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
  close: 'Close',

  // Events
  rolls: '{name} rolls {dice}.',
  chanceGives: 'Chance gives {action}.',
  plays: '{name} plays {action}.',
  passes: '{name} cannot move.',
  resigns: '{name} resigns.',
  offersResignation:
    '{name} offers to resign for {count} point.|{name} offers to resign for {count} points.',
  accepts: '{name} accepts.',
  rejects: '{name} rejects the resignation.',
  undone: 'The move is taken back.',
  wins: '{name} wins',
  winsPoints: '{name} wins {count} point: {reason}.|{name} wins {count} points: {reason}.',
  byResign: 'by resignation',
  winsMatch: '{name} wins, {scores}.|{name} win, {scores}.',
  drawn: 'A draw, {scores}.',
  finished: 'Finished with a score of {scores}.',
  continue: 'Continue',
  playAgain: 'Play again',

  // Toolbar
  tools: 'Match tools',
  undo: 'Undo',
  hint: 'Hint',
  moves: 'Moves',
  resign: 'Resign',
  more: 'More',
  askResign: 'Resign as {name}?',
  offerDraw: 'Offer a draw',

  // Warnings
  warnings: '{count} warning|{count} warnings',
  ruleWarnings: '{count} warning about the rules|{count} warnings about the rules',

  // Questions and answers
  playOn: 'Play on from here',
  winRow: 'Wins {count} point|Wins {count} points',
  resignRow: 'Resigns',
  empty: '{place}: empty',
  pickedUp: '{place} picked up. It can go to {places}.',
  accept: 'Accept',
  reject: 'Reject',
  computerFailed: 'The computer cannot think just now. {cause}',

  // Draws, and why a match ended
  newGame: 'New game',
  help: 'How to play',
  offersDraw: '{name} offers a draw.',
  declinesDraw: '{name} declines the draw.',
  'reason.resign': '{loser} resigned.',
  'reason.timeout': '{loser} ran out of time.',
  'reason.timeout drawn': 'Time ran out, with no way to win.',
  'reason.abandoned': '{loser} left.',
  'reason.forfeit': '{loser} forfeited.',
  'reason.agreement': 'By agreement.',
};
