// The server commits to a secret before it hears any seat's entropy, and the seed is made of both.
// So nobody can choose the dice, and once the secret is out everybody can check them.
import { sha256 } from '../../match/sha256.js';
import { seededDice } from '../../match/dice.js';
import { isChance } from '../../match/step.js';
import type { Table } from '../../match/table.js';
import type { Proof } from './protocol.js';

export const seedOf = ({ secret, entropy }: Proof): string =>
  sha256([secret, ...entropy].join(':'));

/** What a client remembers from before the match. A spectator gave no entropy. */
export interface Pledge {
  commitment: string;
  entropy?: string;
}

/** Throws unless every roll, taken back or not, is the one that the proof leads to. */
export function checkDice(
  table: Pick<Table, 'now' | 'at'>,
  proof: Proof,
  { commitment, entropy }: Pledge,
): void {
  const fail = (why: string) => new Error(`The room's dice do not pass the check: ${why}.`);
  if (sha256(proof.secret) !== commitment) throw fail('the secret is not the one committed to');
  if (entropy && !proof.entropy.includes(entropy)) throw fail('your entropy was left out');

  const dice = seededDice(seedOf(proof));
  let rolls = 0;
  for (const { index } of table.now.events) {
    const { step, before } = table.at(index);
    if (step?.events[0]?.index !== index || !isChance(step)) continue;
    const due = dice(before!.chance!, before!.chanceCount);
    rolls++;
    if (step.actions[0].action !== due) throw fail(`roll ${rolls} should have been ${due}`);
  }
}
