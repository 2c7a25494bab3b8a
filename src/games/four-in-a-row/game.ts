// Four in a row on seven columns of six. Red moves first. A position is the columns played.
import { quote } from '../../match/errors.js';
import type { Game } from '../../match/game.js';
import { checkPosition, playThrough } from '../grid/fields.js';
import type { Placed } from '../grid/in-a-row.js';
import { COLUMNS, ROWS, RULES } from './rules.js';

const NAMES = ['1', '2', '3', '4', '5', '6', '7'];

/** The field that a disc would come to rest on; negative when the column is full. */
function landing({ taken }: Placed, column: string): number {
  let field = COLUMNS * (ROWS - 1) + NAMES.indexOf(column);
  while (taken.includes(field)) field -= COLUMNS;
  return field;
}

const fourInARow: Game<Placed> = {
  id: 'four-in-a-row',
  version: 1,
  roles: RULES.roles,
  topScore: 1,
  initial: ({ position = '' }) =>
    playThrough(fourInARow, { taken: [] }, checkPosition(position).match(/[^\s,;-]/g) ?? []),
  legal: (state, role) =>
    RULES.owes(state, role) ? NAMES.filter((column) => landing(state, column) >= 0) : [],
  next: (state, column) => RULES.place(state, landing(state, column)),
  scores: (state) => RULES.scores(state),
  reason: ({ line }) => (line ? 'line' : 'full board'),
  position: ({ taken }) => taken.map((field) => NAMES[field % COLUMNS]).join(''),
  readAction(state, _role, text) {
    const column = /^[a-g]$/i.test(text) ? NAMES[text.toLowerCase().charCodeAt(0) - 97] : text;
    if (!NAMES.includes(column)) {
      throw new Error(`${quote(text)} is not a column; the columns are 1 to 7.`);
    }
    if (landing(state, column) < 0) throw new Error(`Column ${column} is full.`);
    return column;
  },
  board: (state) => ({
    ...RULES.board(state),
    look: 'rack',
    drops: true,
    columns: NAMES,
    rows: NAMES.slice(0, ROWS).reverse(),
  }),
  clicks: (state, _role, column) => [RULES.fields.spotOf(landing(state, column))],
  formats: async () => (await import('./files.js')).FORMATS,
  fastForm: async (state) => new (await import('./fast-form.js')).FourInARowForm(state),
  help: async () => (await import('./help.js')).default,
};

export default fourInARow;
