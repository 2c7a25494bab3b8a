import { MOST, Uncompilable } from './budget.js';

function grown(array: Int32Array, size: number): Int32Array {
  const larger = new Int32Array(Math.max(2 * array.length, size + 1));
  larger.set(array);
  return larger;
}

/**
 * Rules with no variables. Atoms are numbered from 1; a condition is twice its atom's number, plus
 * 1 if it is negated. There can be millions, so they lie in one array, each as: where the previous
 * instance with the same head starts, the number of conditions, the conditions.
 */
export class Instances {
  /** By number, the atom's id in the store. */
  readonly atoms: number[] = [0];
  private readonly possible: boolean[] = [false];
  private readonly latest: number[] = [0];
  private numbers: Int32Array = new Int32Array(1 << 12);
  private cells: Int32Array = new Int32Array(1 << 12);
  private used = 1;
  count = 0;

  constructor(private readonly mostAtoms: number) {}

  numberOf(atom: number): number {
    if (atom >= this.numbers.length) this.numbers = grown(this.numbers, atom);
    if (this.numbers[atom] === 0) {
      if (this.atoms.length > this.mostAtoms) throw new Uncompilable('it has too many atoms');
      this.numbers[atom] = this.atoms.length;
      this.atoms.push(atom);
      this.possible.push(false);
      this.latest.push(0);
    }
    return this.numbers[atom];
  }

  isPossible(number: number): boolean {
    return this.possible[number];
  }

  /** Returns whether that is news. */
  markPossible(number: number): boolean {
    return !this.possible[number] && (this.possible[number] = true);
  }

  /** Starts an instance, whose conditions are then pushed. */
  begin(head: number, conditions: number): void {
    if (++this.count > MOST.instances) throw new Uncompilable('its rules have too many instances');
    const end = this.used + 2 + conditions;
    if (end > this.cells.length) this.cells = grown(this.cells, end);
    const start = this.used;
    this.push(this.latest[head]);
    this.push(conditions);
    this.latest[head] = start;
  }

  push(cell: number): void {
    this.cells[this.used++] = cell;
  }

  /** The bodies of an atom's instances, as wires, given the wire of each atom. */
  bodies(head: number, wires: Int32Array): number[][] {
    const { cells } = this;
    const bodies: number[][] = [];
    for (let at = this.latest[head]; at !== 0; at = cells[at]) {
      const body: number[] = [];
      for (let index = 0; index < cells[at + 1]; index++) {
        const condition = cells[at + 2 + index];
        body.push(wires[condition >> 1] ^ (condition & 1));
      }
      bodies.push(body);
    }
    return bodies;
  }

  /** The atoms that an atom's instances read, with repeats. */
  reads(head: number): number[] {
    const { cells } = this;
    const read: number[] = [];
    for (let at = this.latest[head]; at !== 0; at = cells[at]) {
      for (let index = 0; index < cells[at + 1]; index++) read.push(cells[at + 2 + index] >> 1);
    }
    return read;
  }
}
