import type { Random } from '../../../match/random.js';
import type { Compiled } from './compile.js';
import { FUNCTIONS } from './emit.js';
import { LANES } from './simd.js';

type Functions = Record<(typeof FUNCTIONS)[number], () => void>;

/** 32-bit words in a vector. */
const WORDS = LANES / 32;

function ones(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The running module: 128 games, one in each bit of every vector. Vectors are named by address. */
export class Lanes {
  readonly words: Int32Array;
  readonly general: Functions;
  private readonly phases: { functions: Functions; checks: [word: number, expected: number][] }[];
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
    this.general = functionsOf(0);
    this.phases = phases.map((assumed, at) => ({
      functions: functionsOf(at + 1),
      checks: [...assumed].map(([fact, holds]) => [
        (map.facts >> 2) + WORDS * fact,
        holds ? -1 : 0,
      ]),
    }));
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
    const { look, draw, score, step } = this.fittingCircuit();
    look();
    draw();
    const ended = this.count(this.compiled.map.ended);
    if (ended > 0) score();
    step();
    return ended;
  }

  private fittingCircuit(): Functions {
    const { words } = this;
    const active = this.compiled.map.active >> 2;
    for (const { functions, checks } of this.phases) {
      let misfits = 0;
      for (let check = 0; check < checks.length && misfits === 0; check++) {
        const [word, expected] = checks[check];
        for (let at = 0; at < WORDS; at++)
          misfits |= (words[word + at] ^ expected) & words[active + at];
      }
      if (misfits === 0) return functions;
    }
    return this.general;
  }
}
