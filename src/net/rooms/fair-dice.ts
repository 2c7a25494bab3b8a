// The server commits to a secret before it hears any seat's entropy, and the seed is made of both.
// So nobody can choose the dice, and once the secret is out everybody can check them.
import { sha256 } from '../../match/sha256.js';
import { seededDice } from '../../match/dice.js';
import type { LogEntry } from '../../match/record.js';
import type { Table } from '../../match/table.js';
import type { Proof } from './protocol.js';

export const digestOf = (text: string): string => sha256(text);

export const seedOf = ({ secret, entropy }: Proof): string =>
  digestOf([secret, ...entropy].join(':'));

/** What a client remembers from before the match. A spectator gave no entropy. */
export interface Pledge {
  commitment: string;
  entropy?: string;
}

/** Throws unless every roll in the log is the one that the proof leads to. */
export function checkDice(
  table: Pick<Table, 'game' | 'now' | 'at'>,
  log: readonly LogEntry[],
  proof: Proof,
  { commitment, entropy }: Pledge,
): void {
  const fail = (why: string) => new Error(`The room's dice do not pass the check: ${why}.`);
  if (digestOf(proof.secret) !== commitment) throw fail('the secret is not the one committed to');
  if (entropy && !proof.entropy.includes(entropy)) throw fail('your entropy was left out');

  const dice = seededDice(seedOf(proof));
  const outcomes = log.flatMap((entry) => ('chance' in entry ? entry.chance : []));
  /** The indexes of the rolls that no undo has taken back. */
  let standing: number[] = [];
  let rolls = 0;
  for (const event of table.now.events) {
    if (event.type === 'undo') standing = standing.filter((index) => index <= event.to);
    if (event.type !== 'roll') continue;
    const due = dice(table.game.chance!(table.at(event.index - 1).state)!, standing.length);
    if (outcomes[rolls++] !== due) throw fail(`roll ${rolls} should have been ${due}`);
    standing.push(event.index);
  }
}
