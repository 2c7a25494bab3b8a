import { IDLE } from '../../games/gdl/terms.js';
import type { Player } from '../../players/player.js';
import { Thread } from '../../threads/thread.js';
import { within } from '../within.js';
import { peekStartClock, type Clocks, type Notation } from './messages.js';
import { Seat, type PlayerMaker } from './seat.js';
import type { SeatSettings } from './seat-thread.js';
import type { ServerLoad } from './server-load.js';

/**
 * A built-in player's word or a strategy file's URL, which get a thread for each match; or a player or a
 * function that makes one, which stay on the server's thread.
 */
export type PlayerSource = string | URL | Player | PlayerMaker;

/** Kept back from a clock: the player's time ends first, and then the server answers for it. */
const MARGIN_MS = { player: 150, server: 100 };
/** In a crowd a reply takes longer to leave: this much for each match on a core, up to a share of the clock. */
const CROWD_MARGIN = { ms: 15, share: 0.25 };
/** How long a player may take to hear of the end before its thread is stopped. */
const STOP_MS = 1000;

/** What all of a server's matches have in common. */
export interface Resources extends Pick<SeatSettings, 'strategyMegabytes' | 'threads'> {
  load: ServerLoad;
}

/** Where a `Seat` runs: on a thread of its own, or on the server's. */
interface SeatHost {
  call<Answer>(request: (seat: Seat) => Answer | Promise<Answer>): Promise<Answer>;
  end?(): Promise<void>;
}

const hasThreads = (source: PlayerSource) => typeof source === 'string' || source instanceof URL;

function hostFor(source: PlayerSource, { load, ...limits }: Resources): SeatHost {
  if (hasThreads(source)) {
    const strategy = source instanceof URL ? { module: source.href } : { word: source };
    const settings: SeatSettings = { strategy, load: load.memory, ...limits };
    return new Thread(
      new URL('./seat-thread.js', import.meta.url),
      settings,
    ) as unknown as SeatHost;
  }
  const seat = new Seat(() => (typeof source === 'function' ? source() : source));
  return { call: async (request) => request(seat) };
}

/** One match that the server has taken on. It answers on time, whatever its player does. */
export class ServedMatch {
  private host!: SeatHost;
  private readonly clocks: Promise<Clocks>;
  private playClockMs = 0;
  private heardAt = Date.now();
  private allowedMs: number;
  private readonly closing = new AbortController();
  private readonly closed = new Promise<undefined>((resolve) => {
    this.closing.signal.addEventListener('abort', () => resolve(undefined));
  });

  constructor(
    source: PlayerSource,
    private readonly resources: Resources,
    notation: Notation,
    start: string,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.allowedMs = 1000 * (peekStartClock(start) ?? Infinity);
    const open = () => {
      this.closing.signal.throwIfAborted();
      this.host = hostFor(source, resources);
      return this.host.call((seat) => seat.open(notation, start));
    };
    this.clocks = hasThreads(source) ? resources.load.inTurn(open) : open();
  }

  /** How long the manager has been silent beyond the clock that was running. */
  get idleMs(): number {
    return Date.now() - this.heardAt - this.allowedMs;
  }

  /** Rejects if the match cannot be played. It gives false if a crowded server has no time for it. */
  async start(): Promise<boolean> {
    const received = this.heardAt;
    const opened = this.unlessClosed(this.clocks);
    const isCrowded = this.resources.load.crowding > 1;
    const clocks = await (isCrowded ? this.inTime(received, opened) : opened);
    if (!clocks) return false;
    this.playClockMs = clocks.playClock * 1000;
    this.allowedMs = clocks.startClock * 1000;
    await this.ask(received, (seat, deadline) => seat.prepare(deadline));
    return true;
  }

  /** The move to reply with; undefined if the match was closed meanwhile. */
  async play(notation: Notation, message: string): Promise<string | undefined> {
    const received = (this.heardAt = Date.now());
    if (!(await this.unlessClosed(this.clocks))) return undefined;
    this.allowedMs = this.playClockMs;
    const fallback = await this.unlessClosed(
      this.host.call((seat) => seat.advance(notation, message)),
    );
    const choice = fallback && (await this.ask(received, (seat, by) => seat.choose(notation, by)));
    return this.closing.signal.aborted ? undefined : (choice ?? fallback ?? IDLE);
  }

  /** With the text of a `stop`, the player hears how the match ended. */
  async close(notation?: Notation, stop?: string): Promise<void> {
    this.closing.abort();
    const stopped = this.clocks.then(
      () => this.host.call((seat) => seat.close(notation, stop)).catch(this.onFault),
      () => {},
    );
    await within(STOP_MS, stopped);
    await this.host?.end?.();
  }

  /** When the running clock ends for one of them, if its message came at that time. */
  private deadlineFor(who: keyof typeof MARGIN_MS, received: number): number {
    const { allowedMs } = this;
    const others = Math.max(this.resources.load.crowding - 1, 0);
    const more = Math.min(CROWD_MARGIN.ms * others, CROWD_MARGIN.share * allowedMs);
    return received + allowedMs - MARGIN_MS[who] - more;
  }

  private async ask<Answer>(
    received: number,
    question: (seat: Seat, deadline: number) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const answer = this.host
      .call((seat) => question(seat, this.deadlineFor('player', received)))
      .catch((error) => {
        if (!this.closing.signal.aborted && error?.name !== 'AbortError') this.onFault(error);
        return undefined;
      });
    return this.inTime(received, this.unlessClosed(answer));
  }

  /** Gives undefined once the server must answer a message that came at that time. */
  private inTime<Value>(received: number, work: Promise<Value>): Promise<Value | undefined> {
    return within(this.deadlineFor('server', received) - Date.now(), work);
  }

  private unlessClosed<Value>(work: Promise<Value>): Promise<Value | undefined> {
    return Promise.race([this.closed, work]);
  }
}
