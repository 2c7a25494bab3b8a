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
