import type { Card, Face } from '../../../match/hand.js';
import '../../text/secret-words.js';
import type { Text } from '../../text/text.js';

/** Each suit's sign, and its shape in a box of 100 by 100. */
const SUITS = {
  S: [
    '♠',
    'M50 4C38 24 8 40 8 61c0 22 28 27 38 8-1 12-5 20-12 27h32c-7-7-11-15-12-27 10 19 38 14 38-8C92 40 62 24 50 4z',
  ],
  H: ['♥', 'M50 95C38 72 5 54 5 31 5 4 42-1 50 27 58-1 95 4 95 31c0 23-33 41-45 64z'],
  D: ['♦', 'M50 2Q66 29 88 50 66 71 50 98 34 71 12 50 34 29 50 2z'],
  C: [
    '♣',
    'M36 41A21 21 0 1 1 64 41 21 21 0 1 1 54 68c1 12 5 21 12 28H34c7-7 11-16 12-28A21 21 0 1 1 36 41z',
  ],
} as const;

export interface PlayingCard {
  rank: string;
  suit: keyof typeof SUITS;
  sign: string;
  shape: string;
}

export const cardOf = (given: Face | Card | undefined): Card =>
  typeof given === 'object' && given ? given : { face: given ?? null };

/** Reads `QS`, `10h`, `TD` or `7♣`. Any other text is a card of the game's own. */
export function readFace(face: string): PlayingCard | undefined {
  const [, written, mark] = /^(10|[2-9TJQKA])([SHDC♠♥♦♣])$/i.exec(face) ?? [];
  if (!written) return undefined;
  const suits = Object.keys(SUITS) as PlayingCard['suit'][];
  const suit = suits.find((one) => one === mark.toUpperCase() || SUITS[one][0] === mark)!;
  const [sign, shape] = SUITS[suit];
  return { rank: written.toUpperCase().replace('T', '10'), suit, sign, shape };
}

export function speakFace(face: string, text: Text): string {
  const card = readFace(face);
  if (!card) return face;
  const rank = text(`rank.${card.rank as 'A'}`) || card.rank;
  return text('cardName', { rank, suit: text(`suit.${card.suit}`) });
}

/** The action that a click on a card plays, among these. */
export function actionOf({ face, action }: Card, legal: readonly string[]): string | undefined {
  const named = action ?? face;
  if (named === null || legal.includes(named)) return named ?? undefined;
  const holding = legal.filter((one) => one.split(/[\s(),]+/).includes(face!));
  return action === undefined && holding.length === 1 ? holding[0] : undefined;
}
