import { defineConfig, type Plugin } from 'vite';

/** A minifier leaves the inside of a template alone, and a stylesheet is half indentation. */
const compactStyles: Plugin = {
  name: 'compact-styles',
  transform(code, id) {
    if (!id.includes('/src/element/')) return undefined;
    const compact = (sheet: string) =>
      sheet.replace(/\/\*.*?\*\//gs, '').replace(/\s*([{};])\s+/g, '$1');
    return { code: code.replace(/\bcss`[^`$]*`/g, compact), map: null };
  },
};

const names = {
  chunkFileNames: 'chunks/[name]-[hash].js',
  assetFileNames: 'chunks/[name]-[hash][extname]',
};

// `vite` serves the demo, and `vite build` makes the bundle for the script tag.
export default defineConfig(({ command }) => ({
  root: command === 'serve' ? 'demo' : '.',
  base: './',
  plugins: command === 'build' ? [compactStyles] : [],
  optimizeDeps: { entries: ['index.html', '../src/worker/worker.ts'] },
  worker: {
    format: 'es' as const,
    rolldownOptions: { output: { ...names, entryFileNames: names.chunkFileNames } },
  },
  build: {
    target: 'es2022',
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: 'src/index.ts',
      preserveEntrySignatures: 'allow-extension' as const,
      output: { ...names, entryFileNames: 'board-game.js' },
    },
  },
}));
