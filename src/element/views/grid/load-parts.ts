import type { Board, Piece } from '../../../match/board.js';
import { LOOKS } from './looks/load.js';
import type { Part } from './part.js';

const LOADERS = {
  ...LOOKS,
  captioned: () => import('./looks/captioned.js'),
  details: () => import('./details/details.js'),
  list: () => import('./details/list.js'),
  moving: () => import('./moving/moving.js'),
  placed: () => import('../placed/surface.js'),
};

export type PartName = keyof typeof LOADERS;

export const loadedParts = new Map<PartName, Part>();

export async function loadPart(name: PartName): Promise<void> {
  loadedParts.set(name, (await LOADERS[name]()).default);
}

const needsDetails = (piece?: Piece | null) =>
  piece && (!piece.role || piece.figure || !/^(-?\d*|man|king)$/.test(`${piece.value ?? ''}`));

/** Boards of these looks seldom move a piece, so they wait until a draft or a change does. */
const PLACING_LOOKS: Board['look'][] = ['paper', 'rack', 'goban'];

/** The parts that a board calls for. */
export function partsFor(board: Board, hasButtons?: boolean, moves?: boolean): PartName[] {
  const { look, shape, places, lines, walls, holes, block, notes, names, previews } = board;
  const hasLook = look! in LOOKS;
  const isPlaced = shape || places || look === 'stacks';
  const isWordy = [board.columns, board.rows].flat().some((label) => label?.[2]);
  const hasScenery = lines || walls || holes || block;
  const isDetailed =
    !hasLook || isPlaced || hasScenery || isWordy || board.fields.some(needsDetails);
  return [
    (names || previews) && 'captioned',
    isDetailed && 'details',
    isPlaced && 'placed',
    hasLook && look,
    (moves || !PLACING_LOOKS.includes(look)) && 'moving',
    (isDetailed || hasButtons || notes) && 'list',
  ].filter(Boolean) as PartName[];
}
