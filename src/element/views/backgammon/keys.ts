import type { Geometry } from './geometry.js';
import type { Hand } from './hand.js';

/** Acts on a key, and says whether it was one of the board's. */
export function pressKey(key: string, hand: Hand, geometry: Geometry): boolean {
  const { cursor, held } = hand;
  if (key === 'Escape' && held !== undefined) hand.putDown();
  else if (cursor === undefined) return false;
  else if (key === 'Enter' || key === ' ') hand.tap(cursor);
  else if (/^[1-6]$/.test(key)) hand.playDie(held ?? cursor, Number(key));
  else if (key.startsWith('Arrow')) hand.cursor = nextStop(key, cursor, hand, geometry);
  else return false;
  return true;
}

/** Left and right go through the stops as one reads; up and down cross to the other row. */
function nextStop(key: string, cursor: number, hand: Hand, geometry: Geometry): number {
  const areaOf = (point: number) => geometry.area(hand.draft.side, point);
  const stops = hand.stops.toSorted(
    (a, b) => areaOf(a).y - areaOf(b).y || areaOf(a).x - areaOf(b).x,
  );
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    const distance = (point: number) => Math.abs(areaOf(point).x - areaOf(cursor).x);
    const across = stops.filter((stop) => areaOf(stop).y !== areaOf(cursor).y);
    if (across.length > 0) return across.sort((a, b) => distance(a) - distance(b))[0];
  }
  const way = key === 'ArrowRight' || key === 'ArrowDown' ? 1 : -1;
  return stops.at((stops.indexOf(cursor) + way) % stops.length)!;
}
