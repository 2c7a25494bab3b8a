// Makes dist/: the bundle for a script tag, the single file, and plain modules for bundlers.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildBundle, buildSingleFile } from './bundles.js';

const STAMP = 'dist/.stamp';

function buildModules(): void {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
  // The compiler emits only modules. The files that they reach by URL must lie beside them.
  const filter = (path: string) => !/(?<!\.d)\.ts$|embed$/.test(path);
  cpSync('src', 'dist/modules', { recursive: true, filter });
}

function sourcesDigest(): string {
  const files = ['src', 'tools/build']
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of [...files.sort(), 'package.json', 'package-lock.json', 'tsconfig.build.json'])
    hash.update(file).update(existsSync(file) ? readFileSync(file) : '');
  return hash.digest('hex');
}

// npm runs `prepare` on installing and on packing, and twice for a git URL.
const digest = sourcesDigest();
const isFresh = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === digest;
if (!(isFresh && process.argv.includes('--if-stale'))) {
  rmSync('dist', { recursive: true, force: true });
  await buildBundle(digest);
  await buildSingleFile();
  buildModules();
  cpSync('src/embed/embed.html', 'dist/embed.html');
  writeFileSync(STAMP, digest);
}
