// AddTraction on 6 by 6. A picked field gets the sum of its neighbours, the mover's added and the
// other's subtracted: in the mover's colour if that is positive, and else in the other's.
// Red moves first, and the higher total on the full board wins.
import { quote } from '../../match/errors.js';
import type { Game, Scores } from '../../match/game.js';
import { checkPosition, playThrough } from '../grid/fields.js';
import { fieldNamesIn } from '../grid/named-fields.js';
import { FIELDS, ROLES, tileFor, type AddTractionState, type Tile } from './rules.js';

const START: AddTractionState = {
  tiles: FIELDS.all.map((field) =>
    field === 0 ? { seat: 0, value: 1 } : field === 35 ? { seat: 1, value: 1 } : null,
  ),
  mover: 0,
};

const emptyFields = ({ tiles }: AddTractionState) => FIELDS.all.filter((field) => !tiles[field]);
const pieceOf = ({ seat, value }: Tile) => ({ role: ROLES[seat], value });

function totals({ tiles }: AddTractionState): Scores {
  const scores = { red: 0, green: 0 };
  for (const tile of tiles) if (tile) scores[tile.seat === 0 ? 'red' : 'green'] += tile.value;
  return scores;
}

/** The rows from the top, such as `r1 g0 . . . ./…`. A list of moves is read too. */
function parsePosition(text: string): AddTractionState {
  if (/^(\d+\.\s*)?[a-f]\d/i.test(text)) return playThrough(addTraction, START, fieldNamesIn(text));
  const words = text.toLowerCase().split(/[\s/,]+/);
  const tiles = words.map((word, field) => {
    if (word === '.') return null;
    if (/^[rg]\d{1,9}$/.test(word)) return { seat: word[0] === 'r' ? 0 : 1, value: +word.slice(1) };
    throw new Error(
      `Field ${field + 1} of the position is ${quote(word)}, not like r3, g0 or a dot.`,
    );
  });
  if (tiles.length !== FIELDS.all.length) {
    throw new Error(`The position has ${tiles.length} fields, and the board has 36.`);
  }
  return { tiles, mover: tiles.filter(Boolean).length % 2 };
}

const addTraction: Game<AddTractionState> = {
  id: 'addtraction',
  version: 1,
  roles: ROLES,
  safeLead: 200,
  initial: ({ position }) => (position ? parsePosition(checkPosition(position)) : START),
  legal: (state, role) =>
    role === ROLES[state.mover] ? emptyFields(state).map((field) => FIELDS.nameOf(field)) : [],
  next(state, action) {
    const field = FIELDS.named(action);
    return { tiles: state.tiles.with(field, tileFor(state, field)), mover: 1 - state.mover };
  },
  scores: (state) => (state.tiles.includes(null) ? undefined : totals(state)),
  reason: () => 'count',
  position({ tiles }) {
    const words = tiles.map((tile) => (tile ? `${ROLES[tile.seat][0]}${tile.value}` : '.'));
    return words.map((word, field) => (field === 0 ? '' : field % 6 ? ' ' : '/') + word).join('');
  },
  readAction({ tiles }, _role, text) {
    const field = FIELDS.named(text);
    if (tiles[field]) throw new Error(`${FIELDS.nameOf(field)} is taken.`);
    return FIELDS.nameOf(field);
  },
  board: (state) => ({
    ...FIELDS.shape,
    look: 'tiles',
    fields: state.tiles.map((tile) => tile && pieceOf(tile)),
    previews: state.tiles.map((tile, field) => (tile ? null : pieceOf(tileFor(state, field)))),
    scores: totals(state),
  }),
  clicks: (_state, _role, action) => [FIELDS.spotOf(FIELDS.named(action))],
  fastForm: async (state) => new (await import('./fast-form.js')).AddTractionForm(state),
  help: async () => (await import('./help.js')).default,
};

export default addTraction;
