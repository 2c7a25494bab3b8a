import { build } from 'rolldown';
import {
  asciiOnly,
  compactTemplates,
  inlinedFiles,
  keyedHelpers,
  linkedFiles,
  plainNamespaces,
  retriedImports,
} from './plugins.js';

const transform = { target: 'es2022' };

/** Modules that are wanted together. One file of them is smaller than several, and comes sooner. */
const GROUPS = {
  // These two come first, so that they keep all that the worker needs out of the page's chunks.
  shared: ['src/games/registry', 'src/search/analyst\\.ts'],
  match: [
    'src/match/(events|bare-match|random|warnings)\\.ts',
    'src/games/source',
    'src/players/player-word',
    // The search needs these, so every match against the computer would fetch them.
    'src/games/(grid/(fields|in-a-row)|four-in-a-row/game)',
  ],
  element: ['src/index\\.ts', 'tools/build/on-failed-import'],
  play: ['src/element/controllers/open-session'],
  extras: ['src/match/(dice|with-defaults)'],
  backgammon: ['src/games/backgammon/game\\.ts'],
  thinking: [
    'src/players/computer',
    'src/worker/(client|endpoint)',
    'src/search/alpha-beta/(?!plain-form|solve)',
    'src/games/grid/(keys|line-form|ordering)',
    'src/games/four-in-a-row/fast-form',
  ],
  view: ['src/element/views/grid/(view|looks/rack)'],
};

const groups = Object.entries(GROUPS).map(([name, paths], index, all) => ({
  name,
  priority: all.length - index,
  test: new RegExp(paths.join('|').replaceAll('/', '[\\\\/]')),
}));

/**
 * `board-game.js` only names its chunks, so a page may ask for it under any query. They lie in a
 * folder named by the sources' `digest`, since a hash in every chunk's name does not compress.
 */
export async function buildBundle(digest: string): Promise<void> {
  await build({
    input: { 'board-game': 'tools/build/script.ts', embed: 'tools/build/embed-script.ts' },
    plugins: [
      compactTemplates,
      linkedFiles,
      keyedHelpers,
      retriedImports('shared'),
      plainNamespaces('shared'),
    ],
    preserveEntrySignatures: 'strict',
    checks: { ineffectiveDynamicImport: false },
    transform,
    output: {
      dir: 'dist',
      minify: true,
      comments: false,
      chunkFileNames: `chunks/${digest.slice(0, 10)}/[name].js`,
      assetFileNames: 'chunks/[name]-[hash][extname]',
      codeSplitting: { groups },
    },
  });
}

/** A classic script with everything in it, since a page from `file://` can load nothing else. */
export async function buildSingleFile(): Promise<void> {
  const name = 'boardGameScript';
  await build({
    input: 'tools/build/single-file.cjs',
    plugins: [compactTemplates, inlinedFiles(name), asciiOnly],
    // What is left of `import.meta` here is in code that only Node runs.
    transform: { ...transform, define: { 'import.meta': '{}' } },
    output: {
      file: 'dist/board-game.single.js',
      format: 'iife',
      minify: true,
      comments: false,
      codeSplitting: false,
      postBanner: `(function ${name}(){"use strict";`,
      postFooter: '})();',
    },
  });
}
