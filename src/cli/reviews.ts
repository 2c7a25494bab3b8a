// Reviews as text: one match's errors, and the totals of many by player.
import type { Match } from '../match/match.js';
import { csvCell } from '../net/ggp/tournament/tables.js';
import type { Rating } from '../search/rating.js';
import {
  performanceOf,
  type Decision,
  type Performance,
  type Review,
} from '../search/review/review.js';
import { signed, table } from './table.js';

export interface PlayerTotals extends Performance {
  name: string;
  /** The id of the game. A player has a row for each. */
  game: string;
  matches: number;
  wins: number;
}

const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

/** The headings, and a row for each performance. */
function performanceRows(all: readonly Performance[]): string[][] {
  const rated = all.some(({ pr }) => pr !== undefined);
  const kinds = [...new Set(all.flatMap(({ kinds = {} }) => Object.keys(kinds)))];
  const ratings = ({ pr, luck, kinds: parts }: Performance) => [
    pr?.toFixed(1) ?? '',
    luck === undefined ? '' : signed(luck, 2),
    ...kinds.map((kind) => parts?.[kind]?.pr?.toFixed(1) ?? ''),
  ];
  return [
    [
      'Decisions',
      'Errors',
      'Blunders',
      ...(rated ? ['PR', 'Luck', ...kinds.map((kind) => `${capitalised(kind)} PR`)] : []),
    ],
    ...all.map((one) => [
      ...[one.decisions, one.errors, one.blunders].map(String),
      ...(rated ? ratings(one) : []),
    ]),
  ];
}

export function matchReport(match: Match, { decisions, roles }: Review): string {
  const nameOf = (role: string) => match.names[role] ?? role;
  const mistake = ({ game, role, action, best, loss, mark, position }: Decision) => {
    const shown = position.length > 80 ? '' : position;
    return [String(game), nameOf(role), action, best, loss.toFixed(3), mark!, shown];
  };
  const mistakes = decisions.filter(({ mark }) => mark).map(mistake);
  const names = ['Player', ...Object.keys(roles).map(nameOf)];
  return [
    ...(mistakes.length > 0
      ? table([['Game', 'Player', 'Played', 'Best', 'Loss', '', 'Position'], ...mistakes])
      : ['No errors found.']),
    '',
    ...table(performanceRows(Object.values(roles)).map((row, at) => [names[at], ...row])),
  ].join('\n');
}

interface Sums {
  name: string;
  game: string;
  rating?: Rating;
  matches: number;
  wins: number;
  luck: number;
  decisions: Decision[][];
}

/** Adds up reviews. Names that differ only in letter case or spacing are one player. */
export class TotalsByPlayer {
  readonly #byPlayer = new Map<string, Sums>();

  async add({ game, names, outcome }: Match, { decisions, roles }: Review): Promise<void> {
    const rating = await game.rating?.();
    for (const [role, { luck = 0 }] of Object.entries(roles)) {
      const name = (names[role] ?? role).normalize().replace(/\s+/g, ' ').trim();
      const key = `${game.id}:${name.toLowerCase()}`;
      const sums = this.#byPlayer.get(key) ?? {
        name,
        game: game.id,
        rating,
        matches: 0,
        wins: 0,
        luck: 0,
        decisions: [],
      };
      this.#byPlayer.set(key, sums);
      sums.matches++;
      sums.wins += Number(outcome?.winners.includes(role) ?? false);
      sums.luck += luck;
      sums.decisions.push(decisions.filter((decision) => decision.role === role));
    }
  }

  /** By game, and then from the least loss a decision. Those who had no decision come last. */
  get players(): PlayerTotals[] {
    const meanLoss = ({ loss, decisions }: Performance) =>
      decisions > 0 ? loss / decisions : Number.MAX_VALUE;
    return [...this.#byPlayer.values()]
      .map(({ rating, decisions, luck, ...player }) => ({
        ...player,
        ...performanceOf(decisions.flat(), rating, luck),
      }))
      .sort((a, b) => a.game.localeCompare(b.game) || meanLoss(a) - meanLoss(b));
  }
}

export function playerRows(players: readonly PlayerTotals[]): string[][] {
  const starts = players.map(({ name, game, matches, wins }) => [
    name,
    game,
    String(matches),
    String(wins),
  ]);
  return performanceRows(players).map((row, at) => [
    ...(starts[at - 1] ?? ['Player', 'Game', 'Matches', 'Wins']),
    ...row,
  ]);
}

/** The headings are in lower case, and the numbers are written as numbers. */
export function playerCsv(players: readonly PlayerTotals[]): string {
  const [headings, ...rows] = playerRows(players);
  const cellOf = (cell: string, column: number) =>
    csvCell(column < 2 || cell === '' ? cell : Number(cell));
  const lines = [
    headings.map((heading) => heading.toLowerCase().replace(' ', '_')),
    ...rows.map((row) => row.map(cellOf)),
  ];
  return lines.map((cells) => cells.join(',')).join('\n');
}
