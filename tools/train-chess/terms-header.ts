import type { Operation, Program } from '../../src/games/chess/engine/square-sets.js';

function expressionOf(operation: Operation): string {
  switch (operation.op) {
    case 'men':
      return `men[${operation.kind}]`;
    case 'constant':
      return `Pair{${operation.bits}u, ${operation.bits}u}`;
    case 'and':
      return `s${operation.a} & s${operation.b}`;
    case 'or':
      return `s${operation.a} | s${operation.b}`;
    case 'without':
      return `s${operation.a} & ~s${operation.b}`;
    case 'shift':
      return `s${operation.a} ${operation.by > 0 ? '<<' : '>>'} ${Math.abs(operation.by)}`;
    case 'theirs':
      return `theirs(s${operation.a})`;
    case 'ifAny':
      return `Pair(s${operation.a} != 0)`;
  }
}

/** The engine's terms in C++, for net.h to include. */
export function makeTermsHeader({ operations, counted }: Program): string {
  return [
    `constexpr int TERMS = ${counted.length};`,
    'inline void findTerms(const Pair* men, Pair* terms) {',
    ...operations.map((operation, at) => `  Pair s${at} = ${expressionOf(operation)};`),
    ...counted.map((set, at) => `  terms[${at}] = s${set};`),
    '}\n',
  ].join('\n');
}
