import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadGame, loadMatch, Match } from '../../src/engine.js';
import { seededDice } from '../../src/match/dice.js';
import { standingEvents } from '../../src/match/events.js';
import { Mirror } from '../../src/match/mirror.js';
import { headerOf, updateOf } from '../../src/match/update.js';
import { pennies, race } from '../toy-games.js';

const backgammon = await loadGame('backgammon');
const types = (match) => match.events.map((event) => event.type);
const rolls = (match) => standingEvents(match.events).filter((event) => event.type === 'roll');

function playFirst(match, steps = Infinity) {
  for (; steps > 0 && !match.outcome; steps--) {
    match.act(match.toAct[0], match.legal(match.toAct[0])[0]);
  }
  return match;
}

describe('a match', () => {
  it('hands out each event once, in order', () => {
    const match = playFirst(new Match(race, { seed: 1 }));
    const taken = [];
    for (let event; (event = match.nextEvent());) taken.push(event);
    expect(taken).toEqual(match.events);
    expect(taken.map((event) => event.index)).toEqual([...taken.keys()]);
    expect(types(match).slice(0, 4)).toEqual(['start', 'roll', 'turn', 'move']);
    expect(types(match).slice(-2)).toEqual(['win', 'end']);
    expect(match.toAct).toEqual([]);
  });

  it.each([
    ['bo', 'keep', "It is not bo's turn: the match is waiting for ann."],
    ['dee', 'keep', 'There is no role "dee"'],
    ['ann', 'fly', '"fly" is not legal here; ann can play keep'],
    ['ann', 7, 'An action is text'],
  ])('refuses %s playing %s, and changes nothing', (role, action, reason) => {
    const match = new Match(race, { seed: 1 });
    const before = match.save();
    expect(() => match.act(role, action)).toThrow(reason);
    expect(match.save()).toBe(before);
    expect(types(match)).toEqual(['start', 'roll', 'turn']);
  });

  it('stays whole when the rules throw in what follows an action', () => {
    const next = (state, action) => {
      if (state.seat === 1) throw new Error('broken');
      return race.next(state, action);
    };
    const match = new Match({ ...race, next }, { seed: 1 });
    const [record, events] = [match.save(), match.events];
    expect(() => match.act('ann', 'keep')).toThrow('broken');
    expect([match.save(), match.events, match.toAct]).toEqual([record, events, ['ann']]);
  });

  it('shows nothing of a simultaneous step until all have acted', () => {
    const match = new Match(pennies);
    match.act('odd', 'tails');
    expect([types(match), match.log, match.toAct]).toEqual([['start', 'turn'], [], ['even']]);
    match.act('even', 'HEADS');
    expect(match.events.slice(2, 4)).toMatchObject([
      { type: 'move', role: 'even', action: 'heads' },
      { type: 'move', role: 'odd', action: 'tails' },
    ]);
  });

  it('ends when a role resigns out of turn, with the others as winners', () => {
    const match = new Match(race, { seed: 1 });
    match.act('cy', 'resign');
    expect(match.outcome.winners).toEqual(['ann', 'bo']);
    expect(() => match.act('ann', 'keep')).toThrow('The match is over.');
    match.undo();
    expect([match.outcome, match.toAct]).toEqual([undefined, ['ann']]);
  });

  it('has no winner when all are level or there is one role', () => {
    const level = { ...pennies, scores: () => ({ even: 1, odd: 1 }) };
    expect(new Match(level).outcome.winners).toEqual([]);
    expect(new Match({ ...level, roles: ['even'] }).outcome.winners).toEqual([]);
  });

  it('stops rules that never give anyone a choice', () => {
    const endless = { ...pennies, chance: () => ({ again: 1 }), next: (state) => state };
    expect(() => new Match(endless)).toThrow('without giving anyone a choice');
  });
});

describe('undo', () => {
  it('brings the same dice again, and only adds to the log', () => {
    const match = playFirst(new Match(race, { seed: 'dice' }), 3);
    const [before, rolled] = [match.events, rolls(match).map((event) => event.action)];
    match.undo();
    match.undo();
    expect(match.events.slice(0, before.length)).toEqual(before);
    expect(match.at(match.events.at(-2).to).position).toBe(match.position);
    expect(rolls(playFirst(match, 2)).map((event) => event.action)).toEqual(rolled);
  });

  it('passes over the moves that automove played', () => {
    const dice = (_, count) => (count === 1 ? '3' : '1');
    const match = new Match(race, { dice, automove: true });
    match.act('ann', 'swap');
    expect(match.events).toContainEqual(expect.objectContaining({ role: 'bo', forced: true }));
    match.undo();
    expect(match.toAct).toEqual(['ann']);
    expect(() => match.undo()).toThrow('There is nothing to undo.');
  });

  it("goes back to a role's last real choice", () => {
    const match = playFirst(new Match(race, { dice: (_, count) => (count === 3 ? '3' : '1') }), 5);
    match.undo(['ann']);
    expect(match.state.totals).toEqual([0, 0, 0]);
  });
});

describe('the dice', () => {
  it('can be checked with SHA-256 alone', () => {
    const dice = seededDice('club night');
    for (let count = 0; count < 20; count++) {
      const digest = createHash('sha256').update(`club night:${count}`).digest();
      const face = Math.floor((digest.readUIntBE(0, 6) / 2 ** 48) * 6) + 1;
      expect(dice({ 1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1 }, count)).toBe(String(face));
    }
  });

  it('follow their weights', () => {
    const dice = seededDice('7');
    const draws = Array.from({ length: 8000 }, (_, count) => dice({ a: 1, b: 0, c: 3 }, count));
    expect(draws).not.toContain('b');
    expect(draws.filter((draw) => draw === 'c').length / 8000).toBeCloseTo(0.75, 1);
  });

  it('get 128 fresh bits without a seed, which no event or snapshot shows', () => {
    const match = new Match(race);
    const { seed } = JSON.parse(match.save()).options;
    expect(seed).toMatch(/^[0-9a-f]{32}$/);
    expect(new Match(race).save()).not.toContain(seed);
    expect(JSON.stringify([match, match.events, match.now])).not.toContain(seed);
  });

  it('can come from the host', () => {
    const match = new Match(race, { dice: 'manual' });
    expect(match.toAct).toEqual([]);
    expect(() => match.roll('6')).toThrow('Chance cannot give "6" here.');
    match.roll('2');
    expect([match.state.die, match.toAct]).toEqual([2, ['ann']]);
  });
});

describe('a record', () => {
  const stepsOfPlay = fc.array(fc.nat(), { maxLength: 120, size: 'max' });

  it.each([backgammon, race, pennies])('of $id replays to the same match', async (game) => {
    const property = fc.asyncProperty(stepsOfPlay, fc.boolean(), async (picks, automove) => {
      const match = new Match(game, {
        seed: picks.length,
        matchLength: 3,
        automove,
        names: ['<b>'],
      });
      for (const pick of picks) {
        if (match.outcome) break;
        const role = match.toAct[pick % match.toAct.length];
        const legal = match.legal(role);
        match.act(role, legal[(pick >> 4) % legal.length]);
        if (pick % 11 === 0) match.undo();
      }
      const copy = await loadMatch(`\uFEFF${match.save().replaceAll('\n', '\r\n')}`, { game });
      const facts = (it) => [it.events, it.position, it.toAct, it.names, it.save()];
      expect(facts(copy)).toEqual(facts(match));
      expect(facts(playFirst(copy, 4))).toEqual(facts(playFirst(match, 4)));
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it.each([
    ['"version":1', '"version":99', 'format version 99'],
    ['"action":"keep"', '"action":"fly"', 'Entry 2 of the record\'s log: "fly" is not legal'],
    ['"action":"keep"', '"action":4', "Entry 2 of the record's log is no action"],
    ['"action":"keep"', '"action" "keep"', 'damaged at line 3'],
    ['"id":"race"', '"id":"race","version":2', 'needs version 2 of "race"'],
  ])('with %s changed to %s is refused', async (from, to, reason) => {
    const record = playFirst(new Match(race, { seed: 1 }), 2).save();
    await expect(loadMatch(record.replace(from, to), { game: race })).rejects.toThrow(reason);
  });

  it('of a custom game needs that game', async () => {
    await expect(loadMatch(new Match(race).save())).rejects.toThrow('pass that game as { game }');
  });
});

describe('a mirror', () => {
  it('answers as the match does at every event, from plain data alone', () => {
    const match = playFirst(new Match(backgammon, { seed: 3, matchLength: 2 }), 150);
    const mirror = new Mirror(...structuredClone([headerOf(match), updateOf(match, 0)]));
    const facts = (it) => [it.event, it.position, it.toAct, it.legal('white'), it.outcome];
    for (const { index } of match.events) {
      expect(facts(mirror.at(index))).toEqual(facts(match.at(index)));
    }
  });
});
