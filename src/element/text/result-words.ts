import { ENGLISH } from './english.js';

/** The words of offers and endings. Importing this file adds them to the English table. */
export const RESULT_WORDS = {
  resigns: '{name} resigns.',
  accepts: '{name} accepts.',
  rejects: '{name} rejects the resignation.',
  wins: '{name} wins',
  winsPoints: '{name} wins {count} point: {reason}.|{name} wins {count} points: {reason}.',
  byResign: 'by resignation',
  winsMatch: '{name} wins, {scores}.|{name} win, {scores}.',
  drawn: 'A draw, {scores}.',
  finished: 'Finished with a score of {scores}.',
  continue: 'Continue',
  playAgain: 'Play again',
  winRow: 'Wins {count} point|Wins {count} points',
  resignRow: 'Resigns',
  offersDraw: '{name} offers a draw.',

  // Why a match ended
  'reason.resign': '{loser} resigned.',
  'reason.timeout': '{loser} ran out of time.',
  'reason.timeout drawn': 'Time ran out, with no way to win.',
  'reason.abandoned': '{loser} left.',
  'reason.forfeit': '{loser} forfeited.',
  'reason.agreement': 'By agreement.',
  'reason.line': 'The line is complete.',
  'reason.full board': 'The board is full.',
  'reason.count': 'By the final count.',
  'reason.no moves': '{loser} cannot move.',
  'reason.repetition': 'By repetition.',
  'reason.no progress': 'For lack of progress.',
};

Object.assign(ENGLISH, RESULT_WORDS);
