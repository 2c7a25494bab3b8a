import { BLOCK, type Kernel } from './kernel.js';
import type { Layer } from './weights.js';

/** No layer is wider than this. */
const MOST_UNITS = 512;

// The start of the kernel's memory; the weights follow.
const ZEROS = 0;
const BASE = MOST_UNITS;
const UNITS = 2 * MOST_UNITS;
const UNIT_LIST = 3 * MOST_UNITS;
const INPUT_LIST = 5 * MOST_UNITS + BLOCK;
const WEIGHTS = 7 * MOST_UNITS + BLOCK;

const padded = (columns: number) => Math.ceil(columns / BLOCK) * BLOCK;

/**
 * A net of ReLU layers in which unit 0 is held at 1 and so gives the bias. Its inputs are a list
 * that can grow and shrink, on top of a base that is summed only once.
 */
export class Network {
  readonly outputs: Float32Array;

  private readonly floats: Float32Array;
  private readonly integers: Int32Array;
  private readonly layers: { at: number; rows: number; width: number }[] = [];
  private inputEnd = INPUT_LIST;

  static async create(
    layers: readonly Layer[],
    makeKernel: (words: number) => Kernel | Promise<Kernel>,
  ): Promise<Network> {
    const words = layers.reduce((sum, { rows, columns }) => sum + rows * padded(columns), WEIGHTS);
    return new Network(layers, await makeKernel(words));
  }

  private constructor(
    layers: readonly Layer[],
    private readonly kernel: Kernel,
  ) {
    this.floats = new Float32Array(kernel.memory);
    this.integers = new Int32Array(kernel.memory);
    this.outputs = this.floats.subarray(UNITS, UNITS + BLOCK);
    let at = WEIGHTS;
    for (const { rows, columns, weights } of layers) {
      const width = padded(columns);
      this.layers.push({ at, rows, width });
      for (let row = 0; row < rows; row++, at += width) {
        this.floats.set(weights.subarray(row * columns, (row + 1) * columns), at);
      }
    }
  }

  pushInput(input: number, value: number): void {
    this.integers[this.inputEnd++] = input;
    this.floats[this.inputEnd++] = value;
  }

  popInputs(count: number): void {
    this.inputEnd -= 2 * count;
  }

  clearInputs(): void {
    this.inputEnd = INPUT_LIST;
  }

  /** Makes the listed inputs the new base, and empties the list. */
  rebase(): void {
    const { at, width } = this.layers[0];
    this.kernel.sumRows(at, width, INPUT_LIST, this.inputEnd, ZEROS, BASE);
    this.clearInputs();
  }

  /** Fills `outputs`. */
  run(): void {
    const { kernel, layers } = this;
    kernel.sumRows(layers[0].at, layers[0].width, INPUT_LIST, this.inputEnd, BASE, UNITS);
    for (let index = 1; index < layers.length; index++) {
      const { at, rows, width } = layers[index];
      this.floats[UNITS] = 1;
      const listEnd = kernel.listPositive(UNITS, rows, UNIT_LIST);
      kernel.sumRows(at, width, UNIT_LIST, listEnd, ZEROS, UNITS);
    }
  }
}
