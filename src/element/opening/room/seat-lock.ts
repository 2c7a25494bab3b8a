// Tells whether another tab is using a seat's token, and holds it against the others.

/** After a reload, the old page's lock takes a moment to go. */
const RELOAD_MS = 1000;
/** How long another tab has to say that a token is in use. */
const ANSWER_MS = 400;

type Release = () => void;

/** Gives the function that frees it again, or nothing if someone else has it. */
export function lockSeat(name: string, ofThisTab: boolean): Promise<Release | undefined> {
  if (!navigator.locks) return lockByAsking(name);
  const options = ofThisTab ? { signal: AbortSignal.timeout(RELOAD_MS) } : { ifAvailable: true };
  return new Promise((resolve) => {
    navigator.locks
      .request(name, options, (held) =>
        held ? new Promise<void>((free) => resolve(free)) : resolve(undefined),
      )
      // A sandboxed frame is refused every lock.
      .catch(() => resolve(options.signal?.aborted ? undefined : lockByAsking(name)));
  });
}

/** A page on plain http has no locks. Of two tabs that ask at once, the one with the lower lot has it. */
async function lockByAsking(name: string): Promise<Release | undefined> {
  const HELD = -1;
  const channel = new BroadcastChannel(name);
  let lot = Math.random();
  let isTaken = false;
  channel.onmessage = ({ data: other }) => {
    if (other < lot) isTaken = true;
    else if (other !== HELD) channel.postMessage(lot);
  };
  channel.postMessage(lot);
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  lot = HELD;
  return isTaken ? void channel.close() : () => channel.close();
}
