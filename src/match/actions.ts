import type { DrawWord } from './draw-offer.js';
import { quote } from './errors.js';
import { checkRole, type MatchSnapshot } from './snapshot.js';

const MAX_ACTION_LENGTH = 10_000;
const ACTIONS_LISTED = 8;

/** Checks what is true of any action, a resignation too, and gives its trimmed text. */
export function checkAction(now: MatchSnapshot, role: string, action: unknown): string {
  checkRole(now.roles, role);
  if (typeof action !== 'string') throw new Error(`An action is text, not ${quote(action)}.`);
  if (action.length > MAX_ACTION_LENGTH) {
    throw new Error(`An action has at most ${MAX_ACTION_LENGTH} characters.`);
  }
  if (now.outcome) throw new Error('The match is over.');
  return action.trim();
}

/** A game whose rules have their own action called `resign` keeps it. An offer may say how much. */
export function isResignation(now: MatchSnapshot, role: string, text: string): boolean {
  const pattern = now.rules?.resign ? /^resigns?\b/i : /^resigns?$/i;
  return pattern.test(text.trim()) && !now.legal(role).includes(text.trim());
}

/** For `offer draw`, `accept draw` and `decline draw`, unless the game has an action of that name. */
export function drawWordIn(now: MatchSnapshot, role: string, text: string): DrawWord | undefined {
  const [, word] = /^(offer|accept|decline)\s+draw$/i.exec(text.trim()) ?? [];
  return now.legal(role).includes(text.trim()) ? undefined : (word?.toLowerCase() as DrawWord);
}

/** Such an action needs no turn, and `legal` never lists it. */
export const isUnlisted = (now: MatchSnapshot, role: string, text: string): boolean =>
  isResignation(now, role, text) || drawWordIn(now, role, text) !== undefined;

/** The legal action that `text` spells, or a reason for the player. */
export function readAction(now: MatchSnapshot, role: string, text: string): string {
  const legal = now.legal(role);
  if (legal.length === 0) {
    const waitingFor = now.toAct.join(' and ') || 'the dice';
    throw new Error(`It is not ${role}'s turn: the match is waiting for ${waitingFor}.`);
  }
  if (legal.includes(text)) return text;

  const spelled = now.game.readAction?.(now.state, role, text) ?? text;
  if (legal.includes(spelled)) return spelled;
  const alike = legal.filter((action) => action.toLowerCase() === spelled.toLowerCase());
  if (alike.length === 1) return alike[0];

  const listed = legal.slice(0, ACTIONS_LISTED).join(', ');
  const more = legal.length > ACTIONS_LISTED ? ` and ${legal.length - ACTIONS_LISTED} more` : '';
  throw new Error(`${quote(text)} is not legal here; ${role} can play ${listed}${more}.`);
}
