// Tic-tac-toe: x moves first, and three in a row wins.
import { quote } from '../../match/errors.js';
import type { Game } from '../../match/game.js';
import { checkPosition, playThrough } from '../grid/fields.js';
import { fieldNamesIn, NamedFields } from '../grid/named-fields.js';
import { InARow, type Placed } from '../grid/in-a-row.js';

const ROLES = ['x', 'o'];
const FIELDS = new NamedFields(3);
const RULES = new InARow(ROLES, FIELDS, 3);
const EMPTY: Placed = { taken: [] };

/** Nine marks, row by row: `x.o/.x./...`. A list of moves is read too. */
function parsePosition(text: string): Placed {
  if (/\d/.test(text)) return playThrough(ticTacToe, EMPTY, fieldNamesIn(text));
  const marks = text.toLowerCase().replace(/[\s/|,]/g, '');
  if (!/^[xo._-]{9}[xo]?$/.test(marks)) {
    throw new Error(`${quote(text)} is not a position; one looks like "x.o/.x./...".`);
  }
  const [crosses, noughts] = ROLES.map((role) => FIELDS.all.filter((at) => marks[at] === role));
  if (![0, 1].includes(crosses.length - noughts.length)) {
    throw new Error('In the position, x must have as many marks as o, or one more.');
  }
  const taken = crosses.flatMap((cross, turn) => [cross, ...noughts.slice(turn, turn + 1)]);
  const runs = taken.map((field) => FIELDS.runThrough(field, (at) => marks[at] === marks[field]));
  const lines = runs.filter((run) => run.length === 3);
  if (lines.some(([field]) => marks[field] !== marks[taken[taken.length - 1]])) {
    throw new Error('In the position, play has gone on after a win.');
  }
  return lines.length > 0 ? { taken, line: lines[0] } : { taken };
}

const ticTacToe: Game<Placed> = {
  id: 'tic-tac-toe',
  version: 1,
  roles: ROLES,
  topScore: 1,
  initial: ({ position }) => (position ? parsePosition(checkPosition(position)) : EMPTY),
  legal: (state, role) => (RULES.owes(state, role) ? FIELDS.namesOfEmpty(state.taken) : []),
  next: (state, action) => RULES.place(state, FIELDS.named(action)),
  scores: (state) => RULES.scores(state),
  reason: ({ line }) => (line ? 'line' : 'full board'),
  position({ taken }) {
    const marks = FIELDS.all.map((field) => ROLES[taken.indexOf(field) % 2] ?? '.');
    return marks.join('').match(/.../g)!.join('/');
  },
  readAction: (state, _role, text) => FIELDS.readEmpty(state.taken, text),
  board: (state) => ({ ...RULES.board(state), look: 'paper' }),
  clicks: (_state, _role, action) => [FIELDS.spotOf(FIELDS.named(action))],
  // The search soon reaches the end, so a guess need only prefer the centre.
  evaluate({ taken }, role) {
    const centre = ROLES[taken.indexOf(4) % 2];
    return centre === undefined ? 0 : centre === role ? 0.1 : -0.1;
  },
  help: async () => (await import('./help.js')).default,
};

export default ticTacToe;
