import { MOST_MOVES } from '../moves.js';
import type { Structure } from './corrections.js';
import type { History } from './history.js';
import { Picker } from './picker.js';

/** What a search knows of the position that it has reached at one ply. */
export class Frame implements Structure {
  /** The step that led here, or 0 for a pass. */
  step = 0;
  /** That move neither captured nor promoted. */
  isAfterQuiet = false;
  inCheck = false;
  /** The evaluation, or the lowest value in check. */
  standing = 0;
  /** The evaluation, or the table's value where that is better informed. */
  guess = 0;
  pawnKey = 0;
  officerKeys = 0;
  /** The side to move stands better than at its last turn. */
  isImproving = false;
  /** The table's move, or 0. */
  first = 0;
  /** That move is worth at least `firstValue` by a search of `firstDepth`, which is 0 if none says so. */
  firstValue = 0;
  firstDepth = 0;
  /** The moves that have been searched. */
  readonly tried = new Int32Array(MOST_MOVES);
  readonly picker: Picker;

  constructor(history: History) {
    this.picker = new Picker(history);
  }
}
