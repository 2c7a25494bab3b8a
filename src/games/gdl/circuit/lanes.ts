import type { Random } from '../../../match/random.js';
import type { Position } from '../../../search/model.js';
import type { Compiled } from './compile.js';
import { FUNCTIONS } from './emit.js';
import { LANES } from './simd.js';

type Functions = Record<(typeof FUNCTIONS)[number], () => void>;

/** Its key has a character for each fact that holds. */
export interface CircuitPosition extends Position {
  /** A character for each legal move, seat after seat. */
  moves: string;
}

/** 32-bit words in a vector. */
export const WORDS = LANES / 32;

function ones(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The running module: 128 games, one in each bit of every vector. Vectors are named by address. */
export class Lanes {
  readonly words: Int32Array;
  readonly general: Functions;
  /** The general circuit, and then one for each phase. */
  readonly circuits: Functions[];
  /** For each of the game's roles, and then chance if there is any, its place in the rulesheet. */
  readonly seats: number[];
  readonly players: number[];
  /** Whoever wrote the table of the playouts' policy last. */
  policyOwner?: object;
  /** For each phase, the words of the facts that it assumes, and what they must be. */
  private readonly checks: [word: number, expected: number][][];
  private readonly gathered: Uint16Array;
  private readonly lengths = new Int32Array(LANES);
  private readonly longest: number;

  constructor(
    private readonly compiled: Compiled,
    { exports }: WebAssembly.Instance,
    memory: WebAssembly.Memory,
  ) {
    const { map, phases, facts, roles } = compiled;
    const functionsOf = (number: number) =>
      Object.fromEntries(FUNCTIONS.map((name) => [name, exports[`${name}${number}`]])) as Functions;
    this.words = new Int32Array(memory.buffer);
    this.circuits = map.moves.map((_, number) => functionsOf(number));
    [this.general] = this.circuits;
    this.checks = phases.map((assumed) =>
      [...assumed].map(([fact, holds]) => [(map.facts >> 2) + WORDS * fact, holds ? -1 : 0]),
    );
    this.players = [...roles.keys()].filter((role) => !roles[role].isChance);
    this.seats = [...this.players, ...[...roles.keys()].filter((role) => roles[role].isChance)];
    this.longest = Math.max(facts.length, ...roles.map(({ moves }) => moves.length));
    this.gathered = new Uint16Array(LANES * this.longest);
  }

  seed(random: Random): void {
    const start = this.compiled.map.seed >> 2;
    for (let at = 0; at < 2 * WORDS; at++) this.words[start + at] = (random() * 2 ** 32) | (at % 2);
  }

  clear(address: number, vectors: number): void {
    this.words.fill(0, address >> 2, (address >> 2) + WORDS * vectors);
  }

  set(address: number, index: number, lane: number): void {
    this.words[(address >> 2) + WORDS * index + (lane >> 5)] |= 1 << lane;
  }

  /** Sets neighbouring lanes of one word, in each vector of a row that `indices` has as a code. */
  setRun(address: number, indices: string, first: number, end: number): void {
    const { words } = this;
    const start = (address >> 2) + (first >> 5);
    const mask = (-1 >>> (32 - (end - first))) << first;
    for (let at = 0; at < indices.length; at++)
      words[start + WORDS * indices.charCodeAt(at)] |= mask;
  }

  /** The lanes that are set in a vector. */
  among(address: number): number[] {
    const lanes = [];
    for (let word = 0; word < WORDS; word++) {
      for (let bits = this.words[(address >> 2) + word]; bits !== 0; bits &= bits - 1) {
        lanes.push(32 * word + 31 - Math.clz32(bits & -bits));
      }
    }
    return lanes;
  }

  has(address: number, index: number, lane: number): boolean {
    return (this.words[(address >> 2) + WORDS * index + (lane >> 5)] & (1 << lane)) !== 0;
  }

  /** The number of lanes that are set in both vectors. */
  count(address: number, mask = address): number {
    const { words } = this;
    let count = 0;
    for (let at = 0; at < WORDS; at++)
      count += ones(words[(address >> 2) + at] & words[(mask >> 2) + at]);
    return count;
  }

  /** For each active lane, the vectors of a row in which it is set, as character codes. */
  gather(address: number, vectors: number, lanes: number): string[] {
    const { words, gathered, lengths, longest } = this;
    const active = this.compiled.map.active >> 2;
    lengths.fill(0);
    for (let word = 0; word * 32 < lanes; word++) {
      const mask = words[active + word];
      for (let index = 0; index < vectors; index++) {
        for (
          let bits = words[(address >> 2) + WORDS * index + word] & mask;
          bits !== 0;
          bits &= bits - 1
        ) {
          const lane = 32 * word + 31 - Math.clz32(bits & -bits);
          gathered[lane * longest + lengths[lane]++] = index;
        }
      }
    }
    const texts: string[] = [];
    for (let lane = 0; lane < lanes; lane++) {
      const codes = gathered.subarray(lane * longest, lane * longest + lengths[lane]);
      texts.push(Reflect.apply(String.fromCharCode, undefined, codes));
    }
    return texts;
  }

  /** Starts every idle lane afresh. `start` has, for each fact, all bits set or none. */
  restartIdle(start: Int32Array): void {
    const { words } = this;
    const { active, facts } = this.compiled.map;
    for (let word = 0; word < WORDS; word++) {
      const busy = words[(active >> 2) + word];
      for (let fact = 0, at = (facts >> 2) + word; fact < start.length; fact++, at += WORDS) {
        words[at] = (words[at] & busy) | (start[fact] & ~busy);
      }
      words[(active >> 2) + word] = -1;
    }
  }

  /** One random step in every active lane. Returns how many were over instead; their goals are set. */
  playStep(): number {
    const { look, draw, score, step } = this.circuits[this.fittingCircuit()];
    look();
    draw();
    const ended = this.count(this.compiled.map.ended);
    if (ended > 0) score();
    step();
    return ended;
  }

  /** The number of the smallest circuit that is right for every active lane. */
  fittingCircuit(): number {
    const active = this.compiled.map.active >> 2;
    for (let phase = 0; phase < this.checks.length; phase++) {
      let word = 0;
      while (word < WORDS && (this.words[active + word] & ~this.inPhase(phase, word)) === 0) word++;
      if (word === WORDS) return phase + 1;
    }
    return 0;
  }

  /** The lanes of one word that are in a phase. */
  inPhase(phase: number, word: number): number {
    const checks = this.checks[phase];
    let fits = -1;
    for (let at = 0; at < checks.length; at++) {
      fits &= ~(this.words[checks[at][0] + word] ^ checks[at][1]);
    }
    return fits;
  }

  /** A role's score in a lane, after `score`. The role is named by its place in the rulesheet. */
  scoreIn(lane: number, role: number): number {
    const { map, roles } = this.compiled;
    const { scores } = roles[role];
    for (let goal = 0; goal < scores.length; goal++) {
      if (this.has(map.goals[role], goal, lane)) return scores[goal];
    }
    return 0;
  }

  /** For each lane that is set in a vector, writes its roles' scores at that lane's place. */
  writeScores(address: number, scores: Float64Array): void {
    const { players } = this;
    for (let word = 0; word < WORDS; word++) {
      for (let bits = this.words[(address >> 2) + word]; bits !== 0; bits &= bits - 1) {
        const lane = 32 * word + 31 - Math.clz32(bits & -bits);
        for (let seat = 0; seat < players.length; seat++) {
          scores[lane * players.length + seat] = this.scoreIn(lane, players[seat]);
        }
      }
    }
  }

  scoresIn(lane: number): number[] {
    return this.players.map((role) => this.scoreIn(lane, role));
  }
}
