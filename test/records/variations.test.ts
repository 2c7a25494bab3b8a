import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportMatch, loadGame, loadMatch, Match } from '../../src/engine.js';
import { pick, seededRandom } from '../../src/match/random.js';

/** Every way into a tree of moves, with what is said there. Formats differ in how they bracket it. */
function waysOf(log, before = '') {
  return log.flatMap(({ role, action, chance, comment, variations = [] }) => {
    const others = variations.flatMap((one) => [
      ...(one.comment ? [one.comment] : []),
      ...waysOf(one.log, before),
    ]);
    before += chance ? ` ${[...chance].sort().join('')}` : ` ${role} ${action}`;
    return [`${before} ${comment}`, ...others];
  });
}

const treeOf = (log) => [log.length, [...new Set(waysOf(log))].sort()];

const throughAll = async (match, format) =>
  loadMatch(await exportMatch(await loadMatch(match.save(), { dice: 'manual' }), format), {
    dice: 'manual',
  });

/** Random play from a state. Each variation differs in its first action, and ends on a move. */
function randomLog(game, options, startState, random, length, depth, avoided) {
  const match = new Match(game, { ...options, startState, dice: 'manual' });
  const words = () =>
    random() < 0.3 ? pick(['a [b] {c}', 'two\nlines', 'Zoë ) ('], random) : undefined;
  const isMidTurn = () => match.chance || (match.log.length > 0 && 'chance' in match.log.at(-1));
  while (
    !match.events.some(({ type }) => type === 'win') &&
    !match.outcome &&
    (match.log.length < length || isMidTurn())
  ) {
    if (match.chance) {
      match.roll(pick(Object.keys(match.chance), random));
      continue;
    }
    const [role] = match.toAct;
    const legal = match.legal(role).filter((it) => match.log.length > 0 || it !== avoided);
    const action = pick(legal, random);
    const branches = depth > 0 && match.log.length > 0 && legal.length > 1 && random() < 0.3;
    const variation = () => ({
      comment: words(),
      log: randomLog(game, options, match.state, random, 1 + 4 * random(), depth - 1, action),
    });
    const variations = branches
      ? [variation(), ...(random() < 0.3 ? [variation()] : [])]
      : undefined;
    match.apply({ role, action, comment: action === 'roll' ? undefined : words(), variations });
  }
  return match.log;
}

describe('comments and variations', () => {
  it.each([
    ['backgammon', 'sgf', { matchLength: 5 }],
    ['reversi', 'sgf'],
    ['gomoku', 'sgf'],
    ['reversi', 'pgn'],
    ['checkers', 'pdn'],
    ['chess', 'pgn'],
  ])('of %s survive the record and %s', async (id, format, options = {}) => {
    const game = await loadGame(id);
    let count = 0;
    const survives = fc.asyncProperty(fc.integer(), async (seed) => {
      const log = randomLog(game, options, undefined, seededRandom(seed), 14, 3);
      const again = await throughAll(new Match(game, { ...options, dice: 'manual' }, log), format);
      count += log.filter(({ variations }) => variations).length;
      expect([treeOf(again.log), again.now.warnings]).toEqual([treeOf(log), []]);
    });
    await fc.assert(survives, { seed: 1, numRuns: 10, endOnFailure: true });
    expect(count).toBeGreaterThan(10);
  });

  it('are put on the play, the roll or the choice to roll, whichever a backgammon SGF changes', async () => {
    const sgf = `(;GM[6]MI[length:5][game:0][ws:0][bs:0];W[31hefe]
      (;B[65aggl])(;B[65lrlq]C[Slower.])(;B[21abac])(;B[double];W[take]))`;
    const match = await loadMatch(sgf, { dice: 'manual' });
    const firstOf = ({ log: [first] }) => first.action ?? first.chance;
    expect(match.log.slice(2).map(({ variations }) => variations.map(firstOf))).toEqual([
      ['double'],
      ['21'],
      ['13/8 13/7'],
    ]);
    expect(treeOf((await throughAll(match, 'sgf')).log)).toEqual(treeOf(match.log));
  });

  it('keep "no double" in place of a double, which SGF has no move for', async () => {
    const match = await loadMatch('(;GM[6];W[31hefe];B[double])', { dice: 'manual' });
    const variation = { comment: 'Far too early.', log: [{ role: 'black', action: 'roll' }] };
    match.annotate({ variations: [variation] }, 2);
    expect((await throughAll(match, 'sgf')).log[2].variations).toEqual([variation]);
  });

  it('keep a null move as it was written, and say that it cannot be played', async () => {
    const match = await loadMatch('1. e4 (1. d4 -- 2. c4 {The threat.} (2. Nf3)) e5 *');
    expect(match.now.warnings).toEqual([
      'A variation stops at line 1, where "--" cannot be played.',
    ]);
    expect(await exportMatch(match, 'pgn')).toMatch(
      '1. e4 (1. d4 -- 2. c4 {The threat.} (2. Nf3)) 1... e5',
    );
  });

  it('cost no more than their length, however many there are', async () => {
    const many = '(;W[ii]C[x];B[jj])'.repeat(5000);
    const { log } = await loadMatch(`(;GM[4];B[hh](;W[hi])${many})`);
    expect(log[1].variations).toHaveLength(5000);
  });

  it.each([[[{}]], [[{ log: [{ role: 1 }] }]], [[{ comment: 1, log: [] }]], ['none']])(
    'are refused in a record where they are %j',
    async (variations) => {
      const record = JSON.parse((await loadMatch('1. e4 e5 *')).save());
      record.log[1].variations = variations;
      await expect(loadMatch(JSON.stringify(record))).rejects.toThrow('Entry 2 of the record');
    },
  );
});
