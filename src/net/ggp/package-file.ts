import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of a file of this package, whether it runs from its sources or as it is installed. */
export const packageFile = (path: string): string =>
  join(dirname(createRequire(import.meta.url).resolve('board-game-element/package.json')), path);
