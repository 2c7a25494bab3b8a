import { quote } from '../../match/errors.js';

const SHOWN = 8;

/** The symbols of a move, whatever brackets, commas and spaces stand between them. */
const wordsOf = (text: string) =>
  text
    .split(/[\s(),]+/)
    .filter(Boolean)
    .join(' ');

/** Finds the legal move that `text` spells in KIF, in infix, or in another case. */
export function readMove(legal: readonly string[], role: string, text: string): string {
  const words = wordsOf(text);
  const exact = legal.filter((move) => wordsOf(move) === words);
  const found = exact.length
    ? exact
    : legal.filter((move) => wordsOf(move).toLowerCase() === words.toLowerCase());
  if (found.length === 1) return found[0];
  const quoted = quote(text);
  if (found.length > 1) throw new Error(`${quoted} could mean ${found.join(' or ')}.`);
  if (legal.length === 0) throw new Error(`It is not ${role}'s turn.`);
  const more = legal.length > SHOWN ? ` and ${legal.length - SHOWN} more` : '';
  const options = legal.slice(0, SHOWN).join(', ') + more;
  throw new Error(`The rules do not allow ${role} to play ${quoted} now; they allow ${options}.`);
}

/** The same for an argument of `next`, which is nearly always spelt as `legal` has it. */
export function checkMove(legal: readonly string[], role: string, action: unknown): string {
  if (typeof action === 'string') {
    return legal.includes(action) ? action : readMove(legal, role, action);
  }
  const given = action === undefined ? 'none' : JSON.stringify(action);
  throw new Error(
    `next takes an action as text for each role that acts, and got ${given} for ${role}.`,
  );
}
