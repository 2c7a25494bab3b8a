/** Prints one row of a benchmark's table. */
export const report = (what: string, figure: string) => console.log(`${what.padEnd(52)}${figure}`);

/** Runs the parts that are named, or else all. */
export async function runParts(parts: Record<string, () => Promise<void>>, names: string[]) {
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown)
    throw new Error(`There is no part "${unknown}"; they are ${Object.keys(parts).join(', ')}.`);
  for (const name of names.length > 0 ? names : Object.keys(parts)) await parts[name]();
}
