import type { Slices } from '../../../match/slices.js';
import { PAGE_BYTES } from '../../../wasm/encode.js';
import { warnOfRefusal } from '../../../wasm/refusal.js';
import type { Program } from '../rules/program.js';
import type { Job } from './budget.js';
import { compile, type Compiled } from './compile.js';
import { Lanes } from './lanes.js';
import { CircuitModel } from './model.js';

/** A circuit that is built a little at a time, by whoever has time to give. */
export class Build {
  private job?: Job<Compiled | undefined>;
  private model?: Promise<CircuitModel | undefined>;

  constructor(program: Program) {
    if (typeof WebAssembly === 'object') this.job = compile(program);
  }

  async advance(slices: Slices): Promise<CircuitModel | undefined> {
    while (this.job && !slices.expired) {
      const { done, value } = this.job.next();
      if (done) {
        this.job = undefined;
        if (value) this.model = this.start(value);
      } else if (slices.due) await slices.rest();
    }
    return this.model;
  }

  private async start(compiled: Compiled): Promise<CircuitModel | undefined> {
    const memory = new WebAssembly.Memory({
      initial: Math.ceil(compiled.memoryBytes / PAGE_BYTES),
    });
    let instance;
    try {
      ({ instance } = await WebAssembly.instantiate(compiled.bytes, { env: { memory } }));
    } catch (error) {
      warnOfRefusal(error);
      return undefined;
    }
    return new CircuitModel(compiled, new Lanes(compiled, instance, memory));
  }
}
