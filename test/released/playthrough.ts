import { readFileSync } from 'node:fs';
import { loadGame, Match } from '../../src/engine.js';

const DEMO = new URL('../../demo/games/', import.meta.url);

/** A built-in game by its id, or one of the demo's by its file. */
export async function gameNamed(name) {
  if (name.endsWith('.js')) return (await import(new URL(name, DEMO).href)).default;
  return loadGame(name.includes('.') ? { gdl: readFileSync(new URL(name, DEMO), 'utf8') } : name);
}

/** Plays `[role, action]` pairs, and an undo for each `null`, and gives all that could be seen. */
export function playthrough(game, options, actions) {
  const match = new Match(game, options);
  for (const action of actions) {
    if (action) match.act(...action);
    else match.undo();
  }
  const positions = match.events.map(({ index }) => match.at(index).position);
  return { events: match.events, positions, record: match.save() };
}
