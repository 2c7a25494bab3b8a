// Hex: red joins the top to the bottom, and blue the left to the right. The first move is strong,
// so blue may answer it by `swap`, which takes that stone over, mirrored.
const AROUND = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]]; // prettier-ignore
const FAR = 99;

const other = (role) => (role === 'red' ? 'blue' : 'red');
const spot = (size, field) => ({ x: field % size, y: Math.floor(field / size) });
const name = (size, field) => 'abcdefghijk'[field % size] + (size - spot(size, field).y);
const named = (size, action) => (size - action.slice(1)) * size + action.charCodeAt(0) - 97;
const depth = (size, field, role) => spot(size, field)[role === 'red' ? 'y' : 'x'];

const tables = [];
/** For each field, those that touch it. */
const neighbours = (size) =>
  (tables[size] ??= Array.from({ length: size * size }, (_, field) =>
    AROUND.map(([x, y]) => [(field % size) + x, spot(size, field).y + y])
      .filter((place) => place.every((along) => along >= 0 && along < size))
      .map(([x, y]) => y * size + x),
  ));

/** The shortest chain of a role's stones from one of its edges to the other, if there is one. */
function chain({ size, stones }, role) {
  const ways = new Map();
  stones.forEach((stone, field) => {
    if (stone === role && depth(size, field, role) === 0) ways.set(field, [field]);
  });
  for (const [field, way] of ways) {
    if (depth(size, field, role) === size - 1) return way;
    for (const next of neighbours(size)[field])
      if (stones[next] === role && !ways.has(next)) ways.set(next, [...way, next]);
  }
}

/**
 * How many stones join each empty field to an edge, if the best way on is always blocked: a field
 * counts as reached only from two others. This is the "two-distance" of van Rijswijck's Queenbee.
 */
function distances({ size, stones }, role, edge) {
  const far = stones.map(() => FAR);
  const reachedFrom = stones.map(() => 0);
  const queue = [];
  const spread = (fields, distance, weight) => {
    const seen = new Set(fields);
    for (const field of seen) {
      if (stones[field] === role) neighbours(size)[field].forEach((next) => seen.add(next));
      else if (!stones[field] && far[field] === FAR && (reachedFrom[field] += weight) >= 2) {
        far[field] = distance;
        queue.push(field);
      }
    }
  };
  spread(
    [...stones.keys()].filter((field) => depth(size, field, role) === edge),
    1,
    2,
  );
  for (const field of queue) spread(neighbours(size)[field], far[field] + 1, 1);
  return far;
}

/** The length of a role's best way across; less where there are several as good. */
function need(state, role) {
  const [from, to] = [0, state.size - 1].map((edge) => distances(state, role, edge));
  const ways = from.map((distance, field) => distance + to[field]);
  const best = Math.min(...ways);
  return (
    Math.min(best, 2 * state.size) - ways.filter((way) => way === best).length / state.size ** 2
  );
}

export default {
  id: 'hex',
  roles: ['red', 'blue'],
  draws: false,
  options: { size: { default: 7, min: 5, max: 11 } },
  words: { en: { 'action.swap': 'Swap', 'reason.chain': 'The chain is complete.' } },
  help: [
    { text: 'Take turns to put a stone on a field. Join the two edges of your colour to win.' },
    { text: 'Blue may answer the first stone by Swap, which mirrors it and makes it blue.' },
  ],
  initial: ({ size }) => ({ size, stones: Array(size * size).fill(null), mover: 'red', moves: 0 }),
  legal({ size, stones, mover, moves }, role) {
    if (role !== mover) return [];
    const empty = stones.flatMap((stone, field) => (stone ? [] : name(size, field)));
    return moves === 1 ? [...empty, 'swap'] : empty;
  },
  next({ size, stones, mover, moves }, action) {
    const mirrored = (_, field) => stones[(field % size) * size + spot(size, field).y] && mover;
    const after =
      action === 'swap' ? stones.map(mirrored) : stones.with(named(size, action), mover);
    return { size, stones: after, mover: other(mover), moves: moves + 1 };
  },
  scores: (state) =>
    chain(state, other(state.mover)) && { [state.mover]: 0, [other(state.mover)]: 1 },
  reason: () => 'chain',
  board: (state) => ({
    shape: 'hex',
    width: state.size,
    height: state.size,
    fields: state.stones.map((role) => role && { role }),
    edges: { top: 'red', bottom: 'red', left: 'blue', right: 'blue' },
    winning: chain(state, other(state.mover))?.map((field) => spot(state.size, field)),
  }),
  clicks: ({ size }, role, action) => (action === 'swap' ? [] : [spot(size, named(size, action))]),
  evaluate: (state, role) => (need(state, other(role)) - need(state, role)) / (2 * state.size + 1),
};
