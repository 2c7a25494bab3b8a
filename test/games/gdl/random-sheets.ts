import fc from 'fast-check';

// Random safe, stratified rulesheets over three constants, and what they mean by brute force.

const CONSTANTS = ['a', 'b', 'c'];
const VARIABLES = ['?x', '?y', '?z'];
const ROLES = ['one', 'two'];

const argument = fc.constantFrom(...VARIABLES, ...VARIABLES, 'a', 'b');
const pairOf = (part) => fc.tuple(part, part);
const atomOf = (names) => fc.tuple(fc.constantFrom(...names), pairOf(argument));
const groundPairs = fc.uniqueArray(pairOf(fc.constantFrom(...CONSTANTS)), { selector: String });

/** Each stratum's relations may read one another, and negate only those before. */
const STRATA = [['f'], ['p', 'q'], ['r', 'may', 'stop', 'good'], ['s'], ['next-on', 'next-at']];

function conditionOf(positive, negative) {
  const simple = fc.oneof(
    { weight: 4, arbitrary: atomOf(positive).map((atom) => ({ holds: atom })) },
    { weight: 2, arbitrary: atomOf(negative).map((atom) => ({ not: { holds: atom } })) },
    { weight: 1, arbitrary: pairOf(argument).map((pair) => ({ distinct: pair })) },
  );
  const either = fc.array(simple, { minLength: 2, maxLength: 3 }).map((or) => ({ or }));
  const negated = fc.oneof(
    atomOf(negative).map((holds) => ({ holds })),
    pairOf(argument).map((distinct) => ({ distinct })),
  );
  const neither = fc.array(negated, { minLength: 1, maxLength: 2 }).map((or) => ({ not: { or } }));
  return fc.oneof({ weight: 6, arbitrary: simple }, either, neither);
}

function rulesOf(level) {
  const inputs = [['edge'], ['on', 'at'], [], ['did-one', 'did-two'], []];
  const below = [...inputs.slice(0, level + 1).flat(), ...STRATA.slice(0, level).flat()];
  const positive = level === STRATA.length - 1 ? below : [...below, ...STRATA[level]];
  const body = fc.array(conditionOf(positive, below), { minLength: 1, maxLength: 3 });
  const rule = fc.record({ head: atomOf(STRATA[level]), body });
  return fc.array(rule, {
    minLength: 2 * STRATA[level].length,
    maxLength: 3 * STRATA[level].length,
  });
}

export const randomSheet = fc.record({
  edge: groundPairs,
  on: groundPairs,
  at: groundPairs,
  strata: fc.tuple(...STRATA.map((_, level) => rulesOf(level))),
});

function atomText([name, [first, second]]) {
  const [prefix, rest] = name.split('-');
  if (prefix === 'did') return `(does ${rest} (go ${first} ${second}))`;
  if (prefix === 'next') return `(next (${rest} ${first} ${second}))`;
  const plain = `(${name} ${first} ${second})`;
  return name === 'on' || name === 'at' ? `(true ${plain})` : plain;
}

function conditionText({ holds, not, or, distinct }) {
  if (holds) return atomText(holds);
  if (distinct) return `(distinct ${distinct.join(' ')})`;
  return not ? `(not ${conditionText(not)})` : `(or ${or.map(conditionText).join(' ')})`;
}

function ruleText({ head, body }) {
  const written = `${atomText(head)} ${body.map(conditionText).join(' ')}`;
  const bound = body.flatMap(({ holds }) => holds?.[1] ?? []);
  const loose = VARIABLES.filter(
    (variable) => written.includes(variable) && !bound.includes(variable),
  );
  return `(<= ${written} ${loose.map((variable) => `(thing ${variable})`).join(' ')})`;
}

export const sheetText = ({ edge, on, at, strata }) => `
  (role one) (role two) (thing a) (thing b) (thing c)
  ${edge.map((pair) => atomText(['edge', pair])).join(' ')}
  ${on.map((pair) => `(init (on ${pair.join(' ')}))`).join(' ')}
  ${at.map((pair) => `(init (at ${pair.join(' ')}))`).join(' ')}
  ${strata.flat().map(ruleText).join('\n')}
  (<= (legal one (go ?x ?y)) (may ?x ?y))
  (<= (legal two (go ?x ?y)) (r ?x ?y))
  (<= (legal ?role (go c c)) (role ?role))
  (<= terminal (stop a c) (not (stop c b)))
  (<= (goal ?role 100) (role ?role) (good a ?x))
  (<= (goal one 30) (good b c))`;

/** Every atom that holds, as `name first second`, by trying every value of every variable. */
function model({ edge, strata }, given) {
  const known = new Set([...edge.map((pair) => `edge ${pair.join(' ')}`), ...given]);
  const bindings = CONSTANTS.flatMap((x) =>
    CONSTANTS.flatMap((y) => CONSTANTS.map((z) => ({ '?x': x, '?y': y, '?z': z }))),
  );
  const valuesOf = (pair, binding) => pair.map((part) => binding[part] ?? part);
  const keyOf = ([name, pair], binding) => `${name} ${valuesOf(pair, binding).join(' ')}`;
  const isTrue = ({ holds, not, or, distinct }, binding) => {
    if (holds) return known.has(keyOf(holds, binding));
    if (distinct) return new Set(valuesOf(distinct, binding)).size === 2;
    return not ? !isTrue(not, binding) : or.some((part) => isTrue(part, binding));
  };
  for (const rules of strata) {
    for (let size = -1; size !== known.size;) {
      size = known.size;
      for (const { head, body } of rules) {
        for (const binding of bindings) {
          if (body.every((part) => isTrue(part, binding))) known.add(keyOf(head, binding));
        }
      }
    }
  }
  return [...known];
}

const bare = (text) => text.slice(1, -1);

/** What the sheet says of a state, and of the state after the moves. */
export function meaning(sheet, facts, moves = []) {
  const done = moves.map((move, seat) => bare(move).replace('go', `did-${ROLES[seat]}`));
  const atoms = model(sheet, [...facts.map(bare), ...done]);
  const starting = (prefix) =>
    atoms.flatMap((atom) => (atom.startsWith(prefix) ? [atom.slice(prefix.length)] : []));
  const movesOf = (name) =>
    [...new Set([...starting(name), 'c c'])].map((pair) => `(go ${pair})`).sort();
  const top = starting('good a').length > 0 ? 100 : 0;
  const over = atoms.includes('stop a c') && !atoms.includes('stop c b');
  return {
    legal: over ? [[], []] : [movesOf('may '), movesOf('r ')],
    scores: over ? { one: top || (atoms.includes('good b c') ? 30 : 0), two: top } : undefined,
    next: starting('next-')
      .map((fact) => `(${fact})`)
      .sort(),
  };
}
