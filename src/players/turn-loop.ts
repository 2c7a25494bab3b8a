import { drawWordIn } from '../match/actions.js';
import { messageOf, quote } from '../match/errors.js';
import type { Outcome } from '../match/events.js';
import { pick, seededRandom } from '../match/random.js';
import { Slices } from '../match/slices.js';
import type { MatchSnapshot } from '../match/snapshot.js';
import { startsWhenPlayed, type Table } from '../match/table.js';
import { askAboutDraw, askForTurn, askToStart, Fault, timedCall, type Request } from './ask.js';
import { viewOf, type Player } from './player.js';
import type { Timekeeper } from './timekeeper.js';

export type Players<State = unknown> = Readonly<Record<string, Player<State> | undefined>>;

/** The clocks are read anew for each turn, so they may be getters. */
export interface PlayOptions {
  /** Seconds for `start`. */
  startClock?: number;
  /** Seconds for each turn. */
  playClock?: number;
  /** Abandons the match: the players are told, and the promise rejects with the reason. */
  signal?: AbortSignal;
  /** A player threw, was late or answered illegally, and a random action is played for it. */
  onFault?(fault: Fault): void;
  /** A match's clock has begun to run. */
  onClock?(): void;
  /** Awaited before anyone is asked to act: resolve it when all events have been shown. */
  shown?(): Promise<void>;
}

/** Plays a match to its end with one player for each role. */
export async function playMatch<State>(
  match: Table<State>,
  players: Players<State>,
  options: PlayOptions = {},
): Promise<Outcome> {
  for (const role of match.now.roles) {
    const { think, getTurn } = players[role] ?? {};
    if (typeof think !== 'function' || typeof getTurn !== 'function') {
      throw new Error(`The role ${role} needs a player with think and getTurn.`);
    }
  }
  if (startsWhenPlayed.delete(match)) await match.startDice?.();
  return runTurns(match, players, options);
}

/**
 * The one turn loop. A role without a player is left to act from elsewhere, and the loop follows
 * whatever else changes the table: an undo or a resignation withdraws the questions it outdates.
 */
export function runTurns<State>(
  table: Table<State>,
  players: Players<State>,
  options: PlayOptions = {},
): Promise<Outcome> {
  return new TurnLoop(table, players, options).run();
}

interface OpenTurn {
  /** What was asked about: the latest step that stood, or the draw on offer. */
  about: unknown;
  question: AbortController;
}

/** It stays the same through an offer of a draw, which adds events and leaves the turn as it was. */
const turnOf = (now: MatchSnapshot) => (now.followsUndo ? now.event : now.step);

class TurnLoop<State> {
  readonly #openTurns = new Map<string, OpenTurn>();
  readonly #openOffers = new Map<string, OpenTurn>();
  #timekeeper?: Timekeeper;
  /** The turn for which the clocks were started. */
  #timed?: unknown;
  readonly #running = new AbortController();
  readonly #random = seededRandom();
  #wake = () => {};

  constructor(
    private readonly table: Table<State>,
    private readonly players: Players<State>,
    private readonly options: PlayOptions,
  ) {}

  async run(): Promise<Outcome> {
    const { signal } = this.options;
    signal?.throwIfAborted();
    const abandon = () => this.#halt(signal?.reason);
    signal?.addEventListener('abort', abandon);
    const unwatch = this.table.watch(() => this.#withdrawOutdated());
    try {
      await this.#findTimekeeper();
      await this.#startPlayers();
      const outcome = await this.#play();
      await this.#stopPlayers();
      return outcome;
    } catch (error) {
      this.#halt(error);
      throw error;
    } finally {
      if (!this.#running.signal.aborted) this.#timekeeper?.stop();
      unwatch();
      signal?.removeEventListener('abort', abandon);
    }
  }

  get #seats(): [string, Player<State>][] {
    return this.table.now.roles.flatMap((role) => {
      const player = this.players[role];
      return player ? [[role, player] as [string, Player<State>]] : [];
    });
  }

  async #findTimekeeper(): Promise<void> {
    const { table, players } = this;
    if (!table.now.timeControl || !table.stopwatch) return;
    const isProgram = (role: string) => players[role] !== undefined && !players[role].person;
    const { Timekeeper } = await import('./timekeeper.js');
    this.#running.signal.throwIfAborted();
    this.#timekeeper = new Timekeeper(table, isProgram, (error) => this.#halt(error));
  }

  async #startPlayers(): Promise<void> {
    const { signal } = this.#running;
    const request = { snapshot: this.table.now, signal, clock: this.options.startClock };
    await Promise.all(
      this.#seats.map(([role, player]) =>
        askToStart({ ...request, role, player }).catch((error) => this.#report(error)),
      ),
    );
  }

  async #stopPlayers(): Promise<void> {
    for (const [role, player] of this.#seats) {
      const view = viewOf(this.table.now, role, this.#running.signal);
      await timedCall(role, 'stop', () => player.stop?.(view)).catch((error) =>
        this.#report(error),
      );
    }
  }

  async #play(): Promise<Outcome> {
    // Players that answer at once would otherwise hold the thread for the whole match.
    const slices = new Slices();
    for (;;) {
      if (slices.due) await slices.rest();
      const changed = new Promise<void>((resolve) => (this.#wake = resolve));
      const { now } = this.table;
      await Promise.race([this.options.shown?.(), changed]);
      this.#running.signal.throwIfAborted();
      if (now !== this.table.now) continue;
      if (now.outcome) return now.outcome;
      this.#timed = turnOf(now);
      this.#timekeeper?.start();
      if (this.#timekeeper) this.options.onClock?.();
      const { waitingFor = [] } = now.offer ?? {};
      for (const role of waitingFor) this.#openOffer(role, now);
      // A program answers an offer before it moves, since moving would decline it.
      for (const role of now.toAct) if (!this.#openOffers.has(role)) this.#openTurn(role, now);
      await changed;
      this.#running.signal.throwIfAborted();
    }
  }

  #openOffer(role: string, snapshot: MatchSnapshot<State>): void {
    const player = this.players[role];
    if (!player || player.person || this.#openOffers.has(role)) return;
    const question = new AbortController();
    const { signal } = question;
    this.#openOffers.set(role, { about: snapshot.offer!.by, question });
    this.#openTurns.get(role)?.question.abort();
    this.#openTurns.delete(role);
    const answer = async () => {
      const accepts = await askAboutDraw({
        player,
        role,
        snapshot,
        signal,
        clock: this.options.playClock,
      }).catch((error) => (signal.throwIfAborted(), this.#report(error)));
      await this.table.act(role, accepts ? 'accept draw' : 'decline draw');
    };
    answer().catch((error) => signal.aborted || this.#halt(error));
  }

  #openTurn(role: string, snapshot: MatchSnapshot<State>): void {
    const player = this.players[role];
    if (!player || this.#openTurns.has(role)) return;
    const question = new AbortController();
    this.#openTurns.set(role, { about: turnOf(snapshot), question });
    const { signal } = question;
    this.#takeTurn({ player, role, snapshot, signal, clock: this.options.playClock }).catch(
      (error) => signal.aborted || this.#halt(error),
    );
  }

  async #takeTurn(request: Request<State>): Promise<void> {
    const { player, role, snapshot, signal } = request;
    for (let hasOffered = false; ;) {
      try {
        const action = await askForTurn(request);
        const offers = drawWordIn(snapshot, role, String(action));
        if (offers && hasOffered) throw new Fault(role, 'illegal', 'offered a draw twice.');
        await this.#submit(request, action);
        if (!offers) return;
        // An offer is no move, so one is still owed.
        hasOffered = true;
        continue;
      } catch (error) {
        signal.throwIfAborted();
        if (!player.isHeldUp) this.#report(error);
      }
      if (!player.person && !player.isHeldUp)
        return this.table.act(role, pick(snapshot.legal(role), this.#random));
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  async #submit({ role, snapshot, signal }: Request<State>, action: string): Promise<void> {
    signal.throwIfAborted();
    this.#timekeeper?.excuseSleep();
    try {
      await this.table.act(role, action);
    } catch (cause) {
      // When a listed action fails, it is the rules that broke and not the player.
      if (snapshot.legal(role).includes(action)) throw cause;
      // The reason lists what the role could have played.
      if (snapshot.info.hasSecrets) throw new Fault(role, 'illegal', 'gave an illegal answer.');
      const what = `answered ${quote(action)}, which is illegal: ${messageOf(cause)}`;
      throw new Fault(role, 'illegal', what, { cause });
    }
  }

  #report(error: unknown): void {
    if (!(error instanceof Fault)) throw error;
    this.options.onFault?.(error);
  }

  #withdrawOutdated(): void {
    if (this.#running.signal.aborted) return;
    const { now } = this.table;
    const withdraw = (
      open: Map<string, OpenTurn>,
      standing: unknown,
      roles: readonly string[] = [],
    ) => {
      for (const [role, { about, question }] of open) {
        if (about === standing && roles.includes(role)) continue;
        open.delete(role);
        question.abort();
      }
    };
    withdraw(this.#openTurns, turnOf(now), now.toAct);
    withdraw(this.#openOffers, now.offer?.by, now.offer?.waitingFor);
    // An offer or a hint does not stop a clock, though the screen may take a while to show it.
    if (this.#timekeeper?.isRunning && this.#timed === turnOf(now)) this.#timekeeper.start();
    else this.#timekeeper?.stop();
    this.#wake();
  }

  #halt(reason: unknown): void {
    if (this.#running.signal.aborted) return;
    this.#running.abort(reason);
    this.#timekeeper?.stop();
    for (const { question } of [...this.#openTurns.values(), ...this.#openOffers.values()])
      question.abort(reason);
    for (const [role, player] of this.#seats) {
      timedCall(role, 'abort', () => player.abort?.()).catch((error) => this.#report(error));
    }
    this.#wake();
  }
}
