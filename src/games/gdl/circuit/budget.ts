/** The rules cannot be made into a circuit, or not a small enough one. The reasoner plays on. */
export class Uncompilable extends Error {}

/** Work that hands back the thread at each `yield`. */
export type Job<Result> = Generator<void, Result, void>;

/** Sizes, and not times, so that a sheet compiles on every machine or on none. */
export const MOST = {
  joinSteps: 30_000_000,
  instances: 6_000_000,
  atoms: 1_200_000,
  gates: 600_000,
  /** A state is held as a string, one character for each fact. */
  facts: 50_000,
} as const;
