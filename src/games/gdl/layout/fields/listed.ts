// A sheet may list its fields outright, which says more than the few that a sample has visited.
import type { Evidence } from '../drawing.js';
import { keysAt, rowOf, type Row } from '../row.js';
import type { Run } from './fields.js';

/** The pairs that the rules of `legal` look up, or that every state holds, if no piece leaves them. */
export function listedFields({ kind, start, length }: Run, evidence: Evidence): Row[] | undefined {
  const { program, sample, kinds } = evidence;
  if (length !== 2) return undefined;
  const visited = [
    ...keysAt(
      sample.facts.filter((row) => row.kind === kind),
      start,
      2,
    ),
  ];
  const lookedUp = new Set(
    program.rules.flatMap(({ head, body }) =>
      head[0] === 'legal' ? body.map(({ term }) => term[0]) : [],
    ),
  );
  const tables = [...program.relations.values()]
    .filter(({ rules }) => rules.length > 0 && rules.every(({ body }) => body.length === 0))
    .filter(({ rules }) => lookedUp.has(rules[0].head[0]))
    .map(({ rules }) => rules.map(({ head }) => rowOf(head)));
  const standing = kinds.flatMap(({ changes, rows }) => (changes ? [] : [rows]));
  return [...tables, ...standing].find((rows) => {
    const keys = keysAt(rows, 0, 2);
    return rows.every(({ values }) => values.length === 2) && visited.every((key) => keys.has(key));
  });
}
