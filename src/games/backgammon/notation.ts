import { BAR, OFF } from './state.js';

/** One checker's move from a point to another, counted from the mover's side. */
export interface Hop {
  from: number;
  to: number;
  hit: boolean;
}

export const PASS = 'pass';

const NO_PLAY =
  /^(pass|-+|(can ?not|can['’]?t|no( legal| possible)?) (move|play)s?|dances?|fans?)$/;
const POINT = String.raw`(?:bar|off|b|o|\d{1,2})\*?`;
const PATH = new RegExp(String.raw`^(${POINT}(?:/${POINT})+)(?:\(([1-4])\)|x([1-4]))?(\*?)$`);

export function pointName(point: number): string {
  if (point === BAR) return 'bar';
  return point === OFF ? 'off' : String(point);
}

function pointNumber(name: string): number {
  if (name.startsWith('b')) return BAR;
  return name.startsWith('o') ? OFF : parseInt(name, 10);
}

/** Writes `24/18 18/13 8/7* 8/7` as `24/13 8/7*(2)`: a stop on the way shows only if it hits. */
export function makePlay(hops: readonly Hop[]): string {
  const hits = new Set(hops.filter((hop) => hop.hit).map((hop) => hop.to));
  const paths: number[][] = [];
  for (const { from, to } of hops.toSorted((a, b) => b.from - a.from || b.to - a.to)) {
    const path = paths.findLast((known) => known.at(-1) === from);
    if (path) path.push(to);
    else paths.push([from, to]);
  }

  const ends = new Set(paths.map((path) => path.at(-1)));
  const stops = new Set([...hits].filter((point) => !ends.has(point)));
  const counts = new Map<string, number>();
  for (const path of paths.sort((a, b) => b[0] - a[0] || b.at(-1)! - a.at(-1)!)) {
    const shown = path.filter((point, at) => !at || at === path.length - 1 || stops.delete(point));
    counts.set(shown.join(), (counts.get(shown.join()) ?? 0) + 1);
  }

  const words = [...counts].map(([path, count]) => {
    const points = path.split(',').map(Number);
    const names = points.map(
      (point, at) => pointName(point) + (at && hits.delete(point) ? '*' : ''),
    );
    return names.join('/') + (count > 1 ? `(${count})` : '');
  });
  return words.join(' ') || PASS;
}

/**
 * Reads a play as people and programs write it: `24/18/13`, `Bar/20, 6-off (2)`, `25/20 6/0`.
 * Undefined when the text is no play at all.
 */
export function parsePlay(text: string): Hop[] | undefined {
  const plain = text.trim().toLowerCase().replace(/\s+/g, ' ');
  if (NO_PLAY.test(plain)) return [];
  const words = plain
    .replace(/ ?(->|[-–→/]) ?/g, '/')
    .replace(/ (?=[(*x])/g, '')
    .replace(/\*(?=[\dbo])/g, '*/')
    .replace(/[!?.]+$/, '')
    .split(/[ ,;]+/)
    .filter(Boolean);
  const hops = words.map(parsePath);
  return hops.length > 0 && hops.every((path) => path !== undefined) ? hops.flat() : undefined;
}

function parsePath(word: string): Hop[] | undefined {
  const found = PATH.exec(word);
  if (!found) return undefined;
  const names = (found[1] + found[4]).split('/');
  if (names.some((name) => pointNumber(name) > BAR)) return undefined;
  const times = Number(found[2] ?? found[3] ?? 1);
  return Array.from({ length: times }).flatMap((_, repeat) =>
    names.slice(1).map((name, at) => ({
      from: pointNumber(names[at]),
      to: pointNumber(name),
      hit: repeat === 0 && name.endsWith('*'),
    })),
  );
}
