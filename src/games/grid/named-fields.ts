import { quote } from '../../match/errors.js';
import { Fields } from './fields.js';

/** Fields that moves are written by, from `a1` at the top left. */
export class NamedFields extends Fields {
  readonly #names = this.all.map((field) => {
    const { x, y } = this.spotOf(field);
    return `${String.fromCharCode(97 + x)}${y + 1}`;
  });

  nameOf(field: number): string {
    return this.#names[field];
  }

  /** Reads a name in either case, or throws what a name looks like. */
  named(text: string): number {
    const [, letter, row] = /^([a-z])[\s,-]*(\d+)$/.exec(text.toLowerCase()) ?? [];
    const field = letter && this.at(letter.charCodeAt(0) - 97, Number(row) - 1);
    if (typeof field === 'number') return field;
    const last = this.nameOf(this.all.length - 1);
    throw new Error(`${quote(text)} is not a field; the fields are a1 to ${last}.`);
  }

  namesOfEmpty(taken: readonly number[]): string[] {
    const isTaken = new Set(taken);
    return this.#names.filter((_, field) => !isTaken.has(field));
  }

  /** The name of the empty field that `text` means. */
  readEmpty(taken: readonly number[], text: string): string {
    const field = this.named(text);
    if (taken.includes(field)) throw new Error(`${this.nameOf(field)} is taken.`);
    return this.nameOf(field);
  }
}

/** The words of a list of fields, such as `f5d6`, `F5, D6` or `1. f5 d6`. */
export function fieldNamesIn(text: string): string[] {
  return text.replace(/(^|\s)\d+\./g, ' ').match(/[a-z]\d+|[^\s,;]+/gi) ?? [];
}
