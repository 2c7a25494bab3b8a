import type { Board, Spot } from './board.js';
import { demand, quote } from './errors.js';

function checkPlaces({ places, fields, holes = [] }: Board): void {
  demand(
    Array.isArray(places) && places.length === fields.length,
    `board() must give one place for each of its ${fields.length} fields.`,
  );
  const taken = new Map<string, number>();
  places.forEach((place: Spot | undefined, at) => {
    const isPoint = Number.isFinite(place?.x) && Number.isFinite(place?.y);
    demand(isPoint, `board() must give places[${at}] as { x, y }, with two numbers.`);
    if (holes.includes(at)) return;
    const key = `${place!.x} ${place!.y}`;
    demand(!taken.has(key), `board() puts the fields ${taken.get(key)} and ${at} in one place.`);
    taken.set(key, at);
  });
}

function checkLines({ lines = [], winning = [], width, height }: Board): void {
  demand(Array.isArray(lines), 'board() must give its lines as a list.');
  const isWithin = (value: number, size: number) =>
    Number.isInteger(value) && value >= 0 && value < size;
  const isField = (end?: Spot) => end && isWithin(end.x, width) && isWithin(end.y, height);
  const asFields = `fields { x, y }, with x under ${width} and y under ${height}.`;
  lines.forEach((ends, at) =>
    demand(
      Array.isArray(ends) && ends.length === 2 && ends.every(isField),
      `board() must give lines[${at}] as two ${asFields}`,
    ),
  );
  demand(
    Array.isArray(winning) && winning.every(isField),
    `board() must give winning as ${asFields}`,
  );
}

/** Throws if a board cannot be drawn, and says why. */
export function checkBoard(board: Board, roles: readonly string[]): void {
  const { width, height, fields, shape, places, holes, edges } = board;
  demand(
    fields?.length === width * height,
    'board() must give as many fields as its width times its height.',
  );
  demand(
    !shape || shape === 'hex',
    `board() gives the shape ${quote(shape!)}; the only shape is "hex".`,
  );
  demand(
    !holes || Array.isArray(holes),
    'board() must give its holes as a list of places in fields.',
  );
  demand(
    !holes || [...fields.keys()].some((at) => !holes.includes(at)),
    'board() gives nothing but holes.',
  );
  for (const [edge, role] of Object.entries(edges ?? {}))
    demand(
      !role || roles.includes(role),
      `board() gives the ${edge} edge to ${quote(role)}, which is no role.`,
    );
  if (places) checkPlaces(board);
  if (places || shape) checkLines(board);
}
