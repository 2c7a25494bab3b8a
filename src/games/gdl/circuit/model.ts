import { endlessPlayout, LONGEST_PLAYOUT } from '../../../search/model.js';
import type { Transition, Tally } from '../../../search/model.js';
import type { ExpandingModel } from '../../../search/tree/expander.js';
import type { Random } from '../../../match/random.js';
import type { Slices } from '../../../match/slices.js';
import type { GdlState } from '../state.js';
import type { Compiled } from './compile.js';
import { CircuitExpander } from './guided/expander.js';
import type { CircuitPosition, Lanes } from './lanes.js';
import { LANES, VECTOR } from './simd.js';

/** Restarting costs a pass over all facts, so it waits for this many idle lanes. */
const IDLE_LANES = 24;
const STEPS_PER_CLOCK = 16;

/** A compiled rulesheet, for searches. */
export class CircuitModel implements ExpandingModel<GdlState, CircuitPosition> {
  readonly width = LANES;

  private readonly factNumbers: Map<string, number>;

  constructor(
    readonly compiled: Compiled,
    private readonly lanes: Lanes,
  ) {
    this.factNumbers = new Map(compiled.facts.map((fact, number) => [fact, number]));
  }

  enter({ facts, pending }: GdlState): CircuitPosition | undefined {
    if (pending || !facts.every((fact) => this.factNumbers.has(fact))) return undefined;
    const held = new Set(facts);
    if (!this.compiled.scenery.every((fact) => held.has(fact))) return undefined;
    this.load([String.fromCharCode(...facts.map((fact) => this.factNumbers.get(fact)!))]);
    return this.read(1)[0];
  }

  action(position: CircuitPosition, seat: number, pick: number): string {
    return this.compiled.roles[this.lanes.seats[seat]].moves[moveNumber(position, seat, pick)];
  }

  layout({ key }: CircuitPosition): string {
    let layout = '';
    let start = 0;
    for (let at = 0; at < key.length; at++) {
      if (!this.compiled.clocks[key.charCodeAt(at)]) continue;
      layout += key.slice(start, at);
      start = at + 1;
    }
    return layout + key.slice(start);
  }

  expander(isGuided: boolean): CircuitExpander {
    return new CircuitExpander(this.compiled, this.lanes, isGuided);
  }

  async advance(transitions: Transition<CircuitPosition>[], slices: Slices, random?: Random) {
    this.take(transitions);
    const positions = this.read(transitions.length);
    const playouts = random && this.playOut(transitions.length, slices, random);
    return positions.map((position, lane) => ({ position, playout: playouts?.[lane] }));
  }

  async simulate({ key }: CircuitPosition, slices: Slices, random: Random): Promise<Tally> {
    const { lanes, compiled } = this;
    const tally = { playouts: 0, steps: 0, scores: this.lanes.players.map(() => 0) };
    const start = new Int32Array(compiled.facts.length);
    for (let at = 0; at < key.length; at++) start[key.charCodeAt(at)] = -1;
    // Lanes that start a whole round apart stay in the same phase.
    const round = compiled.phases.length || 1;
    lanes.seed(random);
    lanes.clear(compiled.map.active, 1);
    let active = 0;
    let expired = false;
    // When the time is up the lanes in play still finish, or short playouts would count too often.
    for (let step = 0, lastStart = 0; active > 0 || !expired; step++) {
      if (
        !expired &&
        (active === 0 || (active <= LANES - IDLE_LANES && (step - lastStart) % round === 0))
      ) {
        lanes.restartIdle(start);
        [active, lastStart] = [LANES, step];
      }
      const ended = lanes.playStep();
      if (ended > 0) this.addScores(tally.scores);
      active -= ended;
      tally.playouts += ended;
      tally.steps += active;
      if (step % STEPS_PER_CLOCK !== 0) continue;
      if (step - lastStart > LONGEST_PLAYOUT) throw endlessPlayout();
      expired = slices.expired;
      if (slices.due) await this.rest(slices);
    }
    return tally;
  }

  /** Another search may use the lanes meanwhile. */
  private async rest(slices: Slices): Promise<void> {
    const { map, facts } = this.compiled;
    const saved = this.lanes.words.slice(0, (map.facts + facts.length * VECTOR) >> 2);
    await slices.rest();
    this.lanes.words.set(saved);
  }

  private load(keys: string[]): void {
    const { lanes } = this;
    const { map, facts } = this.compiled;
    lanes.clear(map.facts, facts.length);
    lanes.clear(map.active, 1);
    for (let first = 0, end = 1; first < keys.length; first = end++) {
      // Neighbours with one position are set together, within a word.
      while (end % 32 !== 0 && keys[end] === keys[first]) end++;
      lanes.setRun(map.active, '\0', first, end);
      lanes.setRun(map.facts, keys[first], first, end);
    }
  }

  /** Leaves each lane where its transition leads. */
  private take(transitions: Transition<CircuitPosition>[]): void {
    const { lanes, compiled } = this;
    this.load(transitions.map(({ from }) => from.key));
    lanes.general.look();
    this.lanes.seats.forEach((role, seat) => {
      const { does, moved } = compiled.map.moves[0][role];
      lanes.clear(does, compiled.roles[role].moves.length);
      lanes.clear(moved, 1);
      transitions.forEach(({ from, picks }, lane) => {
        if (from.choices[seat] === 0) return;
        lanes.set(does, moveNumber(from, seat, picks[seat]), lane);
        lanes.set(moved, 0, lane);
      });
    });
    lanes.general.step();
  }

  private read(count: number): CircuitPosition[] {
    const { lanes } = this;
    const { seats, players } = lanes;
    const { map, facts, roles, takesTurns } = this.compiled;
    lanes.general.look();
    const legal = seats.map((role) =>
      lanes.gather(map.moves[0][role].legal, roles[role].moves.length, count),
    );
    let scored = false;
    return lanes.gather(map.facts, facts.length, count).map((key, lane) => {
      const choices = new Array<number>(players.length + 1).fill(0);
      let moves = '';
      let movers = 0;
      for (let seat = 0; seat < seats.length; seat++) {
        moves += legal[seat][lane];
        if ((choices[seat] = legal[seat][lane].length) > 0) movers++;
      }
      const stuck = movers < (takesTurns ? 1 : seats.length);
      if (!stuck && !lanes.has(map.terminal, 0, lane))
        return { key, choices, scores: undefined, moves };
      if (!scored) lanes.general.score();
      scored = true;
      return { key, choices: choices.fill(0), scores: lanes.scoresIn(lane), moves: '' };
    });
  }

  private playOut(count: number, slices: Slices, random: Random): (number[] | undefined)[] {
    const { lanes } = this;
    const playouts = new Array<number[] | undefined>(count);
    lanes.seed(random);
    for (let active = count, step = 1; active > 0 && step < LONGEST_PLAYOUT; step++) {
      if (step % (4 * STEPS_PER_CLOCK) === 0 && slices.expired) break;
      active -= lanes.playStep();
      for (const lane of lanes.among(this.compiled.map.ended)) {
        playouts[lane] = lanes.scoresIn(lane);
      }
    }
    return playouts;
  }

  private addScores(sums: number[]): void {
    const { map, roles } = this.compiled;
    for (let seat = 0; seat < sums.length; seat++) {
      const role = this.lanes.players[seat];
      const { scores } = roles[role];
      for (let goal = 0; goal < scores.length; goal++) {
        if (scores[goal] !== 0)
          sums[seat] += scores[goal] * this.lanes.count(map.goals[role] + goal * VECTOR, map.ended);
      }
    }
  }
}

function moveNumber({ choices, moves }: CircuitPosition, seat: number, pick: number): number {
  for (let before = 0; before < seat; before++) pick += choices[before];
  return moves.charCodeAt(pick);
}
