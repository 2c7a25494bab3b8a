import { FAULT_KINDS } from '../manager.js';
import type { FaultCounts, Result, Standing } from './standings.js';

type Cell = string | number;

const percent = (share: number) => Number((100 * share).toFixed(1));

/** The heading, and a row for each player. */
export function standingsTable(standings: readonly Standing[]): string[][] {
  const heading = 'Player,Played,Won,Drawn,Lost,Points,95% interval,Mean goal,Illegal,Late,Missing';
  const rows = standings.map((row) => [
    row.player,
    ...[row.played, row.won, row.drawn, row.lost].map(String),
    `${percent(row.share)}%`,
    `${Math.round(100 * row.low)}-${Math.round(100 * row.high)}%`,
    row.meanGoal.toFixed(1),
    ...FAULT_KINDS.map((kind) => String(row[kind])),
  ]);
  return [heading.split(','), ...rows];
}

export function standingsText(standings: readonly Standing[]): string {
  const table = standingsTable(standings);
  const widths = table[0].map((_, at) => Math.max(...table.map((row) => row[at].length)));
  const align = (cell: string, at: number) => cell[at ? 'padStart' : 'padEnd'](widths[at]);
  return table.map((row) => row.map(align).join('  ')).join('\n');
}

/** A spreadsheet would run text that starts like a formula. */
export function csvCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const csv = (heading: string, rows: Cell[][]) =>
  [heading, ...rows.map((row) => row.map(csvCell).join(',')), ''].join('\r\n');

export const standingsCsv = (standings: readonly Standing[]) =>
  csv(
    `player,played,won,drawn,lost,points_percent,interval_low,interval_high,mean_goal,${FAULT_KINDS}`,
    standings.map((row) => [
      ...[row.player, row.played, row.won, row.drawn, row.lost],
      ...[row.share, row.low, row.high].map(percent),
      Number(row.meanGoal.toFixed(1)),
      ...FAULT_KINDS.map((kind) => row[kind]),
    ]),
  );

export const matchesCsv = (results: readonly Result[]) =>
  csv(
    `match,game,role,player,goal,points,${FAULT_KINDS},record`,
    results.flatMap(({ number, game, record, seats }) =>
      seats.map(({ role, player, goal, points, faults }) => [
        ...[number, game, role, player, goal, Number(points.toFixed(3))],
        ...FAULT_KINDS.map((kind) => faults[kind]),
        record,
      ]),
    ),
  );

/** Such as `2 late, 1 missing`; empty for a seat without faults. */
export const faultsText = (faults: FaultCounts): string =>
  FAULT_KINDS.flatMap((kind) => (faults[kind] > 0 ? `${faults[kind]} ${kind}` : [])).join(', ');
