import type { Text } from '../text/text.js';

/** The words that go with one match. */
export interface Vocabulary {
  text: Text;
  /** The game's own word for a key such as `action.roll`, if it has one. */
  word(key: string, values?: Record<string, unknown>): string | undefined;
  roleName(role: string): string;
  /** The name of the role's player, or else of the role. */
  nameOf(role: string): string;
  actionName(action: string): string;
}
