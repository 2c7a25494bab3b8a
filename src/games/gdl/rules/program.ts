import { TOP, type Place } from '../problem.js';
import type { Dialect, Sheet } from '../syntax/sheet.js';
import { components } from './components.js';
import { flatten } from './flatten.js';
import { translateOperations } from './operations.js';
import { readsRelation, relationOf, type Rule } from './rule.js';
import { separateNegations } from './stratify.js';

const MOST_ROUNDS = 8;

/** What a relation's facts depend on. */
export const FIXED = 0;
export const ON_STATE = 1;
export const ON_MOVES = 2;

export interface Relation {
  rules: Rule[];
  depends: number;
  /** Relations that are defined through one another share this number. */
  stratum: number;
  recursive: boolean;
  /** The length of the longest chain of relations below it. */
  height: number;
}

/** Classic GDL, whatever the spelling, with how its relations depend on one another. */
export interface Program {
  dialect: Dialect;
  rules: Rule[];
  /** By `name/arity`; it has every relation that is defined or read. */
  relations: Map<string, Relation>;
}

export function relate(rules: Rule[]): Map<string, Relation> {
  const numbers = new Map<string, number>();
  const relations: Relation[] = [];
  const reads: number[][] = [];
  const numberOf = (key: string, depends = FIXED) => {
    if (!numbers.has(key)) {
      numbers.set(key, relations.length);
      relations.push({ rules: [], depends, stratum: 0, recursive: false, height: 0 });
      reads.push([]);
    }
    return numbers.get(key)!;
  };
  numberOf('true/1', ON_STATE);
  numberOf('does/2', ON_MOVES);
  for (const rule of rules) {
    const head = numberOf(relationOf(rule.head));
    relations[head].rules.push(rule);
    for (const { term } of rule.body.filter(readsRelation)) {
      reads[head].push(numberOf(relationOf(term)));
    }
  }

  let stratum = 0;
  for (const members of components(relations.length, relations.keys(), (node) => reads[node])) {
    const below = members.flatMap((member) => reads[member]).map((node) => relations[node]);
    const shared = {
      stratum: ++stratum,
      recursive: members.length > 1 || reads[members[0]].includes(members[0]),
      depends: below.reduce(
        (most, { depends }) => Math.max(most, depends),
        relations[members[0]].depends,
      ),
      height: below.reduce((most, { height }) => Math.max(most, height), 0) + 1,
    };
    for (const member of members) Object.assign(relations[member], shared);
  }
  return new Map([...numbers].map(([key, number]) => [key, relations[number]]));
}

export function programOf({ dialect, sentences }: Sheet): Program {
  const classic = dialect === 'operations' ? translateOperations(sentences) : sentences;
  let rules = flatten(classic, dialect !== 'kif');
  for (let round = 0; ; round++) {
    const relations = relate(rules);
    const separated = round < MOST_ROUNDS && separateNegations(rules, relations, round);
    if (!separated) return { dialect, rules, relations };
    rules = separated;
  }
}

/** Where a relation is first defined. */
export const placeOf = (program: Program, relation: string): Place =>
  program.relations.get(relation)?.rules[0]?.place ?? TOP;

/** With `sees` it is GDL-II: a role learns nothing but its own moves and its percepts. */
export const hasPercepts = (program: Program): boolean =>
  Boolean(program.relations.get('sees/2')?.rules.length);
