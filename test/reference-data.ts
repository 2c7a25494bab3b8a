import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe, it } from 'vitest';

const ROOT = new URL('../../shared/', import.meta.url);

export const referencePath = (path) => fileURLToPath(new URL(path, ROOT));

export function readReference(path) {
  const bytes = readFileSync(referencePath(path));
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8');
}

export const referenceRows = (path) =>
  readReference(path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A suite that needs the outside reference data, and says that it skips without it. */
export function describeReference(title, suite) {
  if (existsSync(ROOT)) describe(title, suite);
  else it.skip(`${title} (skipped: ../shared is absent)`);
}
