// GDL's terms in both spellings, for protocols that carry them. It loads no reasoner.
export { LIST, parseInfix, printInfix } from './syntax/infix.js';
export { parseKif, printKif } from './syntax/kif.js';
export { parseSheet, spellingOf, type Dialect, type Spelling } from './syntax/sheet.js';
export type { Sentence, Term } from './syntax/term.js';
