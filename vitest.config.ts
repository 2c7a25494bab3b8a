import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/element/**', 'test/package/**'],
    execArgv: [`--import=${new URL('./tools/typescript-threads.js', import.meta.url)}`],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
