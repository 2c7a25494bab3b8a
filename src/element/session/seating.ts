import { runTurns } from '../../players/turn-loop.js';
import type { MatchController } from '../controllers/match-controller.js';
import { Person } from './person.js';
import type { Presenter } from './presenter.js';
import { readSeats, type Seat } from './seats.js';
import type { Venue } from './match-host.js';

/** Who sits where, and the turn loop that asks them. */
export class Seating {
  readonly person: Person;
  seats: Seat[] = [];
  #loop?: AbortController;

  constructor(
    private readonly controller: MatchController,
    private readonly venue: Venue,
    private readonly presenter: Presenter,
  ) {
    this.person = new Person(
      () => controller.settings,
      () => void controller.redraw(),
    );
  }

  /** The roles played at this screen. */
  get humans(): string[] {
    return this.seats.filter(({ kind }) => kind === 'human').map(({ role }) => role);
  }

  /** Reads `players` anew. If that fails, the seats stay as they were. */
  reseat(): void {
    const { element, settings } = this.controller;
    const { venue, person } = this;
    const clocks = () => this.controller.settings;
    this.seats = readSeats(venue.seat?.(element.players) ?? element.players, {
      venue,
      person,
      level: settings.level,
      clocks,
    });
    this.stop();
  }

  /** Starts the loop, unless it runs or has nothing to do. */
  start(): void {
    if (this.#loop || this.seats.length === 0 || this.venue.table.now.outcome) return;
    const loop = (this.#loop = new AbortController());
    this.#run(loop.signal).then(
      () => {
        if (this.#loop !== loop) return;
        this.#loop = undefined;
        // The end may have been undone while the players were being told of it.
        this.start();
      },
      (error) => loop.signal.aborted || this.controller.fail(error),
    );
  }

  stop(): void {
    this.#loop?.abort();
    this.#loop = undefined;
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { controller } = this;
    const players = await Promise.all(
      this.seats.map(async ({ role, player }) => [role, await player()]),
    );
    await runTurns(this.venue.table, Object.fromEntries(players), {
      signal,
      shown: () => this.presenter.shown(),
      onFault: (fault) => controller.fail(fault, { role: fault.role, kind: fault.kind }),
      get startClock() {
        return controller.settings.startClock;
      },
      get playClock() {
        return controller.settings.playClock;
      },
    });
  }
}
