import type { Random } from '../../match/random.js';
import type { Slices } from '../../match/slices.js';
import type { Position, SearchModel } from '../model.js';
import { Batch, LANES, type Expander } from './expander.js';

/** Roughly what a position takes, with the state behind it. */
const bytesOf = ({ key, choices }: Position) =>
  300 + 4 * key.length + 16 * choices.reduce((sum, count) => sum + count, 0);

/** The expander that any model has. A state is a position's number, and an action is a pick. */
export class PlainExpander<P extends Position> implements Expander<P> {
  readonly batch: Batch;
  readonly width: number;
  readonly isGuided = false;
  bytesHeld = 0;

  private readonly numbers = new Map<string, number>();
  private readonly positions = new Map<number, P>();
  private lastNumber = 0;

  constructor(
    private readonly model: SearchModel<unknown, P>,
    roles: number,
  ) {
    this.batch = new Batch(roles, 1);
    this.width = Math.min(model.width, LANES);
  }

  enter(position: P): void {
    this.describe([position]);
  }

  async advance(leaves: number, slices: Slices, random: Random): Promise<void> {
    const { states, actions, scores, roles } = this.batch;
    const transitions = Array.from({ length: leaves }, (_, leaf) => {
      const from = this.positions.get(states[leaf])!;
      const picks = from.choices.map((_, seat) => Math.max(actions[leaf * (roles + 1) + seat], 0));
      return { from, picks };
    });
    const successors = await this.model.advance(transitions, slices, random);
    successors.forEach(({ position, playout }, leaf) => {
      const result = position.scores ?? playout;
      for (let role = 0; role < roles; role++) scores[leaf * roles + role] = result?.[role] ?? NaN;
    });
    this.describe(successors.map(({ position }) => position));
  }

  actionName([number]: Int32Array, seat: number, pick: number): string {
    return this.model.action(this.positions.get(number)!, seat, pick);
  }

  retain(numbers: ReadonlySet<number>): void {
    for (const [number, position] of this.positions) {
      if (numbers.has(number)) continue;
      this.positions.delete(number);
      this.numbers.delete(position.key);
      this.bytesHeld -= bytesOf(position);
    }
  }

  private describe(positions: P[]): void {
    const { batch } = this;
    const seats = batch.roles + 1;
    batch.reserve(positions.flatMap(({ choices }) => choices).reduce((sum, count) => sum + count));
    let end = 0;
    positions.forEach((position, leaf) => {
      batch.states[leaf] = this.numberOf(position);
      batch.isOver[leaf] = position.scores ? 1 : 0;
      position.choices.forEach((count, seat) => {
        for (let pick = 0; pick < count; pick++, end++) {
          batch.legal[end] = pick;
          batch.guesses[end] = position.weights?.[pick] ?? 1;
        }
        batch.starts[leaf * seats + seat + 1] = end;
      });
    });
  }

  private numberOf(position: P): number {
    let number = this.numbers.get(position.key);
    if (number === undefined) {
      number = this.lastNumber = (this.lastNumber + 1) | 0;
      this.numbers.set(position.key, number);
      this.positions.set(number, position);
      this.bytesHeld += bytesOf(position);
    }
    return number;
  }
}
