import type { Game } from './game.js';

/** A game without `position` gets its state as JSON, which `parse-position.ts` reads back. */
export function positionOf<State>(game: Game<State>, state: State): string {
  return game.position ? game.position(state) : JSON.stringify(state);
}
