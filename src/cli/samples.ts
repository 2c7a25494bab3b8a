import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { packageFile } from '../net/ggp/package-file.js';
import { readText } from './files.js';

const FOLDER = packageFile('demo/games');
const SAMPLES = readdirSync(FOLDER).filter((file) => /\.(kif|gdl|hrf)$/.test(file));

export const SAMPLES_USAGE = SAMPLES.map((file) => parse(file).name).join(', ');

/** The path of the package's rulesheet of that name, with or without its extension. */
export function sampleNamed(name: string): string | undefined {
  const plain = (text: string) => text.toLowerCase().replaceAll('-', '');
  const sample = SAMPLES.find((file) => [file, parse(file).name].map(plain).includes(plain(name)));
  return sample && join(FOLDER, sample);
}

/** A file's text; or a sample's, if no file has that name. */
export async function readRulesheet(operand: string): Promise<string> {
  if (operand === '-' || existsSync(operand)) return readText(operand);
  return readText(sampleNamed(operand) ?? operand).catch((cause) => {
    if (parse(operand).base !== parse(operand).name) throw cause;
    throw new Error(`${cause.message} The samples are ${SAMPLES_USAGE}.`, { cause });
  });
}
