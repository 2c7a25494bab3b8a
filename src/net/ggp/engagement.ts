import type { Player } from '../../players/player.js';
import { Thread } from '../thread.js';
import type { Notation } from './messages.js';
import type { Strategy } from './seat-thread.js';
import { Seat, type Clocks, type PlayerMaker } from './seat.js';

/**
 * A built-in player's word or a module's URL, which get a thread for each match; or a player or a
 * function that makes one, which stay on the server's thread.
 */
export type PlayerSource = string | URL | Player | PlayerMaker;

/** Kept back from a clock: the player's time ends first, and then the server answers for it. */
const MARGIN_MS = { player: 150, server: 100 };
/** How long a player may take to hear of the end before its thread is stopped. */
const FAREWELL_MS = 1000;
const MAX_TIMER_MS = 2 ** 31 - 1;

interface Place {
  call<Answer>(request: (seat: Seat) => Answer | Promise<Answer>): Promise<Answer>;
  end?(): Promise<void>;
}

function placeFor(source: PlayerSource): Place {
  if (typeof source === 'string' || source instanceof URL) {
    const strategy: Strategy = source instanceof URL ? { module: source.href } : { word: source };
    return new Thread(new URL('./seat-thread.js', import.meta.url), strategy) as unknown as Place;
  }
  const seat = new Seat(typeof source === 'function' ? source : () => source);
  return { call: async (request) => request(seat) };
}

/** Gives undefined if the work is not done by then. */
async function until<Value>(deadline: number, work: Promise<Value>): Promise<Value | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), Math.min(deadline - Date.now(), MAX_TIMER_MS));
  });
  return Promise.race([work, expiry]).finally(() => clearTimeout(timer));
}

/** One match that the server has taken on. It answers on time, whatever its player does. */
export class Engagement {
  private readonly place: Place;
  private readonly clocks: Promise<Clocks>;
  private playClockMs = 0;
  private heardAt = Date.now();
  private allowedMs = 0;
  private readonly closing = new AbortController();
  private readonly closed = new Promise<undefined>((resolve) => {
    this.closing.signal.addEventListener('abort', () => resolve(undefined));
  });

  constructor(
    source: PlayerSource,
    notation: Notation,
    start: string,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.place = placeFor(source);
    this.clocks = this.place.call((seat) => seat.open(notation, start));
  }

  /** How long the manager has been silent beyond the clock that was running. */
  get idleMs(): number {
    return Date.now() - this.heardAt - this.allowedMs;
  }

  /** Rejects if the match cannot be played. */
  async start(): Promise<void> {
    const received = this.heardAt;
    const clocks = await this.unlessClosed(this.clocks);
    if (!clocks) return;
    this.playClockMs = clocks.playClock * 1000;
    this.allowedMs = clocks.startClock * 1000;
    await this.ask(received + this.allowedMs, (seat, deadline) => seat.prepare(deadline));
  }

  /** The move to reply with; undefined if the match was closed meanwhile. */
  async play(notation: Notation, message: string): Promise<string | undefined> {
    const received = (this.heardAt = Date.now());
    if (!(await this.unlessClosed(this.clocks))) return undefined;
    this.allowedMs = this.playClockMs;
    const fallback = await this.unlessClosed(
      this.place.call((seat) => seat.advance(notation, message)),
    );
    const choice =
      fallback &&
      (await this.ask(received + this.playClockMs, (seat, by) => seat.choose(notation, by)));
    return this.closing.signal.aborted ? undefined : (choice ?? fallback ?? 'noop');
  }

  /** With the text of a `stop`, the player hears how the match ended. */
  async close(notation?: Notation, stop?: string): Promise<void> {
    this.closing.abort();
    const farewell = this.clocks.then(
      () => this.place.call((seat) => seat.close(notation, stop)).catch(this.onFault),
      () => {},
    );
    await until(Date.now() + FAREWELL_MS, farewell);
    await this.place.end?.();
  }

  private async ask<Answer>(
    clockEnd: number,
    question: (seat: Seat, deadline: number) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const answer = this.place
      .call((seat) => question(seat, clockEnd - MARGIN_MS.player))
      .catch((error) => {
        if (!this.closing.signal.aborted && error?.name !== 'AbortError') this.onFault(error);
        return undefined;
      });
    return until(clockEnd - MARGIN_MS.server, this.unlessClosed(answer));
  }

  private unlessClosed<Value>(work: Promise<Value>): Promise<Value | undefined> {
    return Promise.race([this.closed, work]);
  }
}
