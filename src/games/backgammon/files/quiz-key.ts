// The answer that an author writes under a position, as in `Answer: 24/20 13/8`.
import { quote } from '../../../match/errors.js';
import type { QuizKey } from '../../../search/stored.js';
import { readAction } from '../read-action.js';
import { sideToAct } from '../rules.js';
import type { BackgammonState } from '../state.js';

const KEY_LINE = /^[^\S\n]{0,80}(?:answer|solution)[^\S\n]{0,9}:(.{1,200})/im;

const VERDICTS: [RegExp, QuizKey][] = [
  [/^too good\b/i, { action: 'roll', verdict: 'cubeTooGood' }],
  [/^no (re)?double\b/i, { action: 'roll', verdict: 'cubeWait' }],
  [/^(re)?double\W+(and )?(take|beaver)$/i, { action: 'double', verdict: 'cubeTake' }],
  [/^(re)?double\W+(and )?(pass|drop)$/i, { action: 'double', verdict: 'cubePass' }],
];

/** It throws if the line is there, but answers nothing that the position asks. */
export function quizKeyIn(text: string, state: BackgammonState): QuizKey | undefined {
  const answer = KEY_LINE.exec(text)?.[1].trim().replace(/\.$/, '');
  const { phase } = state;
  if (!answer || !('side' in phase)) return undefined;
  if (phase.kind !== 'deciding')
    return { action: readAction(state, sideToAct(state) ?? phase.side, answer) };
  const key = VERDICTS.find(([words]) => words.test(answer))?.[1];
  if (key) return key;
  throw new Error(
    `The answer ${quote(answer)} must be "no double", "double, take", "double, pass" or "too good".`,
  );
}
