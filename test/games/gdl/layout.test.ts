import { describe, expect, it } from 'vitest';
import { loadGame, Match } from '../../../src/engine.js';
import { parseKif, printKif } from '../../../src/games/gdl/terms.js';
import { checkBoard } from '../../../src/match/check-board.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { describeReference, readReference } from '../../reference-data.js';
import { TOWER, TRIANGLE, WALKERS } from './board-sheets.js';
import { corpusSheet, demoSheet } from './sheets.js';

const matchOf = async (text) => new Match(await loadGame({ gdl: text }), { seed: 1 });
const piecesOn = ({ now }) => now.board.fields.filter(Boolean);
const fieldCount = ({ fields, holes = [] }) => fields.length - holes.length;

/** Plays a move for each role that owes one: this one if it may, or else its first. */
function play(match, move) {
  for (const role of match.toAct)
    match.act(role, match.legal(role).includes(move) ? move : match.legal(role)[0]);
}

const KEPT = /^(\d+|<=|not|or|distinct|role|init|true|next|legal|does|goal|terminal|base|input)$/;

/** Renames every symbol and variable, as a GGP manager may, in a way that upsets their order. */
function scrambler() {
  const names = new Map();
  const rename = (term) => {
    if (typeof term !== 'string') return term.map(rename);
    if (KEPT.test(term)) return term;
    const fresh = `${term.startsWith('?') ? '?' : ''}w${(((names.size + 1) * 7919) % 10007).toString(36)}`;
    return names.get(term) ?? names.set(term, fresh).get(term);
  };
  return (text) =>
    parseKif(text)
      .map(({ term }) => printKif(rename(term)))
      .join(' ');
}

async function expectDrawnTheSameScrambled(text) {
  const scramble = scrambler();
  const [plain, scrambled] = [await matchOf(text), await matchOf(scramble(text))];
  const shapeOf = ({ now: { board }, roles }) => ({
    width: board.width,
    owners: board.fields.map((piece) => piece && roles.indexOf(piece.role)),
  });
  for (let step = 0; step < 6; step++) {
    const [role] = plain.toAct;
    const action = plain.legal(role).at(-1);
    expect(scrambled.now.clicks(scramble(role), scramble(action))).toEqual(
      plain.now.clicks(role, action),
    );
    plain.act(role, action);
    scrambled.act(scramble(role), scramble(action));
    expect(shapeOf(scrambled)).toEqual(shapeOf(plain));
  }
}

describe('finding a board', () => {
  it('reads facts as pieces, and moves as clicks from and to', async () => {
    const { now } = await matchOf(demoSheet('pawn-race'));
    expect(now.board).toMatchObject({
      width: 6,
      height: 6,
      chequered: true,
      notes: ['(turn south)'],
    });
    expect([0, 2, 5].map((y) => now.getField(0, y)?.role)).toEqual(['north', undefined, 'south']);
    expect(now.clicks('south', '(move 1 2 1 3)')).toEqual([
      { x: 0, y: 4 },
      { x: 0, y: 3 },
    ]);
    expect(now.clicks('north', 'noop')).toBeUndefined();
  });

  it('stacks discs by their size, and moves one by a click on it and on its goal', async () => {
    const { now } = await matchOf(TOWER);
    expect(now.board).toMatchObject({ look: 'stacks', columns: ['west', 'centre', 'east'] });
    const discs = [0, 1, 2].map((y) => now.board.fields[3 * y]);
    expect(discs.map(({ value }) => value)).toEqual(['small', 'middle', 'large']);
    expect(discs[0].size).toBeLessThan(discs[1].size);
    expect(now.clicks('monk', '(put small east)')).toEqual([
      { x: 0, y: 0 },
      { x: 2, y: 2 },
    ]);
  });

  it('lays named fields out as the hexagons that their neighbours make', async () => {
    const { board } = (await matchOf(TRIANGLE)).now;
    const rows = [0, 1, 2, 3].map((y) => board.names.slice(4 * y, 4 * y + 4).join(''));
    expect([board.shape, ...rows]).toEqual(['hex', 'a', 'bc', 'def', 'ghij']);
  });

  it('draws chessmen, and no piece for a fact that only remembers one', async () => {
    const match = await matchOf(WALKERS);
    play(match, '(go wk 1 1 2 2)');
    expect(piecesOn(match).map(({ role, figure }) => `${role} ${figure}`)).toEqual([
      'black king',
      'black queen',
      'white king',
      'white queen',
    ]);
    expect(match.now.board.notes).toContain('(has_left wk 1 1)');
  });

  it('finds none in a table of counters', async () => {
    expect((await matchOf(demoSheet('dice-race'))).now.board).toBeUndefined();
  });

  it.each([
    ['squares', demoSheet('pawn-race')],
    ['stacks', TOWER],
    ['hexagons', TRIANGLE],
  ])('draws %s the same when every symbol is renamed', (_, text) =>
    expectDrawnTheSameScrambled(text),
  );
});

describeReference('boards of published sheets', () => {
  it.each([
    ['connectFour', 8, 6],
    ['checkers', 8, 8],
    ['chinook', 8, 8],
    ['merrills', 24, 1],
    ['hanoi', 3, 5],
    ['chineseCheckers6', 9, 9],
    ['hex', 9, 9],
    ['nineBoardTicTacToe', 9, 9],
    ['pentago', 6, 6],
    ['peg', 7, 7],
    ['dotsAndBoxes', 6, 6],
  ])('%s is %i by %i, scrambled or not', async (name, width, height) => {
    expect((await matchOf(corpusSheet(name))).now.board).toMatchObject({ width, height });
    await expectDrawnTheSameScrambled(corpusSheet(name));
  });

  it('chess has its 32 men and no more, after kings and rooks have moved', async () => {
    const match = await matchOf(corpusSheet('chess'));
    for (const move of ['wp e 2 e 4', 'bp a 7 a 5', 'wk e 1 e 2', 'br a 8 a 6'])
      play(match, `(move ${move})`);
    expect(match.now.facts.join()).toContain('piece_has_moved');
    expect(piecesOn(match)).toHaveLength(32);
    expect(piecesOn(match).every(({ role, figure }) => role && figure)).toBe(true);
  });

  it('Chinese checkers is a star', async () => {
    const { board } = (await matchOf(corpusSheet('chineseCheckers6'))).now;
    const rows = Array.from({ length: 9 }, (_, y) => board.names.slice(9 * y, 9 * y + 9));
    expect(board.shape).toBe('hex');
    expect(rows.map((row) => row.filter(Boolean).length)).toEqual([1, 2, 7, 6, 5, 6, 7, 2, 1]);
  });

  it('Merrills is three squares, joined at the middles of their sides', async () => {
    const { places, lines } = (await matchOf(corpusSheet('merrills'))).now.board;
    const isStraight = ([a, b]) =>
      ['x', 'y'].some((axis) => places[a.x][axis] === places[b.x][axis]);
    expect(lines.filter(isStraight)).toHaveLength(32);
  });

  it('Kalaha is two rows of pits between two stores, each with its owner', async () => {
    const { board } = (await matchOf(corpusSheet('kalaha_2009'))).now;
    const row = (side) =>
      board.fields
        .filter((_, at) => Math.sign(board.places[at].y) === side)
        .map(({ role, value }) => `${role} ${value}`);
    expect(board.look).toBe('pits');
    expect(row(0).sort()).toEqual(['north 0', 'south 0']);
    expect(row(-1)).toEqual(Array(5).fill(`${board.top} 3`));
    expect(row(1)).toHaveLength(5);
  });

  it('Hex has its edges, which change hands with the stones at a swap', async () => {
    const match = await matchOf(corpusSheet('hexPie'));
    play(match, '(place e 5)');
    const { shape, edges } = match.now.board;
    expect([shape, fieldCount(match.now.board), piecesOn(match)]).toEqual([
      'hex',
      81,
      [{ role: 'player1' }],
    ]);
    play(
      match,
      match.legal('player2').find((move) => !move.includes('place')),
    );
    expect(piecesOn(match)).toEqual([{ role: 'player2' }]);
    expect(match.now.board.edges.top).toBe(edges.left);
  });

  it("a Rubik's cube, dice and a secret code are no boards", async () => {
    const hidden = ['meier', 'mastermind448'].map((name) =>
      readReference(`gdl/hidden/${name}.gdl`),
    );
    for (const text of [corpusSheet('rubiksCube'), ...hidden])
      expect((await matchOf(text)).now.board).toBeUndefined();
  });

  it.each(['kriegtictactoe', 'transit'])(
    'every view of %s is a whole board, with its clicks',
    async (name) => {
      const match = await matchOf(readReference(`gdl/hidden/${name}.gdl`));
      const { width, height } = match.now.board;
      const random = seededRandom(1);
      for (let step = 0; step < 12 && !match.outcome; step++) {
        const [role] = match.toAct;
        const legal = match.legal(role);
        for (const viewer of [undefined, ...match.roles]) {
          const { board } = match.viewFor(viewer);
          expect(board).toMatchObject({ width, height });
          checkBoard(board, match.roles);
        }
        const clickable = legal.filter((move) => match.viewFor(role).clicks(role, move));
        expect(clickable.length).toBeGreaterThanOrEqual(legal.length - 1);
        match.act(role, pick(legal, random));
      }
    },
  );
});
