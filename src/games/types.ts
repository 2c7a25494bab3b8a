// What the built-in games add to the types that every game shares.
export type * from './backgammon/types.js';
