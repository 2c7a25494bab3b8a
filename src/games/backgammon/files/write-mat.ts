import { CENTRED_CUBE } from '../rules.js';
import { opponent } from '../state.js';
import { makeXgidBoard } from '../xgid.js';
import { plainName } from './mat.js';
import type { Entry, Setup, Sheet, SheetGame } from './sheet.js';
import { makeSnowie } from './snowie.js';

const COLUMN = 34;
/** GNU Backgammon reads a long line as two, and the second would be no comment. */
const TAG_PIECE = /.{1,120}/gsu;

function tag(name: string, value: string): string {
  const quoted = JSON.stringify(value).replace(/[^\S ]| (?= )/g, (space) => {
    return `\\u${space.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
  return `; [${name} ${quoted}]`;
}

/** Comments stand in the heading, by game and entry, since importers take none between rows. */
function commentTags({ games }: Sheet): string[] {
  return games.flatMap((game, index) =>
    [game, ...game.entries].flatMap(({ comment }, at) =>
      (comment?.match(TAG_PIECE) ?? []).map((piece) => tag(`Comment ${index + 1}.${at}`, piece)),
    ),
  );
}

export function makeMat(sheet: Sheet): string {
  const { names, matchLength, games } = sheet;
  const heading = [
    ...names.map((name, side) => tag(`Player ${side + 1}`, [...name].slice(0, 120).join(''))),
    matchLength > 0 ? tag('Crawford', 'On') : tag('Jacoby', sheet.jacoby ? 'On' : 'Off'),
    ...commentTags(sheet),
    '',
    ` ${matchLength} point match`,
  ];
  const bodies = games.flatMap((game, index) => {
    const [left, right] = names.map(
      (name, side) => `${plainName(name)} : ${game.score?.[side] ?? 0}`,
    );
    return ['', ` Game ${index + 1}`, columns(` ${left}`, right), ...rowsOf(game, matchLength)];
  });
  return `${[...heading, ...bodies].join('\n')}\n`;
}

function columns(left: string, right = ''): string {
  return `${left.padEnd(COLUMN - 2)}  ${right}`.trimEnd();
}

function rowsOf({ entries, setup, result }: SheetGame, matchLength: number): string[] {
  const lines: string[] = [];
  let row = 0;
  let open = false;
  for (const entry of entries) {
    if (entry.setup) lines.push(setupLine(entry.setup));
    const cell = cellOf(entry, matchLength);
    if (entry.side === 1 && open && !entry.setup) lines.push(columns(lines.pop()!, cell));
    else {
      const number = `${String(++row).padStart(3)}) `;
      lines.push(entry.side === 0 ? number + cell : columns(number, cell));
    }
    open = entry.side === 0;
  }
  if (setup) lines.push(setupLine(setup));
  if (result) {
    const wins = `Wins ${result.points} point${result.points === 1 ? '' : 's'}`;
    // GNU Backgammon counts the game twice if this stands under a drop and not beside it.
    const left = open && entries.at(-1)?.kind === 'drop' ? lines.pop()! : '';
    lines.push(result.winner === 0 ? `      ${wins}` : columns(left, ` ${wins}`));
  }
  return lines;
}

function cellOf(entry: Entry, matchLength: number): string {
  if (entry.kind === 'double') return ` Doubles => ${entry.cube}`;
  if (entry.kind !== 'play') return entry.kind === 'take' ? ' Takes' : ' Drops';
  const play = entry.result
    ? [`Illegal play (${makeSnowie(entry.result, opponent(entry.side), matchLength)})`]
    : entry.hops.map(({ from, to, hit }) => `${from}/${to}${hit ? '*' : ''}`);
  return [`${entry.dice.join('')}:`, ...play].join(' ');
}

function setupLine({ checkers, cube = CENTRED_CUBE }: Setup): string {
  const power = Math.log2(cube.value) * (cube.owner === 0 ? -1 : 1);
  return `; Set Pos=${makeXgidBoard(checkers!)}/${cube.owner === null ? 0 : power}`;
}
