import { CHANCE, parseSheet, type Sheet, type Term } from '../../games/gdl/terms.js';
import { printTerm, readTerm, type Notation } from './messages.js';

/** What the protocol needs to know of a rulesheet. */
export class Rulesheet {
  /** The one in which its game writes roles, facts and moves. */
  readonly notation: Notation;
  /** Only the role in control moves, as in the operations dialect. */
  readonly takesTurns: boolean;
  /** The place of chance's move in a joint move; -1 if it has none. */
  readonly chanceSeat: number;
  readonly sheet: Sheet;

  constructor(text: string) {
    const { dialect } = (this.sheet = parseSheet(text));
    this.notation = dialect === 'kif' ? 'kif' : 'infix';
    this.takesTurns = dialect === 'operations';
    const facts = this.rules.filter((rule) => rule.length === 2 && /^role$/i.test(`${rule[0]}`));
    this.chanceSeat = [...new Set(facts.map(([, role]) => this.print(role)))].indexOf(CHANCE);
  }

  get rules(): Term[] {
    return this.sheet.sentences.map(({ term }) => term);
  }

  /** The same game from another state. The protocol has no other way to set up a position. */
  rulesFrom(facts: readonly string[]): Term[] {
    // Other rules may read the old `init`, so it is renamed and not dropped.
    const renamed = (term: Term): Term => {
      if (typeof term === 'string') return term;
      const [head, ...parts] = term;
      if (/^init$/i.test(`${head}`) && parts.length === 1) return ['original_init', ...parts];
      return /^(<=|not|or|and)$/i.test(`${head}`) ? [head, ...parts.map(renamed)] : term;
    };
    return [...this.rules.map(renamed), ...facts.map((fact) => ['init', this.read(fact)])];
  }

  read(text: string): Term {
    return readTerm(this.notation, text);
  }

  print(term: Term): string {
    return printTerm(this.notation, term);
  }
}
