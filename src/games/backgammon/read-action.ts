import { parsePlay } from './notation.js';
import { readPlay } from './read-play.js';
import { whyNoDouble, legalActions, sideToAct } from './rules.js';
import type { BackgammonState, Multiple, Side } from './state.js';

const MAX_ACTION_LENGTH = 200;

/** Other words for each action. One word may mean two, and the phase then decides. */
const SPELLINGS: Record<string, RegExp> = {
  roll: /^(rolls?|no (re)?double)$/,
  double: /^(re)?doubles?( ?(=>|to)? ?\d+)?$/,
  take: /^(takes?|accepts?)$/,
  drop: /^(drops?|pass(es)?|rejects?|declines?|refuses?)$/,
  beaver: /^beavers?( ?(=>|to)? ?\d+)?$/,
  raccoon: /^(raccoon|beaver)s?( ?(=>|to)? ?\d+)?$/,
  accept: /^(accepts?|agrees?)$/,
  reject: /^(rejects?|declines?|refuses?)$/,
};

const MULTIPLES = [/^(1|single( game)?|normal|)$/, /^(2|gammon)$/, /^(3|backgammon)$/];

const plainText = (text: string) => text.trim().toLowerCase().replace(/\s+/g, ' ');

/** The legal action that the text spells. Throws the reason when there is none. */
export function readAction(state: BackgammonState, side: Side, text: string): string {
  const { phase } = state;
  if (phase.kind === 'over') throw new Error('The match is over.');
  if (text.length > MAX_ACTION_LENGTH) throw new Error('That is too long to be an action.');
  const plain = plainText(text);
  if (SPELLINGS.raccoon.test(plain) && !state.beavers)
    throw new Error('Beavers are played only for money, with the option beavers.');
  const doubles = SPELLINGS.double.test(plain);
  const refusal = doubles && phase.kind !== 'doubled' && whyNoDouble(state, side);
  if (refusal) throw new Error(refusal);
  if (sideToAct(state) !== side) throw new Error('It is not your turn.');
  if (phase.kind !== 'moving') {
    const action = legalActions(state).find((legal) => SPELLINGS[legal].test(plain));
    if (action) return action;
    if (phase.kind === 'doubled')
      throw new Error(`You have been doubled: ${legalActions(state).join(' or ')}.`);
    if (phase.kind === 'resigned') throw new Error('Accept or reject the resignation first.');
    throw new Error('You have not rolled yet: roll or double.');
  }

  const roll = phase.dice.join('-');
  if (doubles) throw new Error(`You can double only before you roll; play your ${roll}.`);
  if (SPELLINGS.roll.test(plain)) throw new Error(`You have rolled already; play your ${roll}.`);
  const hops = parsePlay(plain.replace(/^[1-6]-?[1-6] ?: ?/, '') || 'pass');
  if (!hops || !plain) {
    throw new Error(`"${text}" is not a play. Write your ${roll} like ${legalActions(state)[0]}.`);
  }
  return readPlay(state.checkers, side, phase.dice, hops).notation;
}

export function offerResignation(
  state: BackgammonState,
  side: Side,
  text: string,
): BackgammonState {
  const { phase } = state;
  const size = plainText(text).replace(/^resigns? ?(an? )?/, '');
  const multiple = (MULTIPLES.findIndex((spelling) => spelling.test(size)) + 1) as Multiple | 0;
  if (!multiple) throw new Error('Resign 1 (a single game), 2 (a gammon) or 3 (a backgammon).');
  if (phase.kind === 'over') throw new Error('The match is over.');
  if (phase.kind === 'opening') throw new Error('The game has not begun.');
  if (phase.kind === 'resigned') throw new Error('A resignation is waiting for its answer.');
  return { ...state, phase: { kind: 'resigned', side, multiple, resume: phase } };
}
