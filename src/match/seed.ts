export const hexOf = (words: Iterable<number>) =>
  [...words].map((word) => word.toString(16).padStart(8, '0')).join('');

export function freshSeed(): string {
  return hexOf(crypto.getRandomValues(new Uint32Array(4)));
}
