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

const PageWorker = globalThis.Worker;

function createWorker(): Worker {
  // Bundlers find the worker only in this literal form, and then rewrite the URL in it. Shadowing
  // the constructor is the one way to see the rewritten URL.
  const Worker = function (url: URL, options: WorkerOptions) {
    return fromAnyOrigin(url, options);
  } as unknown as typeof PageWorker;
  return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
}

/** A worker's script must be the page's own, so one from a CDN is imported by a blob. */
function fromAnyOrigin(url: URL, options: WorkerOptions): Worker {
  if (url.origin === self.origin) return new PageWorker(url, options);
  const script = new Blob([`import ${JSON.stringify(url.href)};`], { type: 'text/javascript' });
  const blobUrl = URL.createObjectURL(script);
  const worker = new PageWorker(blobUrl, { type: 'module' });
  URL.revokeObjectURL(blobUrl);
  return worker;
}
