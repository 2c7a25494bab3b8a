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
