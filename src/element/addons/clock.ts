import { css, html } from 'lit';
import '../text/addon-words.js';
import type { Addon, AddonHost } from './addon.js';

/** Time is short under a tenth of the clock, but not before half a minute nor after ten seconds. */
const SHORT = { share: 0.1, leastMs: 10_000, mostMs: 30_000 };
const TENTHS_UNDER_MS = 10_000;

const styles = css`
  .clocks {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    padding: 0 0.3em 0.4em;
  }
  .clock {
    min-inline-size: 4.6em;
    padding: 0.1em 0.6em;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.5);
    color: var(--muted);
    font-size: 1.1em;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    text-align: center;
    &.running {
      border-color: transparent;
      background: var(--accent);
      color: var(--on-accent);
    }
    &.short {
      border-color: var(--danger);
      color: var(--danger);
      &::before {
        content: '! ' / '';
      }
    }
    &.short.running {
      background: var(--danger);
      color: var(--surface);
    }
    small {
      font-weight: 400;
    }
  }
  .table:has(.clocks) {
    --height: calc(var(--board-game-max-height, 100svh) - var(--chrome) - 32px);
  }
`;

function written(ms: number): string {
  if (ms < TENTHS_UNDER_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const shown = parts[0] > 0 ? parts : parts.slice(1);
  return shown.map((part, at) => String(part).padStart(at ? 2 : 1, '0')).join(':');
}

/** Shows each side's time, and warns a person whose time is short. */
export default class Clocks implements Addon {
  readonly styles = [styles];
  readonly #warned = new Set<string>();
  #timer?: ReturnType<typeof setTimeout>;
  #closed = false;

  constructor(private readonly host: AddonHost) {}

  top() {
    const { page, table, mode, humans } = this.host;
    const { nameOf } = this.host.frame();
    // A clock that runs is never hidden behind an earlier position.
    const isLive = table.now.running.length > 0 || mode.kind === 'playing';
    const snapshot = isLive ? table.now : this.host.snapshot;
    const { clocks, timeControl, running, roles } = snapshot;
    const shortMs = Math.min(
      Math.max(timeControl!.base * SHORT.share, SHORT.leastMs),
      SHORT.mostMs,
    );
    const clock = (role: string) => {
      const ms = clocks![role];
      const free = running.includes(role) ? snapshot.timeLeft(role) - ms : 0;
      const isShort = ms + free < shortMs && timeControl!.base > 0;
      if (!isShort) this.#warned.delete(role);
      else if (running.includes(role) && humans.includes(role)) this.#warn(role, nameOf(role), ms);
      const state = `${running.includes(role) ? 'running' : ''} ${isShort ? 'short' : ''}`;
      return html`<span
        class="clock ${state}"
        part="clock ${isShort ? 'clock-short' : ''}"
        role="timer"
        aria-label=${page.text('clockOf', { name: nameOf(role) })}
        >${written(ms)}${free >= 1 ? html`<small> +${Math.ceil(free / 1000)}</small>` : ''}</span
      >`;
    };
    return html`<div class="clocks" dir="ltr">${roles.map(clock)}</div>`;
  }

  /** It wakes for the next change of a digit, and never while no clock runs. */
  drawn(): void {
    const { page, table } = this.host;
    const waits = table.now.running.map((role) => {
      const ms = table.now.timeLeft(role);
      return ms > 0 ? (ms % (ms <= TENTHS_UNDER_MS ? 100 : 1000)) + 5 : 1000;
    });
    clearTimeout(this.#timer);
    if (waits.length > 0 && !this.#closed)
      this.#timer = setTimeout(() => page.redraw(), Math.min(...waits));
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  #warn(role: string, name: string, ms: number): void {
    const { page } = this.host;
    if (this.#warned.has(role)) return;
    this.#warned.add(role);
    page.announce(page.text('timeIsShort', { name, count: Math.ceil(ms / 1000) }));
    queueMicrotask(() => page.fire('match-low-time', { role, ms }));
  }
}
