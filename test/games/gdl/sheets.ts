import { readdirSync, readFileSync } from 'node:fs';
import { readReference, referencePath } from '../../reference-data.js';

export const demoSheet = (name) =>
  readFileSync(
    new URL(`../../../demo/games/${name.includes('.') ? name : `${name}.kif`}`, import.meta.url),
    'utf8',
  );

export const corpusSheet = (name) => readReference(`gdl/games/${name}.kif`);

/** The names of the reference files in a folder; none when the reference data is absent. */
export function referenceNames(folder, ending) {
  try {
    const files = readdirSync(referencePath(folder)).filter((file) => file.endsWith(ending));
    return files.map((file) => file.slice(0, -ending.length));
  } catch {
    return [];
  }
}
