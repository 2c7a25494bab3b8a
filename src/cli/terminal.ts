/** Someone else's text, with nothing in it that could steer a terminal or forge a line of a log. */
export const oneLine = (text: string) =>
  text.replace(/\s*[\r\n]\s*/g, ' ').replace(/\p{Cc}/gu, '\uFFFD');

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function showProgress(done: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < 1 ? `\r${Math.floor(done * 100)}%` : '\r    \r');
}

/** Gives the work a signal that Ctrl-C or SIGTERM aborts. A second one ends the process at once. */
export async function interruptible<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const interrupt = () => controller.abort(new Error('Interrupted.'));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await work(controller.signal);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}
