// Battleship: hide four ships in a sea of 8 by 8, and then take turns to fire at the other's.
import { drawSeas } from './battleship/draw.js';
import { BERTHS, FIELDS, FLEET, HIT, isSunk, MISS, NAMES, ROLES, WATER } from './battleship/sea.js';

const SHIP_FIELDS = FLEET.reduce((a, b) => a + b);
const hitsIn = ({ marks }) => marks.split(HIT).length - 1;
const isPlacing = ({ seas }) => seas[1].ships.length < FLEET.length;
const freeBerths = (ships, taken = ships.flat()) =>
  BERTHS[ships.length].filter(({ fields }) => !fields.some((field) => taken.includes(field)));

/** The ships that are afloat, laid at random over the hits and clear of the misses. */
function guessShips({ ships, marks }, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const guess = ships.map((ship) => ship ?? []);
  const afloat = [...ships.keys()].filter((at) => !ships[at]).sort(() => random() - 0.5);
  for (const at of afloat) {
    const taken = guess.flat();
    const isFree = (field) => marks[field] !== MISS && !taken.includes(field);
    const hit = FIELDS.find((field) => marks[field] === HIT && isFree(field));
    const berths = BERTHS[at].filter(
      ({ fields }) => (hit === undefined || fields.includes(hit)) && fields.every(isFree),
    );
    if (berths.length === 0) return undefined;
    guess[at] = pick(berths).fields;
  }
  return FIELDS.every((field) => marks[field] !== HIT || guess.flat().includes(field))
    ? guess
    : undefined;
}

export default {
  id: 'battleship',
  roles: ROLES,
  safeLead: 0.5,
  draws: false,
  help: [
    {
      text: 'Place your ships of 4, 3, 3 and 2 fields, across or down. The other side cannot see them.',
    },
    {
      text: 'Then take turns to fire. A ship shows once it is sunk, and whoever sinks all four wins.',
    },
  ],
  words: { en: { 'event.move': '{name} {deed} {action}{result}.' } },
  initial: () => ({
    seas: ROLES.map(() => ({ ships: [], marks: WATER.repeat(FIELDS.length) })),
    turn: 0,
  }),
  legal(state, role) {
    const { seas, turn } = state;
    if (role !== ROLES[turn]) return [];
    if (isPlacing(state)) return freeBerths(seas[turn].ships).map(({ action }) => action);
    return NAMES.filter((_, field) => seas[1 - turn].marks[field] === WATER);
  },
  next(state, action) {
    const { seas, turn } = state;
    if (isPlacing(state)) {
      const placed = seas[turn].ships;
      const ships = [...placed, BERTHS[placed.length].find((it) => it.action === action).fields];
      const isDone = ships.length === FLEET.length;
      return { seas: seas.with(turn, { ...seas[turn], ships }), turn: isDone ? 1 - turn : turn };
    }
    const { ships, marks } = seas[1 - turn];
    const field = NAMES.indexOf(action);
    const mark = ships.some((ship) => ship.includes(field)) ? HIT : MISS;
    const sea = { ships, marks: marks.slice(0, field) + mark + marks.slice(field + 1) };
    return { seas: seas.with(1 - turn, sea), turn: 1 - turn };
  },
  scores({ seas }) {
    const loser = seas.findIndex((sea) => hitsIn(sea) === SHIP_FIELDS);
    return loser < 0 ? undefined : { [ROLES[loser]]: 0, [ROLES[1 - loser]]: 1 };
  },

  observe: ({ seas, turn }, viewer) => ({
    seas: seas.map(({ ships, marks }, seat) => ({
      ships: ships.map((ship) => (ROLES[seat] === viewer || isSunk(ship, marks) ? ship : null)),
      marks,
    })),
    turn,
  }),
  observeAction: (state, viewer, actor, action) => (isPlacing(state) ? 'a ship' : action),
  sample({ seas, turn }, viewer, random) {
    const other = 1 - ROLES.indexOf(viewer);
    const ships = guessShips(seas[other], random);
    return ships && { seas: seas.with(other, { ...seas[other], ships }), turn };
  },
  evaluate({ seas }, role) {
    const own = ROLES.indexOf(role);
    return (hitsIn(seas[1 - own]) - hitsIn(seas[own])) / SHIP_FIELDS;
  },

  narrate(before, [{ role, action, forced }], after) {
    const move = { type: 'move', role, action, forced };
    if (isPlacing(before))
      return [{ event: { ...move, deed: 'places', result: '' }, state: after }];
    const { ships, marks } = after.seas[after.turn];
    const field = NAMES.indexOf(action);
    const result = ships.some((ship) => ship?.includes(field))
      ? 'sunk'
      : marks[field] === HIT
        ? 'hit'
        : 'miss';
    return [{ event: { ...move, deed: 'fires at', result: `: ${result}` }, state: after }];
  },
  facts: ({ seas }) =>
    seas.flatMap(({ marks }, seat) =>
      Object.entries({ hit: HIT, missed: MISS }).map(
        ([word, mark]) =>
          `${ROLES[seat]}’s sea, ${word}: ${NAMES.filter((_, at) => marks[at] === mark).join(' ') || 'nothing'}`,
      ),
    ),
  draw: drawSeas,
};
