/** Starts a worker; rejects where the page forbids one, or when its script does not load. */
export async function spawnWorker(): Promise<Worker> {
  const worker = createWorker();
  await new Promise((resolve, reject) => {
    worker.addEventListener('message', resolve, { once: true });
    worker.addEventListener('error', (event) => {
      worker.terminate();
      reject(new Error(event.message || 'the worker was blocked or did not load'));
    });
  });
  return worker;
}

/**
 * Bundlers find a worker only in this literal form, with the global `Worker`, and then rewrite the
 * URL in it. Standing in for the constructor during the call is the one way to see that URL.
 */
function createWorker(): Worker {
  const Native = globalThis.Worker;
  globalThis.Worker = new Proxy(Native, {
    construct: (_, [url, options]) => fromAnyOrigin(Native, url, options),
  });
  try {
    return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  } finally {
    globalThis.Worker = Native;
  }
}

/** A worker's script must be the page's own, so one from a CDN is imported by a blob. */
function fromAnyOrigin(Native: typeof Worker, url: URL | string, options?: WorkerOptions): Worker {
  const { href, origin, protocol } = new URL(url, location.href);
  if (origin === self.origin && protocol !== 'blob:') return new Native(trusted(href), options);
  const quoted = JSON.stringify(href);
  const loader = options?.type ? `import ${quoted}` : `importScripts(${quoted})`;
  const isBlob = protocol === 'blob:';
  const blobUrl = isBlob
    ? href
    : URL.createObjectURL(new Blob([loader], { type: 'text/javascript' }));
  try {
    // The single file is a blob already, and a page from `file://` can run it only as a classic script.
    return new Native(trusted(blobUrl), isBlob ? {} : options);
  } finally {
    URL.revokeObjectURL(blobUrl);
  }
}

interface Policy {
  createScriptURL(url: string): string;
}

let policy: Policy | undefined;

/** The policy never leaves this module, so it vouches only for the worker's own URL. */
function trusted(url: string): string {
  const { trustedTypes } = globalThis as {
    trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  };
  policy ??= trustedTypes?.createPolicy('board-game', { createScriptURL: (own) => own });
  return policy?.createScriptURL(url) ?? url;
}
