import { messageOf } from '../match/errors.js';
import { warnOnce } from '../match/warnings.js';

/** Says that WebAssembly cannot be used: a page's policy may forbid it, and an old engine has no SIMD. */
export function warnOfRefusal(cause: unknown): void {
  warnOnce('wasm', `thinking more slowly, without WebAssembly: ${messageOf(cause)}`);
}
