import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const COMPILER = process.env.CXX ?? 'g++';

/** Builds the native trainer for this processor, and gives the program's path. */
export function compileTrainer(folder: string): string {
  const program = join(folder, 'trainer');
  const flags = ['-std=c++20', '-O3', '-ffast-math', '-pthread', '-Wno-psabi'];
  if (process.arch === 'x64') flags.push('-march=native', '-mprefer-vector-width=512');
  const source = join(import.meta.dirname, 'main.cpp');
  execFileSync(COMPILER, [...flags, source, '-o', program], { stdio: 'inherit' });
  return program;
}
