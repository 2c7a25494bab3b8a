import { seededRandom, type Random } from '../../../../match/random.js';
import type { Compiled } from '../compile.js';
import { ENTRY, ENTRY_BYTES, FINE_ROWS, LEVELS, NOISE_BYTES, ROW_BYTES } from '../emit-policy.js';
import type { Lanes } from '../lanes.js';
import { VECTOR } from '../simd.js';

/** The row of a move of middling gain, through which one in four passes. */
const MIDDLE_LEVEL = FINE_ROWS + 2;
/** A gain is the mean of about this many of the latest. */
const SPAN = 32;
const USUAL_SPAN = 2000;
/**
 * The gain that makes a move e times as likely. What a trigger adds is trusted more: a playout that
 * always goes for the same fields judges worse than a random one, but one that captures does not.
 */
const TEMPERATURE = { move: 0.22, trigger: 0.1 };

/**
 * What guided playouts prefer: the moves after which the evaluation has risen most. Each move has
 * two gains, with and without its trigger, which is the fact that it has gained most by removing:
 * so a step onto a piece is told from the same step onto an empty field.
 */
export class Policy {
  /** For each role of the rulesheet, the number of its first move among those of all roles. */
  readonly firstActions: number[] = [];
  readonly actions: number = 0;

  private readonly triggers: Int32Array;
  /** For each action, without its trigger and with it: the mover's gain in log-odds. */
  private readonly gains: Float64Array;
  private readonly counts: Uint8Array;
  /** By role: the gain of the moves that playouts make. */
  private readonly usual: Float64Array;

  constructor(
    private readonly compiled: Compiled,
    private readonly lanes: Lanes,
  ) {
    for (const { moves } of compiled.roles) {
      this.firstActions.push(this.actions);
      this.actions += moves.length;
    }
    this.triggers = new Int32Array(this.actions).fill(-1);
    this.gains = new Float64Array(2 * this.actions);
    this.counts = new Uint8Array(2 * this.actions);
    this.usual = new Float64Array(compiled.roles.length);
  }

  triggerOf(action: number): number {
    return this.triggers[action];
  }

  /** An action that has not been seen is taken to be like any other. */
  gainOf(role: number, action: number, isTriggered: boolean): number {
    const at = 2 * action + (isTriggered ? 1 : 0);
    return this.counts[at] > 0 ? this.gains[at] : this.usual[role];
  }

  setTrigger(action: number, fact: number): void {
    this.triggers[action] = fact;
    this.counts[2 * action + 1] = 0;
  }

  learn(role: number, action: number, isTriggered: boolean, gain: number): void {
    const at = 2 * action + (isTriggered ? 1 : 0);
    if (this.counts[at] < SPAN) this.counts[at]++;
    this.gains[at] += (gain - this.gains[at]) / this.counts[at];
    this.usual[role] += (gain - this.usual[role]) / USUAL_SPAN;
  }

  /** Writes the table that the circuit reads. Without `usesGains` all moves weigh the same. */
  install(usesGains: boolean, random: Random): void {
    const { lanes, compiled } = this;
    const { map, moveNumbers } = compiled;
    if (!lanes.policyOwner) this.installConstants();
    lanes.policyOwner = this;
    const rowOf = (role: number, action: number, isTriggered: boolean) => {
      const own = this.gainOf(role, action, isTriggered) - this.usual[role];
      const base =
        this.counts[2 * action] > 0 ? this.gainOf(role, action, false) - this.usual[role] : own;
      const logWeight = usesGains
        ? base / TEMPERATURE.move + (own - base) / TEMPERATURE.trigger
        : 0;
      // Rounding at random makes up for the coarse steps between rows.
      const level = MIDDLE_LEVEL - Math.floor(logWeight / Math.LN2 + random());
      return map.noise + ROW_BYTES * Math.min(Math.max(level, 0), LEVELS - 1);
    };
    this.forEachEntry((entry, circuit, role, move) => {
      const action = this.firstActions[role] + moveNumbers[circuit][role][move];
      const trigger = this.triggers[action];
      lanes.words[entry + ENTRY.trigger] = trigger < 0 ? map.nothing : map.facts + VECTOR * trigger;
      lanes.words[entry + ENTRY.rowElse] = rowOf(role, action, false);
      lanes.words[entry + ENTRY.rowIf] = trigger < 0 ? map.noise : rowOf(role, action, true);
    });
  }

  private installConstants(): void {
    const { words } = this.lanes;
    const { map, moveNumbers, roles } = this.compiled;
    const random = seededRandom(1);
    const rowWords = ROW_BYTES / 4;
    for (let at = 0, word = map.noise >> 2; at < NOISE_BYTES / 4; at++, word++) {
      const isFull = at < (FINE_ROWS + 1) * rowWords;
      words[word] = isFull ? -1 : words[word - rowWords] & (random() * 2 ** 32);
    }
    const winsByName = map.moves.map((places, circuit) =>
      places.map(({ wins }, role) => {
        const numbers = wins ? moveNumbers[circuit][role] : [];
        return new Map(
          numbers.map((number, at) => [roles[role].moves[number], wins + VECTOR * at]),
        );
      }),
    );
    this.forEachEntry((entry, circuit, role, move) => {
      const number = moveNumbers[circuit][role][move];
      const name = roles[role].moves[number];
      // The phases that follow this one, in their order.
      const later = [...winsByName.slice(circuit + 1), ...winsByName.slice(1, circuit)];
      const rival = later.flatMap((phase) =>
        phase.filter((wins, other) => other !== role && wins.has(name)),
      )[0];
      const isPlayer = !roles[role].isChance;
      words[entry + ENTRY.wins] = (isPlayer && winsByName[circuit][role].get(name)) || map.nothing;
      words[entry + ENTRY.blocks] = (isPlayer && rival?.get(name)) || map.nothing;
      words[entry + ENTRY.played] = map.played + VECTOR * (this.firstActions[role] + number);
    });
  }

  private forEachEntry(visit: (word: number, circuit: number, role: number, move: number) => void) {
    const { map, moveNumbers } = this.compiled;
    map.moves.forEach((places, circuit) =>
      places.forEach(({ policy }, role) => {
        const count = policy && moveNumbers[circuit][role].length;
        for (let move = 0; move < count; move++) {
          visit((policy + ENTRY_BYTES * move) >> 2, circuit, role, move);
        }
      }),
    );
  }
}
