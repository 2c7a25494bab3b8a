// Free-style gomoku on 15 by 15: black moves first, five or more in a row win, and there is no
// opening rule. A position is the moves played.
import type { Game } from '../../match/game.js';
import { checkPosition, playThrough } from '../grid/fields.js';
import { fieldNamesIn } from '../grid/named-fields.js';
import type { Placed } from '../grid/in-a-row.js';
import { FIELDS, RULES } from './rules.js';

const gomoku: Game<Placed> = {
  id: 'gomoku',
  version: 1,
  roles: RULES.roles,
  topScore: 1,
  initial: ({ position = '' }) =>
    playThrough(gomoku, { taken: [] }, fieldNamesIn(checkPosition(position))),
  legal: (state, role) => (RULES.owes(state, role) ? FIELDS.namesOfEmpty(state.taken) : []),
  next: (state, action) => RULES.place(state, FIELDS.named(action)),
  scores: (state) => RULES.scores(state),
  reason: ({ line }) => (line ? 'line' : 'full board'),
  position: ({ taken }) => taken.map((field) => FIELDS.nameOf(field)).join(' '),
  readAction: (state, _role, text) => FIELDS.readEmpty(state.taken, text),
  board: (state) => ({ ...RULES.board(state), look: 'goban' }),
  clicks: (_state, _role, action) => [FIELDS.spotOf(FIELDS.named(action))],
  formats: async () => (await import('./files.js')).FORMATS,
  fastForm: async (state) => new (await import('./fast-form.js')).GomokuForm(state),
  help: async () => (await import('./help.js')).default,
};

export default gomoku;
