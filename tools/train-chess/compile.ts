import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TERMS } from '../../src/games/chess/engine/terms.js';
import { compileProgram } from '../train-backgammon/compile.js';
import { makeTermsHeader } from './terms-header.js';

/** Builds a C++ program with the trainer's headers, for this processor, and gives its path. */
export function compile(source: string, folder: string): string {
  writeFileSync(join(folder, 'terms.h'), makeTermsHeader(TERMS));
  const includes = [folder, import.meta.dirname].map((path) => `-I${path}`);
  return compileProgram(source, folder, includes);
}
