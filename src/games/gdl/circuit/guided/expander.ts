import type { Random } from '../../../../match/random.js';
import type { Slices } from '../../../../match/slices.js';
import { Batch, type Expander } from '../../../../search/tree/expander.js';
import type { Compiled } from '../compile.js';
import { WORDS, type CircuitPosition, type Lanes } from '../lanes.js';
import { LANES } from '../simd.js';
import { LookAhead } from './look-ahead.js';
import { Playouts } from './playouts.js';
import { Stepper } from './stepper.js';

/** The gates that a leaf's playouts may evaluate, if it is to have more than one. */
const GATES_PER_LEAF = 4_000_000;
/** For each number of lanes that a leaf has, the first lane of each leaf in a word. */
const FIRST_LANES: Record<number, number> = { 1: -1, 2: 0x55555555, 4: 0x11111111 };

/** Expands a tree's leaves on a circuit. A state has a bit for each fact. */
export class CircuitExpander implements Expander<CircuitPosition> {
  readonly batch: Batch;
  private readonly playouts: Playouts;
  private readonly stepper: Stepper;
  private readonly ahead?: LookAhead;
  /** For each leaf and seat: the count of its legal actions, and then the place for the next. */
  private readonly places: Int32Array;

  constructor(
    private readonly compiled: Compiled,
    private readonly lanes: Lanes,
    readonly isGuided: boolean,
  ) {
    const batch = new Batch(lanes.players.length, Math.ceil(compiled.facts.length / 32));
    const playouts = new Playouts(compiled, lanes, isGuided);
    this.batch = batch;
    this.playouts = playouts;
    this.stepper = new Stepper(compiled, lanes, batch, playouts.policy.firstActions);
    this.places = new Int32Array(batch.starts.length);
    if (!isGuided) return;
    batch.played = new Int32Array(WORDS * playouts.policy.actions);
    this.ahead = new LookAhead(compiled, lanes, this.stepper, playouts, batch);
  }

  get width(): number {
    if (!this.isGuided) return LANES;
    const affordable = GATES_PER_LEAF / (this.compiled.gates * this.playouts.length);
    return LANES / (affordable >= 4 ? 4 : affordable >= 2 ? 2 : 1);
  }

  enter({ key }: CircuitPosition): void {
    const { batch, stepper } = this;
    batch.states.fill(0, 0, batch.stateWords);
    for (let at = 0; at < key.length; at++) {
      batch.states[key.charCodeAt(at) >> 5] |= 1 << key.charCodeAt(at);
    }
    batch.lanesPerLeaf = 1;
    stepper.clear();
    stepper.load(0, 0, 1);
    stepper.look();
    this.listActions(1);
  }

  advance(leaves: number, slices: Slices, random: Random): void {
    const { batch, stepper, lanes } = this;
    const seats = batch.roles + 1;
    const size = (batch.lanesPerLeaf = LANES / this.width);
    stepper.clear();
    for (let leaf = 0; leaf < leaves; leaf++) {
      stepper.load(leaf, leaf * size, (leaf + 1) * size);
      for (let seat = 0; seat < seats; seat++) {
        const action = batch.actions[leaf * seats + seat];
        if (action >= 0) stepper.act(seat, action, leaf * size, (leaf + 1) * size);
      }
    }
    stepper.step();
    this.updateStates();
    this.listActions(leaves);
    batch.scores.fill(NaN);
    this.playouts.run(batch.scores, slices, random);
    // Another search may use the lanes before the tree has read this.
    const played = this.compiled.map.played >> 2;
    batch.played?.set(lanes.words.subarray(played, played + batch.played.length));
  }

  lookAhead(leaves: readonly number[]): void {
    this.ahead?.run(leaves);
  }

  actionName(_state: Int32Array, seat: number, action: number): string {
    const role = this.lanes.seats[seat];
    return this.compiled.roles[role].moves[action - this.playouts.policy.firstActions[role]];
  }

  /** A step changes few facts, so it is quicker to flip those than to read them all. */
  private updateStates(): void {
    const { before } = this.stepper;
    const { words } = this.lanes;
    const { states, stateWords, lanesPerLeaf } = this.batch;
    const { facts, active } = this.compiled.map;
    const shift = lanesPerLeaf >> 1;
    for (let word = 0; word < WORDS; word++) {
      const mask = words[(active >> 2) + word] & FIRST_LANES[lanesPerLeaf];
      for (let at = word, fact = 0; at < before.length; at += WORDS, fact++) {
        for (let bits = (before[at] ^ words[(facts >> 2) + at]) & mask; bits; bits &= bits - 1) {
          const leaf = (32 * word + 31 - Math.clz32(bits & -bits)) >> shift;
          states[leaf * stateWords + (fact >> 5)] ^= 1 << fact;
        }
      }
    }
  }

  private listActions(leaves: number): void {
    const { batch, places, lanes } = this;
    const { starts, isOver, lanesPerLeaf } = batch;
    const { map, takesTurns } = this.compiled;
    const seats = batch.roles + 1;
    places.fill(0);
    this.visitLegal(false);
    for (let leaf = 0; leaf < leaves; leaf++) {
      let movers = 0;
      for (let at = leaf * seats; at < (leaf + 1) * seats; at++) {
        if (places[at] > 0) movers++;
        starts[at + 1] = starts[at] + places[at];
        places[at] = starts[at];
      }
      const isStuck = movers < (takesTurns ? 1 : lanes.seats.length);
      isOver[leaf] = Number(isStuck || lanes.has(map.terminal, 0, leaf * lanesPerLeaf));
    }
    batch.reserve(starts[leaves * seats]);
    // Chance's moves are equally likely.
    batch.guesses.fill(1, 0, starts[leaves * seats]);
    this.visitLegal(true);
  }

  private visitLegal(writes: boolean): void {
    const { places } = this;
    const { words, seats } = this.lanes;
    const { legal, lanesPerLeaf, roles } = this.batch;
    const { map } = this.compiled;
    const shift = lanesPerLeaf >> 1;
    for (let seat = 0; seat < seats.length; seat++) {
      const row = map.moves[0][seats[seat]].legal >> 2;
      const moves = this.compiled.roles[seats[seat]].moves.length;
      const firstAction = this.playouts.policy.firstActions[seats[seat]];
      for (let word = 0; word < WORDS; word++) {
        const mask = words[(map.active >> 2) + word] & FIRST_LANES[lanesPerLeaf];
        for (let move = 0; move < moves; move++) {
          for (let bits = words[row + WORDS * move + word] & mask; bits !== 0; bits &= bits - 1) {
            const leaf = (32 * word + 31 - Math.clz32(bits & -bits)) >> shift;
            const place = places[leaf * (roles + 1) + seat]++;
            if (writes) legal[place] = firstAction + move;
          }
        }
      }
    }
  }
}
