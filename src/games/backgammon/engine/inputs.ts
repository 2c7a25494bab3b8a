// The net's inputs. The trainer has its own copy in tools/train-backgammon/inputs.h, and a test holds the two
// equal: change both, then train again.
//
//   0          always 1
//   1 to 202   for each side: four units for each point and the bar, and one for checkers off
//   203 to 324 for each side: 8 about the race, 29 about its shots, 24 about contact
//   325 to 327 no contact; the race lead with contact; the race lead without
import { HOME } from '../checkers.js';
import { BAR, OFF } from '../state.js';
import type { Bearoff } from './bearoff.js';
import { LAST_OUTFIELD_POINT, OTHER, OWN, ROLLS, type Position } from './position.js';
import { bitCount, highestBit, lowestBit, PIPS_PER_ROLL, Survey } from './survey.js';

export const INPUT_COUNT = 336;

const SIDE_UNITS = 101;
const SIDE_FEATURES = 61;
const FIRST_FEATURE = 1 + 2 * SIDE_UNITS;
const FIRST_SHARED_FEATURE = FIRST_FEATURE + 2 * SIDE_FEATURES;

const BOARD = 0x1fffffe;
const ON_BAR = 1 << BAR;
/** Points 2 to 8, where a new point is worth most. */
const OWN_ZONE = 0x1fc;
const THEIR_HOME = 0x1f80000;

/** The input that the `nth` checker on a point adds to: the first, second, third or any later. */
export function unitOf(side: number, point: number, nth: number): number {
  const unit = point === OFF ? 100 : 4 * (point - 1) + Math.min(nth, 4) - 1;
  return 1 + (side === OWN ? 0 : SIDE_UNITS) + unit;
}

export function unitWeight(point: number, nth: number): number {
  return point === OFF ? 0.125 : nth > 3 ? 0.5 : 1;
}

const squash = (x: number) => x / Math.sqrt(1 + x * x);
const several = (bits: number) => (bits & (bits - 1)) !== 0;

/** By `Survey.blocksAhead`: the share of rolls that a checker cannot play, and cannot escape by. */
const STUCK = new Float32Array(4096).fill(1);
const TRAPPED = new Float32Array(4096).fill(1);
for (let blocks = 0; blocks < 4096; blocks++) {
  const open = (pips: number) => ((blocks >> (12 - pips)) & 1) === 0;
  const farthest = blocks === 0 ? 0 : 12 - lowestBit(blocks);
  let playable = 0;
  let escaping = 0;
  for (const { high, low, ways } of ROLLS) {
    if (!open(high + low) || !(open(high) || open(low))) continue;
    playable += ways;
    if (high + low > farthest) escaping += ways;
  }
  STUCK[blocks] -= playable / 36;
  TRAPPED[blocks] -= escaping / 36;
}

const SURVEYS = [new Survey(OWN), new Survey(OTHER)];

export function encode(position: Position, bearoff: Bearoff, inputs: Float32Array): void {
  inputs.fill(0);
  inputs[0] = 1;
  const first = SURVEYS[0];
  const second = SURVEYS[1];
  first.update(position, bearoff);
  second.update(position, bearoff);
  const contact = first.rear + second.rear > BAR;
  for (let index = 0; index < 2; index++) {
    const own = SURVEYS[index];
    const other = SURVEYS[1 - index];
    const at = FIRST_FEATURE + index * SIDE_FEATURES;
    encodeCheckers(position, own.side, inputs);
    encodeRace(position, own, other, inputs, at);
    if (!contact) continue;
    encodeShots(own, position[own.side + BAR], inputs, at + 8);
    encodeContact(position, own, other.rear, inputs, at + 37);
  }
  const lead = second.rolls - first.rolls + 0.5;
  const race = squash((2 * lead) / Math.sqrt(first.rolls + second.rolls));
  inputs[FIRST_SHARED_FEATURE] = contact ? 0 : 1;
  inputs[FIRST_SHARED_FEATURE + (contact ? 1 : 2)] = race;
}

function encodeCheckers(position: Position, side: number, inputs: Float32Array): void {
  for (let point = OFF; point <= BAR; point++) {
    for (let nth = position[side + point]; nth > 0; nth--) {
      inputs[unitOf(side, point, nth)] += unitWeight(point, nth);
    }
  }
}

function encodeRace(position: Position, own: Survey, other: Survey, out: Float32Array, at: number) {
  const gammonSaved = position[own.side + OFF] > 0;
  const rollsToSave = Math.max(own.outsidePips / 7, own.crossovers / 2.3) + 0.5;
  const wastage = own.rolls * PIPS_PER_ROLL - own.pips;
  out[at] = own.pips / 100;
  out[at + 1] = wastage / 10;
  out[at + 2] = own.outsidePips / 60;
  out[at + 3] = own.crossovers / 15;
  out[at + 4] = own.rear / 25;
  out[at + 5] = gammonSaved ? 1 : 0;
  out[at + 6] = gammonSaved ? 0 : (1 + squash((rollsToSave - other.rolls) / 2)) / 2;
  out[at + 7] = own.outsidePips === 0 ? 1 : 0;
}

/**
 * The chance of hitting on each of the 24 points; then of any hit and of two, the pips that a hit
 * takes, and the chances of making a good point and of making one on a blot.
 */
function encodeShots(own: Survey, onBar: number, out: Float32Array, at: number): void {
  const { targets, spare, made, held } = own;
  const open = BOARD & ~own.blocks;
  const inPlay = held & BOARD;
  const sources = onBar > 0 ? ON_BAR : inPlay;
  for (let roll = 0; roll < ROLLS.length; roll++) {
    const { high, low, ways } = ROLLS[roll];
    let byHigh = (sources >> high) & open;
    let byLow = (sources >> low) & open;
    let reach = byHigh | byLow;
    let pointed = 0;
    let twice: boolean;
    if (high === low) {
      let front = onBar === 0 || byHigh !== 0 ? inPlay | (onBar > 0 ? byHigh : 0) : 0;
      for (let move = onBar; move < 4; move++) reach |= front = (front >> high) & open;
      if (onBar < 3 && byHigh !== 0) pointed = (made >> high) & open;
      twice = several(reach & targets);
    } else {
      if (onBar < 2) reach |= ((byHigh >> low) | (byLow >> high)) & open;
      if (onBar === 0) pointed = (spare >> high) & (spare >> low) & open;
      if (onBar === 1) {
        const entersHigh = byHigh !== 0;
        if (byLow !== 0) byHigh |= (inPlay >> high) & open;
        if (entersHigh) byLow |= (inPlay >> low) & open;
        reach |= byHigh | byLow;
      }
      const hitHigh = byHigh & targets;
      const hitLow = byLow & targets;
      twice =
        (hitHigh !== 0 && hitLow !== 0 && several(hitHigh | hitLow)) ||
        (((hitHigh >> low) | (hitLow >> high)) & reach & targets) !== 0;
    }
    const hits = reach & targets;
    const covered = ((spare >> high) | (spare >> low)) & reach & held;
    const share = ways / 36;
    for (let rest = hits; rest !== 0; rest &= rest - 1) out[at + lowestBit(rest) - 1] += 2 * share;
    if (hits !== 0) out[at + 24] += share;
    if (twice) out[at + 25] += 2 * share;
    out[at + 26] += (share * highestBit(hits)) / 8;
    if (((pointed | covered) & ~made & OWN_ZONE) !== 0) out[at + 27] += share;
    if ((pointed & targets) !== 0) out[at + 28] += 2 * share;
  }
}

/** How far each of the twelve rear points is blocked, then twelve measures of the whole side. */
function encodeContact(
  position: Position,
  own: Survey,
  theirRear: number,
  out: Float32Array,
  at: number,
): void {
  const { side, rear } = own;
  const theirRearHere = BAR - theirRear;
  let worstTrap = 0;
  let contactPips = 0;
  let timing = 0;
  let back = 0;
  let zone = 0;
  for (let point = 1; point <= BAR; point++) {
    if (point > 15) worstTrap = Math.max(worstTrap, TRAPPED[own.blocksAhead(point)]);
    const count = position[side + point];
    if (count === 0) continue;
    if (point > 12 && point < BAR) out[at + point - 13] = STUCK[own.blocksAhead(point)];
    if (point > theirRearHere) contactPips += count * (point - theirRearHere);
    if (point > LAST_OUTFIELD_POINT) back += count;
    else if (point > HOME) timing += count * (point - HOME);
    if (point > 2 && point < 12) zone += count;
  }
  let prime = 0;
  for (let run = own.blocks & ((1 << rear) - 1); run !== 0; run &= run >> 1) prime++;
  const staysOut = bitCount(own.blocks & THEIR_HOME) ** 2 / 36;
  const anchors = own.made & (THEIR_HOME | (1 << LAST_OUTFIELD_POINT));
  const exposed = own.held & ~own.made & BOARD & ~((2 << theirRearHere) - 1);
  const nextRear = highestBit(own.held ^ (1 << rear));
  const comingHome = rear <= 13 && nextRear > 0;

  out[at + 12] = TRAPPED[own.blocksAhead(rear)];
  out[at + 13] = worstTrap;
  out[at + 14] = staysOut;
  out[at + 15] = rear === BAR ? staysOut : 0;
  out[at + 16] = (prime * prime) / 36;
  out[at + 17] = anchors === 0 ? 0 : (BAR - lowestBit(anchors)) / 7;
  out[at + 18] = contactPips / 100;
  out[at + 19] = timing / 40;
  out[at + 20] = back / 4;
  out[at + 21] = zone / 10;
  out[at + 22] = bitCount(exposed) / 3;
  // An odd number of checkers on the two rear points is what leaves a late shot.
  out[at + 23] = comingHome ? (position[side + rear] + position[side + nextRear]) % 2 : 0;
}
