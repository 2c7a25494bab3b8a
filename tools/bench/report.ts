/** Prints one row of a benchmark's table. */
export const report = (what: string, figure: string) => console.log(`${what.padEnd(52)}${figure}`);

/** Prints one row of a table in Markdown. */
export const printRow = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);

export function printHeading(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}

/** Runs the parts that are named, or else all. */
export async function runParts(parts: Record<string, () => Promise<void>>, names: string[]) {
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown)
    throw new Error(`There is no part "${unknown}"; they are ${Object.keys(parts).join(', ')}.`);
  for (const name of names.length > 0 ? names : Object.keys(parts)) await parts[name]();
}
