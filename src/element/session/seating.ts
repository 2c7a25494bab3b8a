import { runTurns } from '../../players/turn-loop.js';
import type { Choices } from '../contracts/commands.js';
import type { Page } from '../contracts/page.js';
import type { MatchHost } from './match-host.js';
import { Person } from './person.js';
import { readSeats, type Seat } from './seats.js';

/** Who sits where, and the turn loop that asks them. */
export class Seating {
  readonly person: Person;
  seats: Seat[] = [];
  #loop?: AbortController;

  /** `ready` resolves when the screen is ready for the next move. */
  constructor(
    private readonly page: Page,
    private readonly host: MatchHost,
    private readonly ready: () => Promise<void>,
  ) {
    this.person = new Person(
      () => page.settings,
      () => void page.redraw(),
      ready,
    );
  }

  /** The roles played at this screen. */
  get humans(): string[] {
    return this.seats.filter(({ kind }) => kind === 'human').map(({ role }) => role);
  }

  /** Reads `players` anew. If that fails, the seats stay as they were. */
  reseat(choices: Choices): void {
    const { page, host, person } = this;
    const { players } = page.element;
    this.seats = readSeats(host.room?.seat(players) ?? players, { page, host, person, choices });
    this.stop();
  }

  /** Starts the loop, unless it runs or has nothing to do. */
  start(): void {
    if (this.#loop || this.seats.length === 0 || this.host.table.now.outcome) return;
    const loop = (this.#loop = new AbortController());
    this.#run(loop.signal).then(
      () => {
        if (this.#loop !== loop) return;
        this.#loop = undefined;
        // The end may have been undone while the players were being told of it.
        this.start();
      },
      (error) => loop.signal.aborted || this.page.fail(error),
    );
  }

  stop(): void {
    this.#loop?.abort();
    this.#loop = undefined;
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { page } = this;
    const players = await Promise.all(
      this.seats.map(async ({ role, player }) => [role, await player()]),
    );
    await runTurns(this.host.table, Object.fromEntries(players), {
      signal,
      shown: this.ready,
      onClock: () => void page.redraw(),
      onFault: (fault) => page.fail(fault, { role: fault.role, kind: fault.kind }),
      get startClock() {
        return page.settings.startClock;
      },
      get playClock() {
        return page.settings.playClock;
      },
    });
  }
}
