import { encodeModule, type WasmFunction } from '../../../wasm/encode.js';
import { call, type Code, type Locals } from './simd.js';

/** A module that is put together from functions which take and give nothing. */
export class Assembly {
  private readonly functions: WasmFunction[] = [];

  /** Adds a function, and returns the code that calls it. */
  define(code: Code, locals?: Locals, name?: string): Code {
    const body = Uint8Array.from(code);
    return call(this.functions.push({ name, parameters: [], locals: locals?.types, body }) - 1);
  }

  encode(): Uint8Array<ArrayBuffer> {
    return encodeModule(this.functions);
  }
}
