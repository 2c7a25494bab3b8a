import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { frame, PAGES } from './demo/server/frame.js';
import { rooms } from './demo/server/rooms.js';

// This serves and builds the site. The package's own `dist` is made by tools/build.
const root = join(import.meta.dirname, 'demo');

/** Pages name these by URL, as a host's own page would, so they keep their names. */
const samples: Plugin = {
  name: 'samples',
  writeBundle({ dir }) {
    for (const folder of ['games', 'matches', 'scripts']) {
      cpSync(join(root, folder), join(dir!, folder), { recursive: true });
    }
  },
};

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  plugins: [frame, samples, rooms],
  optimizeDeps: { entries: ['*.html', 'playground/*worker.ts', '../src/worker/worker.ts'] },
  worker: { format: 'es' },
  build: {
    outDir: '../site',
    emptyOutDir: true,
    target: 'es2022',
    // Older targets would rewrite `light-dark()`.
    cssTarget: 'chrome123',
    assetsInlineLimit: 0,
    rolldownOptions: { input: Object.keys(PAGES).map((page) => join(root, page)) },
  },
});
