// Test files share a process, so that the sources are loaded and optimised once.
import { afterAll, vi } from 'vitest';

// Helpers add their hooks when they are imported, so each file must import them anew.
vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
