import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TERMS } from '../../src/games/chess/engine/terms.js';
import { COMPILER } from '../train/compile.js';
import { makeTermsHeader } from './terms-header.js';

/** Builds a C++ program with the trainer's headers, for this processor, and gives its path. */
export function compile(source: string, folder: string): string {
  const program = join(folder, 'trainer');
  writeFileSync(join(folder, 'terms.h'), makeTermsHeader(TERMS));
  const flags = ['-std=c++20', '-O3', '-ffast-math', '-pthread', '-Wno-psabi'];
  if (process.arch === 'x64') flags.push('-march=native');
  const includes = [folder, import.meta.dirname].map((path) => `-I${path}`);
  execFileSync(COMPILER, [...flags, ...includes, source, '-o', program], { stdio: 'inherit' });
  return program;
}
