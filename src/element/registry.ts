import type { Player } from '../players/player.js';
import type { TextTable } from './text/text.js';

/** Makes a player for one seat. `argument` is what follows the colon in `name:argument`. */
export type PlayerFactory = (seat: { role: string; argument?: string }) => Player | Promise<Player>;

interface Registry {
  players: Map<string, PlayerFactory>;
  texts: Map<string, TextTable>;
  listeners: Set<() => void>;
}

// A page may load the script twice, and either copy must reach the elements of the first.
const KEY = Symbol.for('board-game-element.registry');

export const registry: Registry = ((globalThis as { [KEY]?: Registry })[KEY] ??= {
  players: new Map(),
  texts: new Map(),
  listeners: new Set(),
});

const RESERVED = ['human', 'computer', 'legal', 'random', 'remote', 'http', 'https'];

/** Makes `name` a word that the `players` attribute takes. */
export function registerPlayer(name: string, factory: PlayerFactory): void {
  if (!/^[^\s:,]+$/.test(name) || RESERVED.includes(name.toLowerCase())) {
    throw new Error(`"${name}" cannot name a player: it must be one word, and not a built-in one.`);
  }
  if (typeof factory !== 'function') {
    throw new Error(`The player "${name}" needs a function that makes it.`);
  }
  registry.players.set(name.toLowerCase(), factory);
  for (const listener of registry.listeners) listener();
}

/** Adds a language, or replaces words of one. Words that a table lacks stay English. */
export function registerText(language: string, table: TextTable): void {
  const tag = language.toLowerCase();
  registry.texts.set(tag, { ...registry.texts.get(tag), ...table });
  for (const listener of registry.listeners) listener();
}
