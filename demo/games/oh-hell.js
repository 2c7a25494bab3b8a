// Oh Hell for three: bid how many of seven tricks you will take, and then take exactly that many.
const ROLES = ['red', 'blue', 'green'];
const TRICKS = 7;
const DECK = [...'CDSH'].flatMap((suit) => [...'23456789TJQKA'].map((rank) => rank + suit));
const BIDS = Array.from({ length: TRICKS + 1 }, (_, tricks) => `bid ${tricks}`);

const inOrder = (cards) => DECK.filter((card) => cards.includes(card));
const following = (seat) => (seat + 1) % ROLES.length;
/** A full trick stays on the table until the next is led. */
const openTrick = ({ trick }) => (trick.length < ROLES.length ? trick : []);

function winnerOf(trick, trumps) {
  const suits = [trick[0].face[1], trumps[1]];
  const power = ({ face }) => DECK.indexOf(face) + 100 * suits.lastIndexOf(face[1]);
  return ROLES.indexOf(trick.reduce((a, b) => (power(b) > power(a) ? b : a)).role);
}

function deal(state, card) {
  const { held } = state;
  const dealt = held.flat().length;
  if (dealt === TRICKS * ROLES.length) return { ...state, trumps: card };
  const seat = dealt % ROLES.length;
  return { ...state, held: held.with(seat, inOrder([...held[seat], card])) };
}

function play(state, face) {
  const { turn, won } = state;
  const held = state.held.with(
    turn,
    state.held[turn].filter((card) => card !== face),
  );
  const trick = [...openTrick(state), { face, role: ROLES[turn] }];
  if (trick.length < ROLES.length) return { ...state, held, trick, turn: following(turn) };
  const winner = winnerOf(trick, state.trumps);
  return { ...state, held, trick, turn: winner, won: won.with(winner, won[winner] + 1) };
}

export default {
  id: 'oh-hell',
  roles: ROLES,
  draws: false,
  help: [
    {
      text: 'Each player gets seven cards, and the next card shows the trumps. Bid how many tricks you will take.',
    },
    {
      text: 'Follow the suit that was led if you can. The highest trump wins the trick, or else the highest card of that suit.',
    },
    { text: 'A trick is worth 1 point, and taking exactly your bid is worth 10 more.' },
  ],
  initial: () => ({
    held: [[], [], []],
    trumps: null,
    bids: [],
    trick: [],
    won: [0, 0, 0],
    turn: 0,
  }),
  chance({ held, trumps }) {
    if (trumps) return undefined;
    const dealt = held.flat();
    return Object.fromEntries(
      DECK.filter((card) => !dealt.includes(card)).map((card) => [card, 1]),
    );
  },
  legal(state, role) {
    if (role !== ROLES[state.turn]) return [];
    if (state.bids.length < ROLES.length) return BIDS;
    const hand = state.held[state.turn];
    const suited = hand.filter((card) => card[1] === openTrick(state)[0]?.face[1]);
    return suited.length > 0 ? suited : hand;
  },
  next(state, action) {
    if (!state.trumps) return deal(state, action);
    if (state.bids.length === ROLES.length) return play(state, action);
    return { ...state, bids: [...state.bids, BIDS.indexOf(action)], turn: following(state.turn) };
  },
  scores({ won, bids }) {
    if (won[0] + won[1] + won[2] < TRICKS) return undefined;
    const points = (seat) => won[seat] + (won[seat] === bids[seat] ? 10 : 0);
    return Object.fromEntries(ROLES.map((role, seat) => [role, points(seat)]));
  },

  observe: (state, viewer) => ({
    ...state,
    held: state.held.map((hand, seat) => (ROLES[seat] === viewer ? hand : hand.map(() => null))),
  }),
  hands: ({ held, trumps, bids, trick, won }) => [
    ...ROLES.map((role, seat) => ({
      role,
      name: seat < bids.length ? `bid ${bids[seat]}, took ${won[seat]}` : '',
      cards: held[seat],
    })),
    { name: 'Trumps', cards: [null, null, trumps], stacked: true },
    { cards: trick },
  ],
};
