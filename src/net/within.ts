/** A longer delay overflows the timer, which then fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** What `work` gives; or, if it is not done in time, what `late` gives or throws. */
export function within<Value, Late = undefined>(
  ms: number,
  work: Promise<Value>,
  late?: () => Late,
): Promise<Value | Late> {
  let timer: ReturnType<typeof setTimeout>;
  const expiry = new Promise((expire) => (timer = setTimeout(expire, Math.min(ms, MAX_TIMER_MS))));
  return Promise.race([work, expiry.then(() => late?.() as Late)]).finally(() =>
    clearTimeout(timer),
  );
}
