import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const COMPILER = process.env.CXX ?? 'g++';

const IS_X64 = process.arch === 'x64';

/** Builds a C++ program in the folder, for this processor, and gives its path. */
export function compileProgram(source: string, folder: string, moreFlags: string[]): string {
  const program = join(folder, 'trainer');
  const flags = ['-std=c++20', '-O3', '-ffast-math', '-pthread', '-Wno-psabi'];
  if (IS_X64) flags.push('-march=native');
  execFileSync(COMPILER, [...flags, ...moreFlags, source, '-o', program], { stdio: 'inherit' });
  return program;
}

export function compileTrainer(folder: string): string {
  const source = join(import.meta.dirname, 'main.cpp');
  return compileProgram(source, folder, IS_X64 ? ['-mprefer-vector-width=512'] : []);
}
