import { ENGLISH } from '../../text/english.js';

/** The words of the panels. Importing this file adds them to the English table. */
export const STUDY_WORDS = {
  doubleTake: 'Double, take',
  doubleBeaver: 'Double, beaver',
  doublePass: 'Double, pass',
  cubeWait: 'Not good enough to double',
  cubeTake: 'Double, and take',
  cubePass: 'Double, and pass',
  cubeTooGood: 'Too good to double',
  chances: 'Wins {win}, gammons {winGammon}; loses a gammon {loseGammon}',

  // The editor
  editorKeys:
    'Tap where the last checker of a stack should be; tap it again to take it away. Or use the arrow keys, then + and −.',
  clearBoard: 'Clear',
  startingPosition: 'Starting position',
  onTurn: 'On turn',
  dice: 'Dice',
  notRolled: 'Not rolled',
  cubeOwner: 'Cube owner',
  centred: 'Centred',
  matchLength: 'Length (0: money)',

  // Tables
  winColumn: 'Win %',
  gammonColumn: 'G %',
  lostGammonColumn: '−G %',
  'kind.checker': 'Checker PR',
  'kind.cube': 'Cube PR',

  // New game
  'option.matchLength': 'Length (0: money)',
  'option.games': 'Games for money',
  'option.jacoby': 'Jacoby rule',
  'option.beavers': 'Beavers',
  'option.cube': 'Doubling cube',
  'option.variant.nackgammon': 'Nackgammon',
};

Object.assign(ENGLISH, STUDY_WORDS);
