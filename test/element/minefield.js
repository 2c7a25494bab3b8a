// Each side hides a mine in a row of three fields, and whoever first steps on the other's loses.
const ROLES = ['red', 'blue'];
const FIELDS = ['a1', 'b1', 'c1'];

export default {
  id: 'minefield',
  roles: ROLES,
  initial: () => ({ mines: [], steps: [] }),
  legal: ({ mines, steps }, role) =>
    role === ROLES[(mines.length + steps.length) % 2]
      ? FIELDS.filter((field) => !steps.includes(field))
      : [],
  next: ({ mines, steps }, field) =>
    mines.length < 2 ? { mines: [...mines, field], steps } : { mines, steps: [...steps, field] },
  scores({ mines, steps }) {
    const loser = steps.findIndex((field, turn) => field === mines[1 - (turn % 2)]) % 2;
    if (loser >= 0) return { red: loser, blue: 1 - loser };
    return steps.length === FIELDS.length ? { red: 0.5, blue: 0.5 } : undefined;
  },
  observe: ({ mines, steps }, viewer) => ({
    mines: mines.map((field, seat) => (ROLES[seat] === viewer ? field : undefined)),
    steps,
  }),
  observeAction: ({ mines }, viewer, actor, action) => (mines.length < 2 ? undefined : action),
  board: ({ mines }) => ({
    width: 3,
    height: 1,
    fields: FIELDS.map((field) =>
      mines.includes(field) ? { role: ROLES[mines.indexOf(field)], value: field } : null,
    ),
  }),
  clicks: (state, role, action) => [{ x: FIELDS.indexOf(action), y: 0 }],
};
