import type { ADDON_WORDS } from './addon-words.js';
import type { ENGLISH } from './english.js';
import type { GRID_WORDS } from './grid-words.js';
import type { LAYOUT_WORDS } from './layout-words.js';
import type { LIST_WORDS } from './list-words.js';
import type { RESULT_WORDS } from './result-words.js';
import type { SECRET_WORDS } from './secret-words.js';

/** A game's view adds its own keys by adding a member to this. */
export interface TextKeys {
  board: keyof typeof ENGLISH;
  grids: keyof typeof GRID_WORDS;
  layouts: keyof typeof LAYOUT_WORDS;
  lists: keyof typeof LIST_WORDS;
  results: keyof typeof RESULT_WORDS;
  secrets: keyof typeof SECRET_WORDS;
  addons: keyof typeof ADDON_WORDS;
}

export type TextKey = TextKeys[keyof TextKeys];

/** `{name}` stands for a value, and `one|other` is chosen by the value `count`. */
export type TextTable = Partial<Record<TextKey, string>>;
