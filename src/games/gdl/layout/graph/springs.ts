// Lays out any graph by stress majorisation (Gansner, Koren and North): each two fields are pulled
// to as many units apart as there are steps between them.
import type { Spot } from '../../../../match/board.js';
import { seededRandom } from '../../../../match/random.js';
import { range } from '../drawing.js';
import { distancesFrom, type Graph } from './graph.js';

const STARTS = 6;
const ROUNDS = 120;
const MOST_FIELDS = 80;
/** Fields that come nearer than this would be too small to play on. */
const LEAST_GAP = 0.3;

const gap = (a: Spot, b: Spot) => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

function relax(places: Spot[], distances: number[][]): void {
  places.forEach((place, field) => {
    let [x, y, total] = [0, 0, 0];
    places.forEach((other, at) => {
      if (at === field) return;
      const wanted = distances[field][at];
      const [weight, push] = [1 / (wanted * wanted), wanted / (gap(place, other) || 1)];
      x += weight * (other.x + push * (place.x - other.x));
      y += weight * (other.y + push * (place.y - other.y));
      total += weight;
    });
    places[field] = { x: x / total, y: y / total };
  });
}

function stressOf(places: Spot[], distances: number[][]): number {
  const strains = places.flatMap((place, field) =>
    range(field).map((at) => gap(place, places[at]) / distances[field][at] - 1),
  );
  return strains.reduce((sum, strain) => sum + strain * strain, 0);
}

/** Turned so that its longest extent runs across. */
function levelled(places: Spot[]): Spot[] {
  const mean = (of: (place: Spot) => number) =>
    places.reduce((sum, place) => sum + of(place), 0) / places.length;
  const [left, top] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = mean(({ x, y }) => 2 * (x - left) * (y - top));
  const angle =
    Math.atan2(
      skew,
      mean(({ x, y }) => (x - left) ** 2 - (y - top) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return places.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

export function bySprings(graph: Graph): Spot[] | undefined {
  if (graph.length > MOST_FIELDS) return undefined;
  const distances = graph.map((_, field) => distancesFrom(graph, field));
  const random = seededRandom(1);
  const layouts = range(STARTS).map(() => {
    const places = graph.map(() => ({ x: random(), y: random() }));
    for (let round = 0; round < ROUNDS; round++) relax(places, distances);
    return { places, stress: stressOf(places, distances) };
  });
  const [{ places }] = layouts.sort((a, b) => a.stress - b.stress);
  const isClear = places.every((a, at) => places.slice(0, at).every((b) => gap(a, b) > LEAST_GAP));
  return isClear ? levelled(places) : undefined;
}
