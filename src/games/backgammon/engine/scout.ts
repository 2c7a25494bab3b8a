import { HOME } from '../checkers.js';
import { BAR, CHECKERS, OFF } from '../state.js';
import { unitOf, unitWeight } from './inputs.js';
import type { Network } from './network.js';
import { OTHER, OWN, POSITION_SIZE, rearOf, turn, type Position } from './position.js';

/** A play that bears off the last checker outranks any score. */
const WINNING_SCORE = 1000;

/** Random keys for a checker on each point, then for a hit there. A play's key is their sum. */
const KEYS = Int32Array.from({ length: 2 * OTHER }, (_, index) => {
  const mixed = Math.imul(index + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >> 4;
});

/**
 * Finds the few best plays of a roll, for the inner nodes of the search. It moves checkers in
 * place, and tells the small net only of the inputs that each step changes.
 * `legalPlays` is the plain version that tests compare it with.
 */
export class Scout {
  /** After each play, so the other side is about to roll; best first. */
  readonly plays: Position[];
  /** Equities, up to a constant, for the side that plays. */
  readonly scores: Float32Array;
  count = 0;

  private readonly position: Position = new Uint8Array(POSITION_SIZE);
  private readonly dice = new Int32Array(5);
  private readonly seen: number[] = [];
  private doublet = false;
  private mostPips = 0;

  constructor(
    private readonly net: Network,
    most: number,
  ) {
    this.plays = Array.from({ length: most }, () => new Uint8Array(POSITION_SIZE));
    this.scores = new Float32Array(most);
  }

  /** Sets the position that `shortlist` plays from. */
  enter(position: Position): void {
    this.position.set(position);
    this.net.clearInputs();
    this.net.pushInput(0, 1);
    for (let point = OFF; point <= BAR; point++) {
      for (let nth = position[OWN + point]; nth > 0; nth--) this.tell(OWN, point, nth, 1);
      for (let nth = position[OTHER + point]; nth > 0; nth--) this.tell(OTHER, point, nth, 1);
    }
    this.net.rebase();
  }

  shortlist(high: number, low: number): void {
    const { dice } = this;
    this.count = this.mostPips = this.seen.length = 0;
    this.doublet = high === low;
    dice[0] = high;
    dice[1] = low;
    dice[2] = dice[3] = this.doublet ? high : 0;
    this.extend(0, BAR, 0, 0);
    if (this.doublet) return;
    dice[0] = low;
    dice[1] = high;
    this.extend(0, BAR, 0, 0);
  }

  /** The net sees the position after the play, in which the sides have changed places. */
  private tell(side: number, point: number, nth: number, sign: number): void {
    this.net.pushInput(unitOf(OTHER - side, point, nth), sign * unitWeight(point, nth));
  }

  /** Any play can be made from the rear forwards, so no step starts further back than `limit`. */
  private extend(step: number, limit: number, pips: number, key: number): void {
    const { position } = this;
    const die = this.dice[step];
    const rear = die === 0 ? OFF : rearOf(position, OWN);
    let stuck = true;
    for (let from = rear; from > (rear === BAR ? BAR - 1 : OFF); from--) {
      if (position[from] === 0) continue;
      const to = Math.max(from - die, OFF);
      const opposing = to === OFF ? 0 : position[OTHER + BAR - to];
      if (to === OFF ? rear > HOME || (from !== die && from !== rear) : opposing > 1) continue;
      stuck = false;
      if (from > limit) continue;

      this.tell(OWN, from, position[from]--, -1);
      this.tell(OWN, to, ++position[to], 1);
      if (opposing === 1) {
        this.tell(OTHER, BAR - to, position[OTHER + BAR - to]--, -1);
        this.tell(OTHER, BAR, ++position[OTHER + BAR], 1);
      }
      const stepKey = KEYS[to] - KEYS[from] + opposing * KEYS[OTHER + to];
      this.extend(step + 1, from, pips + die, (key + stepKey) | 0);
      this.net.popInputs(2 + 2 * opposing);
      position[OTHER + BAR - to] += opposing;
      position[OTHER + BAR] -= opposing;
      position[to]--;
      position[from]++;
    }
    if (stuck) this.offer(pips, key);
  }

  /** Using the most pips means both dice if possible, and else the larger. */
  private offer(pips: number, key: number): void {
    if (pips < this.mostPips) return;
    if (pips > this.mostPips) this.count = this.seen.length = 0;
    this.mostPips = pips;
    if (!this.doublet) {
      if (this.seen.includes(key)) return;
      this.seen.push(key);
    }
    this.net.run();
    this.rank(this.position[OFF] === CHECKERS ? WINNING_SCORE : this.net.outputs[0]);
  }

  private rank(score: number): void {
    const { plays, scores } = this;
    if (this.count < plays.length) this.count++;
    else if (score <= scores[this.count - 1]) return;
    let place = this.count - 1;
    const free = plays[place];
    for (; place > 0 && scores[place - 1] < score; place--) {
      plays[place] = plays[place - 1];
      scores[place] = scores[place - 1];
    }
    plays[place] = turn(this.position, free);
    scores[place] = score;
  }
}
