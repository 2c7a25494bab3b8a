// Imports point down only, and type imports count. Each list runs from the top layer to the bottom.
const SOURCE = [
  ['embed', 'frameworks'],
  ['element', 'cli'],
  ['worker', 'net'],
  ['players'],
  ['threads'],
  ['records/(?!format\\.ts|text\\.ts|syntax/|pgn-sheet|scoresheet)'],
  ['games'],
  ['records/(format\\.ts|text\\.ts|syntax/|pgn-sheet|scoresheet)'],
  ['search', 'wasm'],
  ['match'],
].map((layer) => layer.map((folder) => `src/${folder}`));

const ELEMENT = [
  ['(board-game|define)\\.ts'],
  ['controllers/'],
  ['opening/'],
  ['session/'],
  ['addons/'],
  ['views/'],
  ['chrome/'],
  ['contracts/', '(registry|pause|download)\\.ts'],
  ['text/'],
].map((layer) => layer.map((part) => `src/element/${part}`));

const anyOf = (paths) => `^(${paths.join('|')})`;

/** Nothing imports from a layer above its own, nor from a neighbour in its own. */
function downOnly(layers) {
  return layers.flatMap((layer, depth) =>
    layer.flatMap((part) => {
      const barred = layers
        .slice(0, depth + 1)
        .flat()
        .filter((other) => other !== part);
      const rule = { name: 'down-only', severity: 'error', from: { path: `^${part}` } };
      return barred.length > 0 ? { ...rule, to: { path: anyOf(barred) } } : [];
    }),
  );
}

export default {
  forbidden: [
    ...downOnly(SOURCE),
    ...downOnly(ELEMENT),
    {
      name: 'no-addon-sees-another',
      severity: 'error',
      from: { path: '^src/element/addons/', pathNot: 'addons/registry\\.ts' },
      to: { path: '^src/element/addons/[^/]+\\.ts', pathNot: 'addons/addon\\.ts' },
    },
    {
      name: 'a-game-is-named-only-in-the-registry',
      severity: 'error',
      from: {
        path: '^src/(match|search|players|worker|net/rooms|element)/',
        pathNot: '/views/[^/]+/',
      },
      to: { path: '^src/games/[^/]+/' },
    },
    {
      name: 'only-the-element-touches-the-dom',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/(element|frameworks)/' },
      to: { path: 'node_modules/lit' },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
