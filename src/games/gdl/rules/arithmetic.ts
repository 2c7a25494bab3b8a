const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const product = (numbers: number[]) => numbers.reduce((a, b) => a * b, 1);

/** The built-in relations of the operations dialect. One fails if its result is not finite. */
export const ARITHMETIC = new Map<string, (numbers: number[]) => number>([
  ['plus', sum],
  ['times', product],
  ['minus', ([first, ...rest]) => first - sum(rest)],
  ['quotient', ([first, ...rest]) => first / product(rest)],
  ['min', (numbers) => Math.min(...numbers)],
  ['max', (numbers) => Math.max(...numbers)],
  ['abs', ([number]) => Math.abs(number)],
  ['floor', ([number]) => Math.floor(number)],
  ['ceil', ([number]) => Math.ceil(number)],
  ['round', ([number]) => Math.round(number)],
  ['leq', ([left, right]) => Number(left <= right)],
  ['less', ([left, right]) => Number(left < right)],
]);

/** These are written with no result, and hold when it is 1. */
export const COMPARISONS = new Set(['leq', 'less']);
