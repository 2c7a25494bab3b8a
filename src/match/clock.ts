/** All in milliseconds. */
export interface TimeControl {
  base: number;
  /** Added after each move. */
  increment: number;
  /** Free at the start of each move. */
  delay: number;
}

/** Milliseconds by role. */
export type Times = Readonly<Record<string, number>>;

/** The clocks after a step. */
export interface ClockState {
  left: Times;
  /** What is left of the delay of the move that a role is at. */
  free: Times;
}

export function fullClocks({ base, delay }: TimeControl, roles: readonly string[]): ClockState {
  const each = (ms: number) => Object.fromEntries(roles.map((role) => [role, ms]));
  return { left: each(base), free: each(delay) };
}

/** Charges the time that was spent, and then gives those who have `moved` their next move's. */
export function clocksAfter(
  control: TimeControl,
  clocks: ClockState,
  spent: Times = {},
  moved: readonly string[] = [],
): ClockState {
  const [left, free] = [{ ...clocks.left }, { ...clocks.free }];
  for (const role in left) {
    const ms = spent[role] ?? 0;
    left[role] = Math.max(left[role] - Math.max(ms - free[role], 0), 0);
    free[role] = Math.max(free[role] - ms, 0);
    if (moved.includes(role))
      [left[role], free[role]] = [left[role] + control.increment, control.delay];
  }
  return { left, free };
}

/** Counts the time since the last entry of a match, for the roles whose clocks run. */
export class Stopwatch {
  #counted: Record<string, number> = {};
  #running: readonly string[] = [];
  #since = 0;

  get running(): readonly string[] {
    return this.#running;
  }

  get spent(): Times {
    const ms = performance.now() - this.#since;
    const spent = Object.assign({}, this.#counted);
    for (const role of this.#running) spent[role] = Math.round((spent[role] ?? 0) + ms);
    return spent;
  }

  /** From now on these roles' clocks run, and no others. */
  run(roles: readonly string[]): void {
    this.#counted = this.spent;
    this.#running = roles;
    this.#since = performance.now();
  }

  /** Stops it, with this on it. */
  set(spent: Times = {}): void {
    this.#counted = spent;
    this.#running = [];
  }
}
