import { defineConfig } from 'vite';

// The demo. The package itself is built by tools/build.
export default defineConfig({
  root: 'demo',
  base: './',
  optimizeDeps: { entries: ['index.html', '../src/worker/worker.ts'] },
  worker: { format: 'es' },
});
