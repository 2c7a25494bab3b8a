import { FALSE, not, simplifyProduct, TRUE, type Gates, type Wire } from './gates.js';

/** One role's move inputs. Exactly one is true when `moved` is, and otherwise none. */
export interface Choice {
  wires: Wire[];
  moved: Wire;
}

/** Builds an OR of ANDs from few gates. */
export class Factoring {
  private readonly choices = new Map<Wire, Choice>();
  private counts = new Int32Array(1 << 10);

  constructor(private readonly gates: Gates) {}

  addChoice(choice: Choice): void {
    for (const wire of choice.wires) this.choices.set(wire, choice);
  }

  sumOfProducts(products: Wire[][]): Wire {
    const possible: Wire[][] = [];
    for (const product of products) {
      const simple = simplifyProduct(product);
      if (simple) possible.push(simple);
    }
    if (this.counts.length < 2 * this.gates.size) this.counts = new Int32Array(4 * this.gates.size);
    return this.factor(possible);
  }

  /** Groups the products by their most common wire: `ab + ac + d` becomes `a(b + c) + d`. */
  private factor(products: Wire[][]): Wire {
    const { gates, counts } = this;
    if (products.length <= 1) return products.length === 0 ? FALSE : gates.and(products[0]);
    if (products.some((product) => product.length === 0)) return TRUE;
    for (const product of products) for (const wire of product) counts[wire]++;
    const terms: Wire[] = [];
    const groups = new Map<Wire, Wire[][]>();
    for (const product of products) {
      let common = product[0];
      for (const wire of product) if (counts[wire] > counts[common]) common = wire;
      if (counts[common] === 1) terms.push(gates.and(product));
      else if (groups.has(common)) groups.get(common)!.push(product);
      else groups.set(common, [product]);
    }
    for (const product of products) for (const wire of product) counts[wire] = 0;
    for (const [common, group] of groups) {
      const rests = group.map((product) => product.filter((wire) => wire !== common));
      terms.push(gates.and([common, this.factor(rests)]));
    }
    return this.sum(terms);
  }

  /** Frame rules ask for any of nearly all moves, which is cheaper said as none of the others. */
  private sum(terms: Wire[]): Wire {
    const others: Wire[] = [];
    const moves = new Map<Choice, Set<Wire>>();
    for (const term of terms) {
      const choice = this.choices.get(term);
      if (!choice) others.push(term);
      else if (moves.has(choice)) moves.get(choice)!.add(term);
      else moves.set(choice, new Set([term]));
    }
    for (const [{ wires, moved }, some] of moves) {
      if (2 * some.size <= wires.length) others.push(this.gates.or([...some]));
      else
        others.push(this.gates.and([moved, ...wires.filter((wire) => !some.has(wire)).map(not)]));
    }
    return this.gates.or(others);
  }
}
