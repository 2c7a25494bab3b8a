import { TOP, type Place } from '../problem.js';
import { OPERATION } from '../syntax/infix.js';
import { argumentsOf, headOf, type Sentence, type Term } from '../syntax/term.js';

const signatureOf = (term: Term) => `${headOf(term)}/${argumentsOf(term).length}`;

const conjunctsOf = (term: Term): Term[] =>
  term[0] === 'and' ? argumentsOf(term).flatMap(conjunctsOf) : [term];

const renamed = (prefix: string, term: Term): Term => [
  `${prefix} ${signatureOf(term)}`,
  ...argumentsOf(term),
];

const withVariables = (term: Term): Term =>
  typeof term === 'string' ? term : [term[0], ...argumentsOf(term).map((_, at) => `?${at}`)];

/** One example of each relation of the state, and of each action that an operation defines. */
function survey(sentences: Sentence[]) {
  const actions = new Map<string, Sentence>();
  const stored = new Map<string, Sentence>();
  const views = new Set<string>();
  const note = (kinds: Map<string, Sentence>, term: Term, place: Place) =>
    kinds.set(signatureOf(term), { term: withVariables(term), place });

  for (const { term, place } of sentences) if (term[0] === OPERATION) note(actions, term[1], place);
  for (const { term, place } of sentences) {
    if (term[0] === OPERATION) {
      for (const effect of conjunctsOf(term[3])) {
        const fact = effect[0] === 'not' ? effect[1] : effect;
        if (!actions.has(signatureOf(fact))) note(stored, fact, place);
      }
    } else {
      const head = term[0] === '<=' ? term[1] : term;
      views.add(signatureOf(head));
      if (/^(init|base)\/1$/.test(signatureOf(head))) note(stored, head[1], place);
    }
  }
  for (const signature of stored.keys()) if (signature.startsWith('?')) stored.delete(signature);
  return { actions, stored, views };
}

/**
 * Rewrites the operations dialect as classic GDL. Only the role in control has legal moves. An
 * effect that names an action sets it off in the same step, and adding wins over deleting.
 */
export function translateOperations(sentences: Sentence[]): Sentence[] {
  const { actions, stored, views } = survey(sentences);
  const rules: Sentence[] = [];
  const rule = (place: Place, ...parts: Term[]) => rules.push({ term: ['<=', ...parts], place });

  const condition = (term: Term): Term => {
    const signature = signatureOf(term);
    if (signature === 'legal/1') return renamed('may', term);
    if (signature === 'countofall/3') return [term[0], term[1], condition(term[2]), term[3]];
    if (/^(not|and|or)\//.test(signature)) return [term[0], ...argumentsOf(term).map(condition)];
    if (term === 'true') return ['and'];
    return stored.has(signature) && !views.has(signature) ? ['true', term] : term;
  };
  const outcome = (effect: Term): Term => {
    if (effect[0] === 'not') return renamed('deletes', effect[1]);
    return actions.has(signatureOf(effect)) ? renamed('performs', effect) : ['next', effect];
  };

  let legalPlace: Place | undefined;
  for (const { term, place } of sentences) {
    if (term[0] === OPERATION) {
      for (const effect of conjunctsOf(term[3])) {
        rule(place, outcome(effect), renamed('performs', term[1]), condition(term[2]));
      }
    } else {
      const [head, ...body] = term[0] === '<=' ? argumentsOf(term) : [term];
      const isLegal = signatureOf(head) === 'legal/1';
      if (isLegal) legalPlace ??= place;
      rule(place, isLegal ? renamed('may', head) : head, ...body.map(condition));
    }
  }
  for (const { term, place } of actions.values()) {
    rule(place, renamed('performs', term), ['does', '?role', term]);
  }
  for (const [signature, { term, place }] of stored) {
    rule(place, ['next', term], ['true', term], ['not', renamed('deletes', term)]);
    if (views.has(signature)) rule(place, term, ['true', term]);
  }
  const mayMove = [
    ['control', '?role'],
    ['legal', '?action'],
  ].map(condition);
  rule(legalPlace ?? TOP, ['legal', '?role', '?action'], ...mayMove);
  return rules;
}
