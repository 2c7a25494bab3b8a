import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { run } from '../../src/cli/run.js';

it('serve tells of one fault, and does not crash, when a game is missing too', async () => {
  const [error, crash] = [vi.fn(), vi.fn()];
  process.on('unhandledRejection', crash);
  onTestFinished(() => void process.off('unhandledRejection', crash));
  const words = ['serve', '--game', 'missing.kif', '--jwt-secret-file', 'missing.txt'];
  expect(await run(words, { log: () => {}, error })).toBe(1);
  await sleep(100);
  expect(error.mock.calls).toEqual([[expect.stringMatching(/^Cannot read missing\./)]]);
  expect(crash).not.toHaveBeenCalled();
});
