// GDL's terms in both spellings, for protocols that carry them. It loads no reasoner.
export { CHANCE, IDLE } from './state.js';
export { LIST, parseInfix, printInfix } from './syntax/infix.js';
export { parseKif, printKif } from './syntax/kif.js';
export { parseSheet, type Sheet } from './syntax/sheet.js';
export type { Term } from './syntax/term.js';
