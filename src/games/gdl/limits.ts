/** What a rulesheet may ask for. docs/gdl.md states these numbers. */
export const LIMITS = {
  characters: 4_000_000,
  /** Brackets inside brackets, in the text. */
  nesting: 100,
  /** Conditions in one rule. */
  conditions: 500,
  /** Relations that depend on one another in a row. */
  chain: 400,
  /** Symbols in one fact or move. */
  termSize: 2_000,
  /** Inference steps for one question about one state. */
  work: 40_000_000,
} as const;
