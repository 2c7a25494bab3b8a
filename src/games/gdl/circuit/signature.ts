import type { Reasoner } from '../reasoner/reasoner.js';
import { scoreOf } from '../state-machine.js';
import { spellingOf } from '../syntax/sheet.js';
import { MOST, Uncompilable } from './budget.js';
import type { Instances } from './instances.js';

/** The atoms through which the ground rules meet the game, by their numbers in `Instances`. */
export interface Signature {
  /** `now` is the `true` atom. */
  facts: { text: string; term: number; now: number; next: number }[];
  /** For each role, chance included: its moves sorted as text, and its goals from the highest. */
  roles: {
    moves: { text: string; legal: number; does: number }[];
    goals: { score: number; atom: number }[];
  }[];
  terminal: number;
  /** Only the role in control moves. */
  takesTurns: boolean;
}

export function signatureOf(instances: Instances, { store, roles, program }: Reasoner): Signature {
  const { print } = spellingOf(program.dialect);
  const textOf = (term: number) => print(store.term(term));
  const atom = (name: string, ...parts: number[]) => {
    const all = Int32Array.of(store.add(name), ...parts);
    return instances.numberOf(store.list(all, 0, all.length, true));
  };
  const signature: Signature = {
    facts: [],
    roles: roles.map(() => ({ moves: [], goals: [] })),
    terminal: atom('terminal'),
    takesTurns: program.dialect === 'operations',
  };
  const [truth, legal, goal] = ['true', 'legal', 'goal'].map((name) => store.add(name));
  instances.atoms.slice().forEach((id, number) => {
    if (!instances.isPossible(number)) return;
    const [length, name, first] = [store.cells[id], store.part(id, 0), store.part(id, 1)];
    if (name === truth && length === 2) {
      signature.facts.push({
        text: textOf(first),
        term: first,
        now: number,
        next: atom('next', first),
      });
    }
    if ((name !== legal && name !== goal) || length !== 3) return;
    const role = signature.roles[roles.indexOf(first)];
    const second = store.part(id, 2);
    if (name === legal)
      role?.moves.push({ text: textOf(second), legal: number, does: atom('does', first, second) });
    else if (Number.isFinite(Number(textOf(second))))
      role?.goals.push({ score: scoreOf([textOf(second)]), atom: number });
  });
  for (const { moves, goals } of signature.roles) {
    moves.sort((a, b) => (a.text < b.text ? -1 : 1));
    goals.sort((a, b) => b.score - a.score);
  }
  const counts = [signature.facts.length, ...signature.roles.map(({ moves }) => moves.length)];
  if (Math.max(...counts) > MOST.facts) throw new Uncompilable('it has too many facts or moves');
  return signature;
}
