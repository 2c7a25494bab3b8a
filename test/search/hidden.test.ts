import { describe, expect, it } from 'vitest';
import battleship from '../../demo/games/battleship.js';
import ohHell from '../../demo/games/oh-hell.js';
import { analyse, computerPlayer, loadGame, Match, playMatch } from '../../src/engine.js';
import { seededRandom } from '../../src/match/random.js';
import { Slices } from '../../src/match/slices.js';
import { Belief } from '../../src/search/hidden/belief.js';
import { Effort } from '../../src/search/hidden/effort.js';
import { Evidence } from '../../src/search/hidden/worlds.js';
import { exploitability, policyOf } from '../../tools/bench/hidden/kuhn.js';
import { THREE_DOORS } from '../secret-games.js';

/** Long enough that a search ends by its count of steps. */
const PATIENT = { timeMs: 60_000, level: 'advanced' };

function believed(match, role, steps = 200_000) {
  const effort = new Effort(new Slices(Infinity), steps);
  const evidence = new Evidence(match.game, match.now.knownTo(role), effort);
  return new Belief().states(evidence, seededRandom(1));
}

function dealt(cards, ...actions) {
  const match = new Match(ohHell, { dice: 'manual' });
  for (const card of cards) match.roll(card);
  for (const action of actions) match.act(match.toAct[0], action);
  return match;
}

describe('the states that fit what a role has seen', () => {
  it('are weighted by chance', async () => {
    const match = new Match(await loadGame({ gdl: THREE_DOORS }), { dice: 'manual' });
    match.act('guest', '(pick a)');
    match.roll('(hide a)');
    match.act('guest', 'noop');
    match.roll('(show b)');
    const states = await believed(match, 'guest');
    const weightOf = (door) => states.find(({ it }) => it.facts.includes(`(prize ${door})`)).weight;
    expect(states).toHaveLength(2);
    expect(weightOf('c') / weightOf('a')).toBeCloseTo(2);
  });

  it('outlast a resignation, which changes no state', async () => {
    const match = new Match(await loadGame({ gdl: THREE_DOORS }), { seed: 1 });
    match.act('guest', '(pick a)');
    match.act('guest', 'resign');
    const effort = new Effort(new Slices(Infinity), 200_000);
    const resigned = match.at(match.events.findIndex(({ type }) => type === 'resign'));
    const evidence = new Evidence(match.game, resigned.knownTo('guest'), effort);
    expect(await new Belief().states(evidence, seededRandom(1))).toHaveLength(3);
  });

  it.each([1, 2])(
    'hold no suit that a player has failed to follow, late in deal %i',
    async (seed) => {
      const match = new Match(ohHell, { seed });
      const voids = [];
      while (match.state.held.flat().length > 7) {
        const { turn, trick } = match.state;
        const [action] = match.legal(match.toAct[0]);
        const led = trick.length % 3 > 0 && trick[0].face[1];
        if (led && action[1] !== led) voids.push([turn, led]);
        match.act(match.toAct[0], action);
      }
      const [role] = match.toAct;
      const states = (await believed(match, role)).map(({ it }) => it);
      expect(voids).not.toEqual([]);
      expect(new Set(states.map(({ held }) => held.join())).size).toBeGreaterThan(20);
      for (const state of states) {
        expect(ohHell.observe(state, role)).toEqual(match.viewFor(role).state);
        for (const [seat, suit] of voids) expect(state.held[seat].join()).not.toMatch(suit);
      }
    },
  );
});

describe('the computer, in a game with secrets,', () => {
  it('judges alike in two matches that it cannot tell apart', async () => {
    const cards = 'AS 2C 3C KS 4C 5C QS 6C 7C 2H 8C 9C 3H TC JC 2D QC KC 3D AH KH 9S'.split(' ');
    const swapped = cards.with(19, '4S').with(20, '5S');
    const [one, other] = await Promise.all(
      [cards, swapped].map((deal) => analyse(dealt(deal), { ...PATIENT, seed: 5 })),
    );
    expect(one).toEqual(other);
    expect(one[0].action).toMatch(/^bid [34]$/);
  });

  it('changes its door', async () => {
    const game = await loadGame({ gdl: THREE_DOORS });
    for (let seed = 0; seed < 8; seed++) {
      const match = new Match(game, { seed });
      await playMatch(match, { guest: computerPlayer({ seed }) });
      const [picked, , taken] = match.events.flatMap((it) => (it.type === 'move' ? it.action : []));
      expect(taken).toMatch(/^\(take /);
      expect(taken.at(-2)).not.toBe(picked.at(-2));
    }
  });

  it('bluffs in Kuhn poker, so that the best reply gains little', async () => {
    const policy = await policyOf((seed) => computerPlayer({ seed }), 200);
    expect(exploitability(policy)).toBeLessThan(0.05);
    expect(policy.get('Jp')).toBeCloseTo(1 / 3, 0.7);
    const honest = new Map([...policy.keys()].map((key) => [key, Number(key[0] === 'K')]));
    expect(exploitability(honest)).toBeCloseTo(0.25);
  });

  it('fires next to a hit, with the help of the game’s sampler', async () => {
    const match = new Match(battleship);
    for (const role of match.roles)
      for (const row of [2, 4, 6, 8]) match.act(role, `c${row} across`);
    match.act('blue', 'd4');
    match.act('red', 'h1');
    const [best] = await analyse(match, { ...PATIENT, seed: 1 });
    expect(['c4', 'e4', 'd3', 'd5']).toContain(best.action);
  });

  it('answers though no state that fits can be found', async () => {
    const needle = {
      id: 'needle',
      roles: ['seeker'],
      initial: () => ({ bits: '', digest: null, said: null }),
      chance: ({ bits }) => (bits.length < 40 ? { 0: 1, 1: 1 } : undefined),
      legal: () => ['odd', 'even'],
      next(state, action) {
        if (state.bits.length === 40) return { ...state, said: action };
        const bits = state.bits + action;
        return { ...state, bits, digest: bits.length === 40 ? seededRandom(bits)() : null };
      },
      scores: ({ said }) => (said ? { seeker: 0 } : undefined),
      observe: (state) => ({ ...state, bits: '?'.repeat(state.bits.length) }),
    };
    const judgements = await analyse(new Match(needle, { seed: 1 }), { timeMs: 100 });
    expect(judgements.map(({ action }) => action).sort()).toEqual(['even', 'odd']);
  });
});
