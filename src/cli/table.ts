import { oneLine } from './terminal.js';

export const signed = (value: number, digits: number): string =>
  (value < 0 ? '' : '+') + value.toFixed(digits);

export function table(rows: readonly string[][]): string[] {
  const width = (column: number) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const widths = rows[0]?.map((_, column) => width(column));
  return rows.map((row) =>
    row
      .map((cell, column) => oneLine(cell).padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

export function showProgress(done: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < 1 ? `\r${Math.floor(done * 100)}%` : '\r    \r');
}
