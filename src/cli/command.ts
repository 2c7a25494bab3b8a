import type { ParseArgsConfig } from 'node:util';

export type Output = Pick<Console, 'log' | 'error'>;

export type OptionValues = Record<string, string | boolean | (string | boolean)[] | undefined>;

/** The default export of a command's file. */
export interface Command {
  /** Shown by `--help`, and after a `UsageError`. */
  usage: string;
  options: NonNullable<ParseArgsConfig['options']>;
  /** Resolves to the exit status. Of an error, only the message is shown. */
  run(operands: string[], options: OptionValues, output: Output): Promise<number>;
}

/** The command line is wrong, as opposed to what it names. */
export class UsageError extends Error {}

export function portOption(options: OptionValues): number | undefined {
  const port = numberOption(options, 'port');
  if (port === undefined || (Number.isInteger(port) && port < 2 ** 16)) return port;
  throw new UsageError('--port takes a whole number up to 65535.');
}

export function numberOption(options: OptionValues, name: string): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  const number = String(text).trim() === '' ? NaN : Number(text);
  if (number >= 0 && number < Infinity) return number;
  throw new UsageError(`--${name} takes a number from 0 up, not "${text}".`);
}
