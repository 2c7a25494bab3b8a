// The Generic Game Format of the GGS server and of NBoard. It has SGF's brackets, but one node
// holds a whole game, so the order of its properties is the order of the moves.
import { quote } from '../../../match/errors.js';
import { FileError, inSlices, lineCounter, titleOf, type Format } from '../../../records/format.js';
import { playSheet, type Scoresheet, type StatedResult } from '../../../records/scoresheet.js';
import { sgfGameOf } from '../../../records/syntax/sgf.js';
import { resultOf } from './result.js';

const REASONS: Record<string, string> = { r: 'resign', t: 'timeout', s: 'agreement' };
const TOKEN =
  /(?<open>\(\s{0,9};)|(?<close>;\s{0,9}\))|\b(?<name>[a-z]{1,20})\s{0,9}\[(?<value>[^\]]*)\]?/gi;

interface Property {
  name: string;
  value: string;
  line: number;
}

interface GgfGame {
  line: number;
  properties: Property[];
  closed: boolean;
}

function* parseGgf(text: string): Generator<GgfGame> {
  const lineAt = lineCounter(text);
  let game: GgfGame | undefined;
  for (const { groups, index } of text.matchAll(TOKEN)) {
    const { open, close, name, value } = groups!;
    const line = lineAt(index);
    if (name) {
      game?.properties.push({ name: name.toUpperCase(), value: value.trim(), line });
    } else {
      if (game) yield { ...game, closed: Boolean(close) };
      game = open ? { line, properties: [], closed: false } : undefined;
    }
  }
  if (game) yield game;
}

const find = ({ properties }: GgfGame, name: string) => properties.find((it) => it.name === name);

/** Black's lead in discs, then perhaps a letter for why the game stopped. */
function readResult(text = ''): StatedResult | undefined {
  const [, number, how] = /^([-+]?\d+(?:\.\d*)?)(?::([rts]))?$/.exec(text.toLowerCase()) ?? [];
  const lead = Number(number);
  if (!(Math.abs(lead) <= 64)) return undefined;
  return { ...resultOf(32 + lead / 2, 32 - lead / 2), text, reason: REASONS[how] };
}

function sheetOfGgf(game: GgfGame): Scoresheet {
  const { properties, line } = game;
  if (!game.closed)
    throw new FileError(properties.at(-1)?.line ?? line, 'the game does not end with ";)".');
  const type = find(game, 'TY');
  // `s` pairs two games and `r` starts from a random position; `a` plays to lose.
  if (type && !/^s?8[bwk]?(r\d+)?k?$/i.test(type.value))
    throw new FileError(type.line, `the type ${quote(type.value)} is not plain Othello on 8 by 8.`);
  const board = find(game, 'BO');
  const hasKomi = Boolean(Number(find(game, 'KM')?.value));
  return {
    names: { black: find(game, 'PB')?.value, white: find(game, 'PW')?.value },
    setup: board && { position: board.value.replace(/^8\s/, ''), line: board.line },
    moves: properties
      .filter(({ name }) => name === 'B' || name === 'W')
      // The mover's estimate and time follow its move.
      .map(({ name, value, line }) => ({
        text: value.split('/')[0],
        role: name === 'B' ? 'black' : 'white',
        line,
      })),
    result: hasKomi ? undefined : readResult(find(game, 'RE')?.value),
    notices: hasKomi ? ['The game had komi, which is left out, and so is its result.'] : [],
  };
}

export const GGF: Format = {
  name: 'ggf',
  game: 'reversi',
  recognises: (text) => ['othello', 'reversi'].includes(sgfGameOf(text) ?? ''),
  read: (text, rules) =>
    inSlices(parseGgf(text), (game) => {
      const [black, white, ...more] = ['PB', 'PW', 'DT', 'RE'].map(
        (name) => find(game, name)?.value,
      );
      return {
        title: titleOf([black, white], ...more),
        read: () => playSheet(rules, sheetOfGgf(game)),
      };
    }),
};
