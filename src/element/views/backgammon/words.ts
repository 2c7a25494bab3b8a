import { ENGLISH } from '../../text/english.js';
import type { STUDY_WORDS } from './study-words.js';

/** Importing this file adds them to the English table. */
const WORDS = {
  // Events
  doubles: '{name} doubles to {cube}.',
  takes: '{name} takes.',
  drops: '{name} drops.',
  crawfordGame: 'Crawford game',
  bySingle: 'all checkers off',
  byGammon: 'a gammon',
  byBackgammon: 'a backgammon',
  byDrop: 'the double was dropped',
  crawfordBegins: 'This is the Crawford game: no doubling.',

  // Replay
  doubleRow: 'Doubles to {cube}',
  noDouble: 'No double',

  // The board
  backgammonBoard: 'Backgammon board',
  backgammonKeys:
    'Arrow keys choose a point, Enter picks up and puts down, a digit plays that die, Backspace takes back, P reads the position.',
  matchTo: 'Match to {count}',
  moneyPlay: 'Money play',
  crawford: 'Crawford',
  jacoby: 'Jacoby',
  pips: '{count} pip|{count} pips',
  point: 'Point {point}',
  bar: 'Bar',
  cube: 'Cube',
  off: 'Off',
  holds: '{place}: {count} {name}',
  landHere: '{spot}, move here',
  cubeCentred: 'The cube is centred at {cube}.',
  cubeOwned: '{name} holds the cube at {cube}.',
  onRoll: '{name} on roll',
  rollOrDouble: '{name}: roll or double?',
  playRoll: '{name} to play {dice}',
  roll: 'Roll',
  double: 'Double',
  take: 'Take',
  drop: 'Drop',
  pass: 'Pass',
  confirm: 'Confirm',
  takeBack: 'Take back',
  askTake:
    '{name} doubles to {cube}. Take, or drop and lose {count} point?|{name} doubles to {cube}. Take, or drop and lose {count} points?',
  resignSingle: 'Single ({count})',
  resignGammon: 'Gammon ({count})',
  resignBackgammon: 'Backgammon ({count})',
  autoRace: 'Finish for me',
  stopRace: 'Let me play',
  racing: 'Finishing the race for {name}…',

  // House rules of backgammon
  beaver: 'Beaver',
  raccoon: 'Raccoon',
  beavers: '{name} beavers to {cube}.',
  raccoons: '{name} raccoons to {cube}.',
};

Object.assign(ENGLISH, WORDS);

export type BackgammonWord = keyof typeof WORDS | keyof typeof STUDY_WORDS;

declare module '../../text/keys.js' {
  interface TextKeys {
    backgammon: BackgammonWord;
  }
}
