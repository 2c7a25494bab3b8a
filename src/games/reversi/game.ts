// Reversi with the usual crossed start. Black moves first, a side with no move passes, and the
// game ends when neither has one. Empty squares are then counted for the winner.
import { quote } from '../../match/errors.js';
import type { Game } from '../../match/game.js';
import { checkPosition, DIRECTIONS, playThrough } from '../grid/fields.js';
import { fieldNamesIn, NamedFields } from '../grid/named-fields.js';

export interface ReversiState {
  /** From a1 to h8 by rows: `X` for black, `O` for white, `-` for empty. */
  discs: string;
  /** 0 for black. */
  mover: number;
}

const ROLES = ['black', 'white'];
const DISCS = 'XO';
const FIELDS = new NamedFields(8);
const RAYS = FIELDS.all.map((field) => DIRECTIONS.map((step) => FIELDS.ray(field, step)));
const START: ReversiState = { discs: `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`, mover: 0 };

/** How many of the other side's discs a disc at the start of the ray would enclose. */
function enclosed({ discs, mover }: ReversiState, ray: readonly number[]): number {
  let count = 0;
  while (count < ray.length && discs[ray[count]] === DISCS[1 - mover]) count++;
  return count < ray.length && discs[ray[count]] === DISCS[mover] ? count : 0;
}

const flips = (state: ReversiState, field: number) =>
  RAYS[field].flatMap((ray) => ray.slice(0, enclosed(state, ray)));
const isOpen = (state: ReversiState, field: number) =>
  state.discs[field] === '-' && RAYS[field].some((ray) => enclosed(state, ray) > 0);
const openFields = (state: ReversiState) => FIELDS.all.filter((at) => isOpen(state, at));
const canPlay = (state: ReversiState) => FIELDS.all.some((at) => isOpen(state, at));
const passed = ({ discs, mover }: ReversiState) => ({ discs, mover: 1 - mover });
const isOver = (state: ReversiState) => !canPlay(state) && !canPlay(passed(state));

function discCounts({ discs }: ReversiState) {
  const [black, white] = [...DISCS].map((disc) => discs.split(disc).length - 1);
  return { black, white };
}

/** The 64 squares, then the side to move. A list of moves is read too, with or without passes. */
function parsePosition(text: string): ReversiState {
  if (/\d/.test(text)) {
    const passUnasked: Game<ReversiState> = {
      ...reversi,
      next(state, action) {
        const after = reversi.next(state, action);
        return canPlay(after) || isOver(after) ? after : passed(after);
      },
    };
    return playThrough(passUnasked, START, fieldNamesIn(text.replace(/pass|pa\b|--/gi, ' ')));
  }
  const marks = text
    .toUpperCase()
    .replace(/[\s/;]|LACK|HITE/g, '')
    .replace(/[B*]/g, 'X')
    .replace(/W/g, 'O')
    .replace(/[._]/g, '-');
  if (!/^[XO-]{64}[XO]?$/.test(marks)) {
    throw new Error(
      `${quote(text)} is not a position; one is 64 of X, O and -, then X or O for the side to move.`,
    );
  }
  return { discs: marks.slice(0, 64), mover: marks[64] === 'O' ? 1 : 0 };
}

const reversi: Game<ReversiState> = {
  id: 'reversi',
  version: 1,
  roles: ROLES,
  topScore: 64,
  safeLead: 16,
  initial: ({ position }) => (position ? parsePosition(checkPosition(position)) : START),
  legal(state, role) {
    if (role !== ROLES[state.mover]) return [];
    const names = openFields(state).map((field) => FIELDS.nameOf(field));
    return names.length === 0 && canPlay(passed(state)) ? ['pass'] : names;
  },
  next(state, action) {
    if (action === 'pass') return passed(state);
    const field = FIELDS.named(action);
    const discs = [...state.discs];
    for (const turned of [field, ...flips(state, field)]) discs[turned] = DISCS[state.mover];
    return { discs: discs.join(''), mover: 1 - state.mover };
  },
  scores(state) {
    if (!isOver(state)) return undefined;
    const { black, white } = discCounts(state);
    const blackShare = (Math.sign(black - white) + 1) / 2;
    const final = black + blackShare * (64 - black - white);
    return { black: final, white: 64 - final };
  },
  reason: () => 'count',
  position: ({ discs, mover }) => `${discs} ${DISCS[mover]}`,
  readAction(state, _role, text) {
    if (/^(pass|pa|ps|--)$/i.test(text)) {
      if (canPlay(state)) throw new Error('You may pass only when you have no move.');
      return 'pass';
    }
    const field = FIELDS.named(text);
    const name = FIELDS.nameOf(field);
    if (state.discs[field] !== '-') throw new Error(`${name} is taken.`);
    if (!isOpen(state, field)) throw new Error(`A disc on ${name} would turn nothing.`);
    return name;
  },
  board: (state) => ({
    ...FIELDS.shape,
    look: 'felt',
    fields: [...state.discs].map((disc) =>
      disc === '-' ? null : { role: ROLES[DISCS.indexOf(disc)] },
    ),
    scores: discCounts(state),
  }),
  clicks: (_state, _role, action) =>
    action === 'pass' ? undefined : [FIELDS.spotOf(FIELDS.named(action))],
  formats: async () => (await import('./files/formats.js')).FORMATS,
  fastForm: async (state) => new (await import('./fast-form.js')).ReversiForm(state),
  help: async () => (await import('./help.js')).default,
};

export default reversi;
