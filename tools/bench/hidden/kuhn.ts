// Kuhn poker, the smallest game in which one must bluff. The first role is worth -1/18 a hand.
import { Match, type Game, type Player } from '../../../src/engine.js';
import { askForTurn } from '../../../src/players/ask.js';

const CARDS = ['J', 'Q', 'K'];
const ROLES = ['first', 'second'];

interface Deal {
  cards: (string | null)[];
  /** `p` for each pass, and `b` for each bet. */
  bets: string;
}

export const kuhn: Game<Deal> = {
  id: 'kuhn',
  roles: ROLES,
  initial: () => ({ cards: [], bets: '' }),
  chance: ({ cards }) =>
    cards.length < 2
      ? Object.fromEntries(CARDS.filter((card) => !cards.includes(card)).map((card) => [card, 1]))
      : undefined,
  legal: ({ bets }, role) => (role === ROLES[bets.length % 2] ? ['pass', 'bet'] : []),
  next: ({ cards, bets }, action) =>
    cards.length < 2 ? { cards: [...cards, action], bets } : { cards, bets: bets + action[0] },
  scores({ cards, bets }) {
    const higher = CARDS.indexOf(cards[0]!) > CARDS.indexOf(cards[1]!) ? 1 : -1;
    const won = { pp: higher, bb: 2 * higher, pbb: 2 * higher, bp: 1, pbp: -1 }[bets];
    return won ? { first: won, second: -won } : undefined;
  },
  observe: ({ cards, bets }, viewer) => ({
    cards: cards.map((card, seat) => (ROLES[seat] === viewer ? card : null)),
    bets,
  }),
};

/** How often to bet, by the card and the bets so far: `Kpb`. */
export type Policy = ReadonlyMap<string, number>;

/** Asks players of many seeds in each of the twelve places where one can be asked. */
export async function policyOf(seat: (seed: number) => Player, draws: number): Promise<Policy> {
  const policy = new Map<string, number>();
  const { signal } = new AbortController();
  for (const card of CARDS) {
    for (const bets of ['', 'p', 'b', 'pb']) {
      const match = new Match(kuhn as Game, { dice: 'manual' });
      const deal = [card, card === 'J' ? 'Q' : 'J'];
      for (const dealt of bets.length % 2 ? deal.reverse() : deal) match.roll(dealt);
      for (const letter of bets) match.act(match.toAct[0], letter === 'b' ? 'bet' : 'pass');
      const request = { role: match.toAct[0], snapshot: match.now, signal };
      let count = 0;
      for (let draw = 0; draw < draws; draw++) {
        const player = seat(policy.size * draws + draw);
        count += Number((await askForTurn({ ...request, player })) === 'bet');
      }
      policy.set(card + bets, count / draws);
    }
  }
  return policy;
}

/** What the best reply wins from a policy over its due, as the mean of both seats. */
export function exploitability(policy: Policy): number {
  /** `reach` is how likely the policy is to have come here with each of the other cards. */
  function reply(seat: number, own: string, bets: string, reach: [string, number][]): number {
    const scores = (other: string) =>
      kuhn.scores({ cards: seat === 0 ? [own, other] : [other, own], bets });
    if (scores(reach[0][0]))
      return reach.reduce((sum, [other, odds]) => sum + odds * scores(other)![ROLES[seat]], 0);
    if (bets.length % 2 === seat)
      return Math.max(reply(seat, own, `${bets}p`, reach), reply(seat, own, `${bets}b`, reach));
    const after = (letter: string) => {
      const share = (bet: number) => (letter === 'b' ? bet : 1 - bet);
      const next = reach.map(([other, odds]): [string, number] => [
        other,
        odds * share(policy.get(other + bets)!),
      ]);
      return reply(seat, own, bets + letter, next);
    };
    return after('p') + after('b');
  }
  const dealtAgainst = (own: string) =>
    CARDS.filter((card) => card !== own).map((card): [string, number] => [card, 1 / 6]);
  const wins = [0, 1].flatMap((seat) =>
    CARDS.map((own) => reply(seat, own, '', dealtAgainst(own))),
  );
  return wins.reduce((a, b) => a + b) / 2;
}
