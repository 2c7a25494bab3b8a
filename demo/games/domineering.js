// Domineering: red lays dominoes upright, blue lays them flat. Whoever cannot lay one loses.
const SIZE = 6;
const STEPS = { red: SIZE, blue: 1 };
const FIELDS = [...Array(SIZE * SIZE).keys()];

const spot = (field) => ({ x: field % SIZE, y: Math.floor(field / SIZE) });
const name = (field) => 'abcdef'[spot(field).x] + (SIZE - spot(field).y);
const named = (action) => FIELDS.find((field) => name(field) === action);
const other = (role) => (role === 'red' ? 'blue' : 'red');

/** The fields where a role's domino could have its top or left half. */
function room({ owners }, role) {
  const fits = (field) => owners[field] === null && owners[field + STEPS[role]] === null;
  return FIELDS.filter((field) => fits(field) && (role === 'red' || spot(field).x < SIZE - 1));
}

export default {
  id: 'domineering',
  roles: ['red', 'blue'],
  initial: () => ({ owners: FIELDS.map(() => null), mover: 'red' }),
  legal: (state, role) => (role === state.mover ? room(state, role).map(name) : []),
  next({ owners, mover }, action) {
    const field = named(action);
    return {
      owners: owners.with(field, mover).with(field + STEPS[mover], mover),
      mover: other(mover),
    };
  },
  scores: (state) =>
    room(state, state.mover).length > 0 ? undefined : { [state.mover]: 0, [other(state.mover)]: 1 },
  board: ({ owners }) => ({
    width: SIZE,
    height: SIZE,
    fields: owners.map((role) => role && { role }),
  }),
  clicks: (state, role, action) => [spot(named(action)), spot(named(action) + STEPS[role])],
  evaluate: (state, role) => (room(state, role).length - room(state, other(role)).length) / 30,
};
