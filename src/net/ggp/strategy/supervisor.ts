// The main thread of a strategy's process. The strategy runs in a second one, so that this one can
// watch its memory, and end it when the manager is gone, even while it loops.
import { MessageChannel, Worker } from 'node:worker_threads';
import { fileNameOf, locate, outOfMemory } from './locate.js';

/** What Node and the rules take in a process, beside the strategy's own memory. */
const OVERHEAD_MEGABYTES = 200;
const WATCH_MS = 50;

const [url, limit] = process.argv.slice(2);
const megabytes = Number(limit);

const fail = (failure: string) => process.send!({ failure }, () => process.exit());

const { port1, port2 } = new MessageChannel();
const worker = new Worker(new URL('./thread.js', import.meta.url), {
  workerData: { port: port2, settings: url },
  transferList: [port2],
  resourceLimits: { maxOldGenerationSizeMb: megabytes },
});
worker.on('error', (error: NodeJS.ErrnoException) => {
  const isFull = error?.code === 'ERR_WORKER_OUT_OF_MEMORY';
  fail(isFull ? outOfMemory(megabytes) : locate(error, fileNameOf(url)));
});
worker.on('exit', () => fail('it ended its own process.'));
port1.on('message', (message) => process.send!(message));
process.on('message', (message) => port1.postMessage(message));
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

// The heap's own limit does not count typed arrays.
setInterval(() => {
  if (process.memoryUsage.rss() / 2 ** 20 > megabytes + OVERHEAD_MEGABYTES)
    fail(outOfMemory(megabytes));
}, WATCH_MS);
