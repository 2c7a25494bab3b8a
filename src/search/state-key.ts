/** Equal for equal states. Not `game.position`, which may leave out history that the rules use. */
export function stateKey(state: unknown): string {
  return JSON.stringify(state, withCollections);
}

/** Plain data includes what JSON would drop or refuse. */
function withCollections(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return `${value}n`;
  return value instanceof Map || value instanceof Set ? [...value] : value;
}
