import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/element/**', 'test/package/**'],
    execArgv: [`--import=${new URL('./tools/typescript-threads.js', import.meta.url)}`],
    // The default leaves a core idle, which on a machine with two is half.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
