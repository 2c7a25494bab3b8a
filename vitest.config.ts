import { defineConfig } from 'vitest/config';

/** These hear a warning that a process gives only once. */
const ALONE = ['test/games/chess/evaluation.test.ts'];

const root = import.meta.dirname.replaceAll('\\', '/').replace(/\W/g, '\\$&');

export default defineConfig({
  test: {
    execArgv: [`--import=${new URL('./tools/typescript-threads.js', import.meta.url)}`],
    // Node imports these itself, and keeps them from one test file to the next.
    server: { deps: { external: [new RegExp(`^${root}/(src|tools)/`)] } },
    // The default leaves a core idle, which on a machine with two is half.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'together',
          include: ['test/**/*.test.ts'],
          exclude: ['test/element/**', 'test/package/**', ...ALONE],
          isolate: false,
          setupFiles: 'test/between-files.ts',
        },
      },
      { extends: true, test: { name: 'alone', include: ALONE } },
    ],
  },
});
