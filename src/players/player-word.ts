/** A player's word is `name` or `name:argument`. The name is given in lower case. */
export function readPlayerWord(word: string): { name: string; argument?: string } {
  const [, name, argument] = /^([^:]*)(?::(.*))?$/s.exec(word)!;
  return { name: name.toLowerCase(), argument };
}

export const BUILT_IN_PLAYERS = ['computer', 'legal', 'random'];
