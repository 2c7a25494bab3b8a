import { describe, expect, it } from 'vitest';
import battleship from '../../demo/games/battleship.js';
import ohHell from '../../demo/games/oh-hell.js';
import {
  checkGame,
  loadGame,
  loadMatch,
  Match,
  playMatch,
  randomPlayer,
} from '../../src/engine.js';
import { saveView, SavedViewTable } from '../../src/match/saved-view.js';
import { kuhn } from '../../tools/bench/hidden/kuhn.js';
import { describeReference, readReference } from '../reference-data.js';
import { HIDE_AND_SEEK, THREE_DOORS } from '../secret-games.js';

function poker(cards, ...bets) {
  const match = new Match(kuhn, { dice: 'manual' });
  for (const card of cards) match.roll(card);
  for (const bet of bets) match.act(match.toAct[0], bet);
  return match;
}

/** All that can be read from a view: itself, its steps, and every earlier moment. */
function bytesOf(view) {
  const earlier = view.events.map(({ index }) => view.at(index));
  return JSON.stringify([view, view.steps, view.before, earlier, saveView(view)]);
}

describe('a view', () => {
  it('is the same in two matches that differ only in what its viewer cannot know', () => {
    const [one, other] = [poker('KJ', 'pass'), poker('KQ', 'pass')];
    expect(bytesOf(one.viewFor('first'))).toBe(bytesOf(other.viewFor('first')));
    expect(bytesOf(one.viewFor())).toBe(bytesOf(poker('JQ', 'pass').viewFor()));
    expect(bytesOf(one.viewFor('second'))).not.toBe(bytesOf(other.viewFor('second')));
  });

  it('has its own cards and actions, and of the others only that they are to act', () => {
    const match = poker('KJ', 'pass');
    const [first, second] = match.roles.map((role) => match.viewFor(role));
    expect([first.state.cards, second.state.cards]).toEqual([
      ['K', null],
      [null, 'J'],
    ]);
    expect([first.toAct, first.legal('second')]).toEqual([['second'], []]);
    expect(second.legal('second')).toEqual(['pass', 'bet']);
  });

  it('gives no other view, and no secret after an undo', () => {
    const [one, other] = [poker('KJ', 'pass', 'bet'), poker('KQ', 'pass', 'bet')];
    for (const match of [one, other]) match.undo(['first']);
    expect(bytesOf(one.viewFor('first'))).toBe(bytesOf(other.viewFor('first')));
    expect(one.viewFor('first').viewFor('second').state.cards).toEqual(['K', null]);
    expect(() => one.viewFor('first').knownTo('second')).toThrow('is a secret here');
  });

  it('does not tell that a card was forced', () => {
    const match = new Match(ohHell, { seed: 1 });
    while (!match.outcome) match.act(match.toAct[0], match.legal(match.toAct[0])[0]);
    const forcedIn = ({ events }) => new Set(events.flatMap((it) => (it.forced ? it.role : [])));
    expect([forcedIn(match).size, forcedIn(match.viewFor('red'))]).toEqual([3, new Set(['red'])]);
  });

  it('tells a hidden action in the words that the game gives it', () => {
    const match = new Match(battleship);
    match.act('blue', 'c2 across');
    const told = (role) => match.viewFor(role).steps[0].actions[0].action;
    expect([told('blue'), told('red'), told()]).toEqual(['c2 across', 'a ship', 'a ship']);
    expect(bytesOf(match.viewFor('red'))).not.toMatch('c2 across"');
  });

  it('is all that a player is given', async () => {
    const seen = [];
    const spy = {
      ...randomPlayer(),
      think: ({ state, snapshot, role }) =>
        seen.push(state, snapshot.viewFor(role === 'first' ? 'second' : 'first').state),
      getTurn: () => 'pass',
    };
    await playMatch(new Match(kuhn, { seed: 1 }), { first: spy, second: spy });
    expect(seen.map(({ cards }) => cards.indexOf(null))).toEqual([1, 1, 0, 0]);
  });
});

describe('a saved view', () => {
  const saved = saveView(poker('KJ', 'pass').viewFor('second'));

  it('opens to be read, and not to be played on', () => {
    const table = SavedViewTable.open(saved);
    expect(JSON.stringify(table.now)).toBe(JSON.stringify(poker('KJ', 'pass').viewFor('second')));
    expect(() => table.act('second', 'bet')).toThrow('cannot be played on');
  });

  it('is no record, and the library says so', () =>
    expect(loadMatch(saved)).rejects.toThrow(/view/));

  it.each([
    [saved.slice(0, 200), /does not open/],
    [saved.replace('"version":1', '"version":2'), /format version 1 only/],
  ])('is refused when damaged %#', (text, message) => {
    expect(() => SavedViewTable.open(text)).toThrow(message);
  });
});

describe('checkGame, with secrets,', () => {
  it.each([kuhn, ohHell, battleship])('finds no leak in $id', (game) => {
    expect(() => checkGame(game, { matches: 2 })).not.toThrow();
  });

  it.each([THREE_DOORS, HIDE_AND_SEEK])('finds no leak in rulesheet %#', async (gdl) => {
    const game = await loadGame({ gdl });
    expect(() => checkGame(game, { matches: 5 })).not.toThrow();
  });

  const holdsKing = ({ cards }, seat) => cards[seat] === 'K';
  it.each([
    [
      'legal actions that depend on the other hand',
      { legal: (state, role) => kuhn.legal(state, role).slice(holdsKing(state, 1) ? 1 : 0) },
      /secret leaks.*legal\(\) gives first different actions/,
    ],
    [
      'a spectator who hears more than a player',
      { observeAction: (state, viewer, actor, action) => (viewer && !actor ? undefined : action) },
      /secret leaks.*observeAction\(\) tells a spectator/,
    ],
    [
      'actions that are meant to be hidden in a game without observe',
      { observe: undefined, observeAction: () => undefined },
      /observeAction\(\) does nothing without observe/,
    ],
    [
      'a spectator who knows more than a player',
      { observe: (state, viewer) => (viewer ? kuhn.observe(state, viewer) : state) },
      /secret leaks.*shows a spectator/,
    ],
    [
      'a turn that depends on a hidden card',
      {
        legal: (state, role) =>
          kuhn.legal(state, (role === 'first') !== holdsKing(state, 1) ? 'first' : 'second'),
      },
      /secret leaks.*who is to act/,
    ],
  ])('finds %s', (_, fault, message) => {
    expect(() => checkGame({ ...kuhn, ...fault })).toThrow(message);
  });
});

describe('a rulesheet with sees', () => {
  const hiddenUnder = async (cup) => {
    const match = new Match(await loadGame({ gdl: HIDE_AND_SEEK }));
    for (const [hider, seeker] of [
      [`(hide ${cup})`, 'noop'],
      ['noop', '(lift onyx)'],
    ]) {
      match.act('hider', hider);
      match.act('seeker', seeker);
    }
    return match;
  };

  it('shows a role its own moves and its percepts, and a spectator neither', async () => {
    const [one, other] = [await hiddenUnder('ruby'), await hiddenUnder('jade')];
    for (const viewer of ['seeker', undefined])
      expect(bytesOf(one.viewFor(viewer))).toBe(bytesOf(other.viewFor(viewer)));
    expect(one.viewFor('hider').facts).toEqual(
      expect.arrayContaining(['(under ruby)', '(sees hider (lifted onyx))']),
    );
    expect(one.viewFor().facts.join()).not.toMatch(/ruby|onyx/);
  });
});

describeReference('the reference rulesheets with secrets', () => {
  const SHEETS = [
    'MontyHall.gdl',
    'hidden-coin.kif',
    'kriegtictactoe.gdl',
    'mastermind448.gdl',
    'meier.gdl',
    'transit.gdl',
  ];
  it.each(SHEETS)('%s leaks nothing', async (name) => {
    const game = await loadGame({ gdl: readReference(`gdl/hidden/${name}`) });
    expect(() => checkGame(game, { matches: 2 })).not.toThrow();
  });
});
