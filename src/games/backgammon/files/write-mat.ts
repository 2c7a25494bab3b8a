import { CENTRED_CUBE } from '../rules.js';
import { opponent } from '../state.js';
import { makeXgidBoard } from '../xgid.js';
import { plainName } from './mat.js';
import type { Entry, Setup, Sheet, SheetGame } from './sheet.js';
import { makeSnowie } from './snowie.js';

const COLUMN = 34;
/** GNU Backgammon reads a long line as two, and the second would be no comment. */
const TAG_PIECE = /.{1,120}/gsu;

const WORDS = {
  double: 'Doubles',
  beaver: 'Beavers',
  raccoon: 'Raccoons',
  take: 'Takes',
  drop: 'Drops',
};

function tag(name: string, value: string): string {
  const quoted = JSON.stringify(value).replace(/[^\S ]| (?= )|[\x7f-\x9f]/g, (space) => {
    return `\\u${space.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
  return `; [${name} ${quoted}]`;
}

/** Comments stand in the header, by game and entry, since importers take none between rows. */
function commentTags({ games }: Sheet): string[] {
  return games.flatMap((game, index) =>
    [game, ...game.entries].flatMap(({ comment }, at) =>
      (comment?.match(TAG_PIECE) ?? []).map((piece) => tag(`Comment ${index + 1}.${at}`, piece)),
    ),
  );
}

/** A reader takes the first game in which a side needs one point for the Crawford game. */
function postCrawfordTags({ games, matchLength }: Sheet): string[] {
  const needsOne = (game?: SheetGame) => game?.score?.includes(matchLength - 1);
  const first = games.findIndex(needsOne);
  return matchLength > 1 && first >= 0 && !games[first].crawford
    ? [tag('Post-Crawford', String(first + 1))]
    : [];
}

export function makeMat(sheet: Sheet): string {
  const { names, matchLength, games, rules } = sheet;
  const header = [
    ...names.flatMap((name, side) =>
      (name.match(TAG_PIECE) ?? []).map((piece, at) =>
        tag(`Player ${side + 1}${at ? ' more' : ''}`, piece),
      ),
    ),
    matchLength > 0 ? tag('Crawford', 'On') : tag('Jacoby', sheet.jacoby ? 'On' : 'Off'),
    ...(rules.nackgammon ? [tag('Variation', 'NackGammon')] : []),
    ...(rules.beavers ? [tag('Beaver', 'On')] : []),
    ...(rules.cubeless ? [tag('CubeLimit', '1')] : []),
    ...postCrawfordTags(sheet),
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
  return `${[...header, ...bodies].join('\n')}\n`;
}

function columns(left: string, right = ''): string {
  return `${left.padEnd(COLUMN - 2)}  ${right}`.trimEnd();
}

/** GNU Backgammon takes a beaver by itself, and would count a written take as another. */
function isImplied(entry: Entry, before?: Entry, after?: Entry): boolean {
  return entry.kind === 'take' && before?.kind === 'beaver' && after !== undefined;
}

function rowsOf({ entries, setup, result }: SheetGame, matchLength: number): string[] {
  const lines: string[] = [];
  let row = 0;
  let open = false;
  for (const [at, entry] of entries.entries()) {
    if (isImplied(entry, entries[at - 1], entries[at + 1])) continue;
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
    const wins = `Wins ${result.points} point${result.points === 1 ? '' : 's'}${result.endsMatch ? ' and the match' : ''}`;
    // GNU Backgammon counts the game twice if this stands under a drop and not beside it.
    const left = open && entries.at(-1)?.kind === 'drop' ? lines.pop()! : '';
    lines.push(result.winner === 0 ? `      ${wins}` : columns(left, ` ${wins}`));
  }
  return lines;
}

function cellOf(entry: Entry, matchLength: number): string {
  if (entry.kind !== 'play')
    return ` ${WORDS[entry.kind]}${'cube' in entry ? ` => ${entry.cube}` : ''}`;
  const play = entry.result
    ? [`Illegal play (${makeSnowie(entry.result, opponent(entry.side), matchLength)})`]
    : entry.hops.map(({ from, to, hit }) => `${from}/${to}${hit ? '*' : ''}`);
  return [`${entry.dice.join('')}:`, ...play].join(' ');
}

function setupLine({ checkers, cube = CENTRED_CUBE }: Setup): string {
  const power = Math.log2(cube.value) * (cube.owner === 0 ? -1 : 1);
  return `; Set Pos=${makeXgidBoard(checkers!)}/${cube.owner === null ? 0 : power}`;
}
