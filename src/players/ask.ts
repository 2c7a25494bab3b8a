import { messageOf } from '../match/errors.js';
import { nextTask } from '../match/slices.js';
import type { MatchSnapshot } from '../match/snapshot.js';
import { viewOf, type MatchView, type Player } from './player.js';

const MAX_HOLD_MS = 1000;
/** A longer delay overflows the timer, which then fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export type FaultKind = 'threw' | 'late' | 'blocked' | 'illegal';

/** A player broke its contract. The match goes on. */
export class Fault extends Error {
  constructor(
    readonly role: string,
    readonly kind: FaultKind,
    what: string,
    options?: ErrorOptions,
  ) {
    super(`The player for ${role} ${what}`, options);
  }
}

export interface Request<State> {
  player: Player<State>;
  role: string;
  snapshot: MatchSnapshot<State>;
  signal: AbortSignal;
  /** Seconds. */
  clock?: number;
}

/** Calls `start`. Rejects with a `Fault`, or with the signal's reason. */
export function askToStart<State>(request: Request<State>): Promise<void> {
  return onTheClock(request, 'start', async (view) => {
    await timedCall(view.role, 'start', () => request.player.start?.(view));
  });
}

/** Calls `think` until it says yes, then `getTurn`. Rejects as `askToStart` does. */
export function askForTurn<State>(request: Request<State>): Promise<string> {
  const { player, role } = request;
  return onTheClock(request, 'play', async (view) => {
    while (!(await timedCall(role, 'think', () => player.think(view)))) {
      await nextTask();
      view.signal.throwIfAborted();
    }
    view.signal.throwIfAborted();
    return timedCall(role, 'getTurn', () => player.getTurn(view));
  });
}

/** Rejects as `askToStart` does. */
export function askAboutDraw<State>(request: Request<State>): Promise<boolean> {
  const { player, role } = request;
  return onTheClock(request, 'play', (view) =>
    timedCall(role, 'acceptsDraw', () => player.acceptsDraw?.(view) ?? false),
  );
}

/** Makes one call to a player, and turns what can go wrong in it into a `Fault`. */
export async function timedCall<Answer>(
  role: string,
  method: keyof Player,
  call: () => Answer | Promise<Answer>,
): Promise<Answer> {
  const began = performance.now();
  const answer = (async () => call())().catch((cause: unknown) => {
    throw new Fault(role, 'threw', `threw in ${method}: ${messageOf(cause)}`, { cause });
  });
  // Only a page has anyone who suffers while its thread is held.
  if (!('document' in globalThis) || performance.now() - began <= MAX_HOLD_MS) return answer;
  answer.catch(() => {});
  throw new Fault(role, 'blocked', `held the thread for over one second in ${method}.`);
}

async function onTheClock<State, Answer>(
  { player, role, snapshot, signal, clock }: Request<State>,
  clockName: 'start' | 'play',
  work: (view: MatchView<State>) => Promise<Answer>,
): Promise<Answer> {
  signal.throwIfAborted();
  const allowedMs = clock && !player.person ? clock * 1000 : Infinity;
  const deadline = performance.now() + allowedMs;
  const late = () => new Fault(role, 'late', `missed the ${clockName} clock of ${clock} s.`);

  const wanted = new AbortController();
  const withdrawn = new Promise<never>((_, reject) => {
    wanted.signal.addEventListener('abort', () => reject(wanted.signal.reason));
  });
  const withdraw = () => wanted.abort(signal.reason);
  signal.addEventListener('abort', withdraw);
  const timer =
    allowedMs <= MAX_TIMER_MS ? setTimeout(() => wanted.abort(late()), allowedMs) : undefined;
  try {
    const view = viewOf(snapshot, role, wanted.signal, deadline);
    const answer = await Promise.race([withdrawn, work(view)]);
    // A player that never yields keeps the timer from firing.
    if (performance.now() > deadline) throw late();
    return answer;
  } catch (error) {
    wanted.abort(error);
    throw error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', withdraw);
  }
}
