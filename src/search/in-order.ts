import { quote } from '../match/errors.js';

const MAX_THREADS = 256;

/** How many answers may wait for a slow one before them, for each thread. */
const WAITING = 16;

export function checkThreads(threads: number): void {
  if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS)
    throw new RangeError(
      `threads is a whole number from 1 to ${MAX_THREADS}, not ${quote(threads)}.`,
    );
}

/** Works on up to `threads` jobs at once, and gives their answers in the order of the jobs. */
export async function* inOrder<Job, Answer>(
  jobs: Iterable<Job>,
  threads: number,
  work: (job: Job) => Promise<Answer>,
): AsyncGenerator<Answer> {
  checkThreads(threads);
  const rest = jobs[Symbol.iterator]();
  const begun: Promise<Answer>[] = [];
  let running = 0;
  let wanted = true;
  function begin(): void {
    while (wanted && running < threads && begun.length < WAITING * threads) {
      const { done, value: job } = rest.next();
      if (done) return;
      const answer = work(job);
      running++;
      begun.push(answer);
      answer.then(
        () => {
          running--;
          if (threads > 1) begin();
        },
        () => (wanted = false),
      );
    }
  }
  try {
    for (begin(); begun.length > 0; begin()) yield await begun.shift()!;
  } finally {
    wanted = false;
  }
}
