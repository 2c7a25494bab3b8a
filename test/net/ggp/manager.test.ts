import { describe, expect, it, vi } from 'vitest';
import { legalPlayer, loadGame, loadMatch, Match, playMatch } from '../../../src/engine.js';
import { parseKif, printInfix } from '../../../src/games/gdl/terms.js';
import { ggpPlayer, manageMatch } from '../../../src/node.js';
import { demoSheet } from '../../games/gdl/sheets.js';
import { scripted, serve } from './servers.js';

const TIC_TAC_TOE = demoSheet('tic-tac-toe');
const CLOCKS = { startClock: 60, playClock: 60, seed: 3 };

const PICK_A_SIDE = `(role a) (role b) (legal a left) (legal a right) (legal b left) (legal b right)
  (next over) (<= terminal (true over)) (goal a 50) (goal b 50)`;

const SHEETS = {
  KIF: TIC_TAC_TOE,
  infix: parseKif(TIC_TAC_TOE)
    .map(({ term }) => printInfix(term))
    .join('\n'),
  'chance at every step': demoSheet('dice-race'),
  'chance that comes first and mostly waits': `(role random) (role a) (role b) (init (step 0))
    (after 0 1) (after 1 2) (after 2 3) (legal a go) (legal b go) (legal b stay)
    (<= (legal random wait) (not (true (step 1))))
    (<= (legal random (toss ?n)) (true (step 1)) (after ?n ?m))
    (<= (next (step ?m)) (true (step ?n)) (after ?n ?m)) (<= (next ?move) (does random ?move))
    (<= terminal (true (step 3))) (goal a 0) (goal b 0)`,
  operations: `role(a) role(b) init(control(a)) init(left(3)) other(a,b) other(b,a) legal(take(one))
    legal(take(two)) take(X) :: left(N) & minus(N,1,M) ==> ~left(N) & left(M)
    take(X) :: control(R) & other(R,S) ==> ~control(R) & control(S)
    terminal :- left(0) goal(a,100) goal(b,0)`,
};

describe('the manager', () => {
  it.each(Object.keys(SHEETS))('keeps served players in step: %s', async (name) => {
    const game = await loadGame({ gdl: SHEETS[name] });
    const endings = [];
    const server = await serve(() => ({
      ...legalPlayer(),
      stop: ({ position }) => endings.push(position),
    }));
    const { match, faults } = await manageMatch(game, [server.url, server.url], CLOCKS);
    const local = await manageMatch(game, ['legal', 'legal'], CLOCKS);
    expect([faults, server.complaints]).toEqual([[], []]);
    expect(match.log).toEqual(local.match.log);
    expect(endings).toHaveLength(2);
    if (name !== 'infix') expect(endings).toEqual([match.position, match.position]);
  });

  it('asks a player about a draw when the clocks have a grace', async () => {
    const offering = { think: () => true, getTurn: () => 'offer draw' };
    const willing = { ...legalPlayer(), acceptsDraw: () => true };
    const options = { ...CLOCKS, grace: 1, signal: AbortSignal.timeout(10_000) };
    const game = await loadGame('tic-tac-toe');
    const { outcome } = await manageMatch(game, [offering, willing], options);
    expect(outcome.reason).toBe('agreement');
  });

  it('sends every step in the order of the roles, and passes over a taunt', async () => {
    const other = await scripted((text) => (/^\(play/.test(text) ? 'RIGHT (taunt ha)' : 'ready'));
    const { faults } = await manageMatch(await loadGame({ gdl: PICK_A_SIDE }), [
      'legal',
      other.url,
    ]);
    expect(faults).toEqual([]);
    expect(other.heard.map((text) => text.replace(/ m\w+/, ' ID'))).toEqual([
      expect.stringMatching(/^\(start ID b \(\(role a\) \(role b\) .*\) 10 5\)$/),
      '(play ID nil)',
      '(stop ID (left right))',
    ]);
  });

  it.each([
    ['illegal', 'up', 60],
    ['illegal', '(((', 60],
    ['illegal', '', 60],
    ['illegal', 'resign', 60],
    ['missing', 'x'.repeat(100_000), 60],
    ['late', undefined, 0.2],
  ])('replaces and records a move that is %s (%#)', async (kind, reply, playClock) => {
    const other = await scripted((text) => (/^\(play/.test(text) ? reply : 'ready'));
    const game = await loadGame({ gdl: PICK_A_SIDE });
    const second = { ...legalPlayer(), person: true };
    const { match, faults } = await manageMatch(game, [other.url, second], { playClock });
    const [{ replacement }] = faults;
    expect(faults).toMatchObject([{ role: 'a', step: 1, kind }]);
    expect(other.heard.at(-1)).toContain(`(${replacement} left)`);
    const { events } = await loadMatch(match.save());
    expect(events.find(({ comment }) => comment).comment).toContain(`${replacement} was played`);
  });

  it('starts when the start clock runs out, and plays for one who is not there', async () => {
    const [silent, gone] = [
      await scripted((text) => (/^\(start/.test(text) ? undefined : 'left')),
      await scripted(() => ''),
    ];
    gone.close();
    const game = await loadGame({ gdl: PICK_A_SIDE });
    const { faults } = await manageMatch(game, [silent.url, gone.url], {
      ...CLOCKS,
      startClock: 1,
    });
    const of = (role) => faults.filter((fault) => fault.role === role);
    expect(of('a')).toMatchObject([{ step: 0, kind: 'late' }]);
    expect(of('b')).toMatchObject([{ step: 0 }, { step: 1, kind: 'missing' }]);
  });

  it('takes an answer within the grace, which no player is told of', async () => {
    const left = [];
    const slow = {
      ...legalPlayer(),
      async think(view) {
        left.push(view.timeLeftMs);
        return new Promise((resolve) => setTimeout(resolve, 50, true));
      },
    };
    const game = await loadGame({ gdl: PICK_A_SIDE });
    const { faults } = await manageMatch(game, [slow, slow], { playClock: 0.01, grace: 60 });
    expect(faults).toEqual([]);
    expect(left.map((ms) => ms <= 10)).toEqual([true, true]);
  });

  it('tells the players when the match is abandoned', async () => {
    const controller = new AbortController();
    const other = await scripted((text) => (/^\(play/.test(text) ? controller.abort() : 'ready'));
    const game = await loadGame({ gdl: TIC_TAC_TOE });
    const playing = manageMatch(game, [other.url, 'legal'], { signal: controller.signal });
    await expect(playing).rejects.toThrow(/aborted/);
    await vi.waitFor(() => expect(other.heard.at(-1)).toMatch(/^\(abort m\w+\)$/), 30_000);
  });
});

describe('a player at a URL', () => {
  it('joins a match under way, and follows an undo', async () => {
    const server = await serve(legalPlayer);
    const match = new Match(await loadGame({ gdl: TIC_TAC_TOE }));
    match.act('x', '(mark 1 1)');
    match.act('o', 'noop');
    let undone = false;
    const person = {
      person: true,
      async think(view) {
        if (undone || !view.position.includes('(cell 1 2 o)')) return true;
        undone = true;
        match.rewind(1);
        return false;
      },
      getTurn: (view) => view.legal().at(-1),
    };
    const onFault = vi.fn();
    await playMatch(match, { x: person, o: ggpPlayer(server.url) }, { onFault });
    expect(match.now.facts).toEqual([
      ...['(cell 1 1 o)', '(cell 1 2 o)', '(cell 3 1 x)', '(cell 3 2 x)', '(cell 3 3 x)'],
      '(turn o)',
    ]);
    expect([undone, onFault.mock.calls, server.complaints]).toEqual([true, [], []]);
    expect(await server.matches()).toBe(0);
  });
});
