import type { TimeControl } from './clock.js';
import { quote } from './errors.js';

const NUMBER = String.raw`(\d*\.?\d+)`;
const CLOCK = new RegExp(String.raw`^${NUMBER}(?:\s*(\+|delay)\s*${NUMBER})?$`, 'i');
const MOST_MINUTES = 600;
const MOST_SECONDS = 600;

export function parseClock(text: unknown): TimeControl {
  const [, minutes, kind, seconds = 0] = CLOCK.exec(String(text).trim().slice(0, 40)) ?? [];
  const [base, each] = [Math.round(Number(minutes) * 60_000), Math.round(Number(seconds) * 1000)];
  const [increment, delay] = kind === '+' ? [each, 0] : [0, each];
  if (base + delay > 0 && Number(minutes) <= MOST_MINUTES && Number(seconds) <= MOST_SECONDS)
    return { base, increment, delay };
  throw new Error(
    `A clock is like "5+3" or "10 delay 12", with up to ${MOST_MINUTES} minutes and ` +
      `${MOST_SECONDS} seconds, not ${quote(text)}.`,
  );
}
