import type * as Retry from './retry-import.js';

let code: typeof Retry | undefined;

// The retry itself loads under a new URL each time, until it has loaded once.
Reflect.set(
  globalThis,
  Symbol.for('board-game-element.retry'),
  async (url: string, error: Error) => {
    const fresh = `${new URL('./retry-import.js', import.meta.url)}?${Math.random()}`;
    const loaded = code ?? (await import(fresh).catch(() => Promise.reject(error)));
    return (code ??= loaded as typeof Retry).retry(url);
  },
);
