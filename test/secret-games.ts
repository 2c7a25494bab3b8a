// Small games with secrets, whose right play is known.
const CARDS = ['J', 'Q', 'K'];

/** Kuhn poker. The first role is worth -1/18 a hand. */
export const kuhn = {
  id: 'kuhn',
  roles: ['first', 'second'],
  initial: () => ({ cards: [], bets: '' }),
  chance: ({ cards }) =>
    cards.length < 2
      ? Object.fromEntries(CARDS.filter((card) => !cards.includes(card)).map((card) => [card, 1]))
      : undefined,
  legal: ({ bets }, role) => (role === kuhn.roles[bets.length % 2] ? ['pass', 'bet'] : []),
  next: ({ cards, bets }, action) =>
    cards.length < 2 ? { cards: [...cards, action], bets } : { cards, bets: bets + action[0] },
  scores({ cards, bets }) {
    const higher = CARDS.indexOf(cards[0]) > CARDS.indexOf(cards[1]) ? 1 : -1;
    const won = { pp: higher, bb: 2 * higher, pbb: 2 * higher, bp: 1, pbp: -1 }[bets];
    return won && { first: won, second: -won };
  },
  observe: ({ cards, bets }, viewer) => ({
    cards: cards.map((card, seat) => (kuhn.roles[seat] === viewer ? card : null)),
    bets,
  }),
};

/** What the best reply wins from a policy over its due, as the mean of both seats. */
export function kuhnExploitability(betShare) {
  const reply = (seat, own, bets, reach) => {
    const deal = (other) => (seat === 0 ? [own, other] : [other, own]);
    const others = Object.keys(reach);
    if (kuhn.scores({ cards: deal(others[0]), bets })) {
      const won = (other) => kuhn.scores({ cards: deal(other), bets })[kuhn.roles[seat]];
      return others.reduce((sum, other) => sum + reach[other] * won(other), 0);
    }
    if (bets.length % 2 === seat)
      return Math.max(...['p', 'b'].map((action) => reply(seat, own, bets + action, reach)));
    const after = (action) => {
      const share = (other) => (action === 'b' ? betShare(other, bets) : 1 - betShare(other, bets));
      const next = Object.fromEntries(others.map((other) => [other, reach[other] * share(other)]));
      return reply(seat, own, bets + action, next);
    };
    return after('p') + after('b');
  };
  const start = (own) =>
    Object.fromEntries(CARDS.filter((it) => it !== own).map((it) => [it, 1 / 6]));
  const wins = [0, 1].flatMap((seat) => CARDS.map((own) => reply(seat, own, '', start(own))));
  return wins.reduce((a, b) => a + b) / 2;
}

/** A prize is behind one of three doors. The host opens another, and the guest picks again. */
export const THREE_DOORS = `
(role guest) (role random) (door a) (door b) (door c)
(init (phase pick))
(<= (legal guest (pick ?d)) (true (phase pick)) (door ?d))
(<= (legal random (hide ?d)) (true (phase pick)) (door ?d))
(<= (legal guest noop) (true (phase show)))
(<= (legal random (show ?d)) (true (phase show)) (door ?d) (not (true (prize ?d))) (not (true (picked ?d))))
(<= (legal guest (take ?d)) (true (phase take)) (door ?d) (not (true (shown ?d))))
(<= (legal random noop) (true (phase take)))
(<= (sees guest (empty ?d)) (does random (show ?d)))
(<= (next (phase show)) (true (phase pick)))
(<= (next (phase take)) (true (phase show)))
(<= (next (phase over)) (true (phase take)))
(<= (next (picked ?d)) (or (does guest (pick ?d)) (true (picked ?d))))
(<= (next (prize ?d)) (or (does random (hide ?d)) (true (prize ?d))))
(<= (next (shown ?d)) (does random (show ?d)))
(<= (next won) (does guest (take ?d)) (true (prize ?d)))
(<= terminal (true (phase over)))
(<= (goal guest 100) (true won))
(<= (goal guest 0) (not (true won)))
(goal random 0)`;

/** One role hides under one of three cups, and the other has two tries. */
export const HIDE_AND_SEEK = `
(role hider) (role seeker) (cup ruby) (cup jade) (cup onyx)
(init (round 0)) (succ 0 1) (succ 1 2) (succ 2 3)
(<= (legal hider (hide ?c)) (true (round 0)) (cup ?c))
(<= (legal hider noop) (not (true (round 0))))
(<= (legal seeker noop) (true (round 0)))
(<= (legal seeker (lift ?c)) (not (true (round 0))) (cup ?c))
(<= (sees hider (lifted ?c)) (does seeker (lift ?c)))
(<= (next (under ?c)) (or (does hider (hide ?c)) (true (under ?c))))
(<= (next (round ?n)) (true (round ?m)) (succ ?m ?n))
(<= (next found) (does seeker (lift ?c)) (true (under ?c)))
(<= terminal (or (true found) (true (round 3))))
(<= (goal seeker 100) (true found)) (<= (goal seeker 0) (not (true found)))
(<= (goal hider 0) (true found)) (<= (goal hider 100) (not (true found)))`;
