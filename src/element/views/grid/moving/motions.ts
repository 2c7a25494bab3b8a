import type { Spot } from '../../../../match/board.js';
import type { Former } from '../change.js';
import { colourOf } from '../draw-piece.js';
import { ARRIVAL_MS, arrive, pieceOn, type Motion, type Stage } from '../motion.js';
import type { Displacement } from './displacement.js';

const HOP_MS = 260;
const TURN_MS = 340;
/** Between one disc's turn and the next one's. */
const RIPPLE_MS = 70;

const distance = (a: Spot, b: Spot) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

function slide(path: readonly Spot[], stage: Stage): Motion {
  const boxes = path.flatMap((spot) => stage.fieldAt(spot)?.getBoundingClientRect() ?? []);
  const end = boxes[boxes.length - 1];
  const frames = boxes.map(({ x, y }) => ({
    translate: `${x - end.x}px ${y - end.y}px`,
    zIndex: 3,
    easing: 'ease-in-out',
  }));
  const target = pieceOn(path[path.length - 1], stage);
  return { target, frames, duration: HOP_MS * (path.length - 1) };
}

function turn({ spot, piece }: Former, cause: Spot, stage: Stage): Motion {
  const former = colourOf(stage.roles.indexOf(piece.role!));
  const frames = [
    { scale: '1 1', '--body': former, easing: 'ease-in' },
    { scale: '0.04 1.12', '--body': former, offset: 0.5 },
    {
      scale: '0.04 1.12',
      '--body': getComputedStyle(pieceOn(spot, stage)!).getPropertyValue('--body'),
      offset: 0.5,
      easing: 'ease-out',
    },
    { scale: '1 1' },
  ];
  const delay = RIPPLE_MS * distance(spot, cause);
  return { target: pieceOn(spot, stage), frames, duration: TURN_MS, delay };
}

/** A piece goes as the jumper passes over it. */
function vanish({ spot }: Former, path: readonly Spot[], stage: Stage): Motion {
  const hop = path.findIndex(
    (from, at) => path[at + 1] && distance(from, spot) + distance(path[at + 1], spot) === 2,
  );
  const target = stage.fieldAt(spot)?.querySelector('.captured');
  const frames = [{ opacity: 1 }, { opacity: 0, scale: 0.6 }];
  return { target, frames, duration: ARRIVAL_MS, delay: hop < 0 ? 0 : HOP_MS * (hop + 0.7) };
}

/** Pieces turn in a ripple that spreads from `cause`. */
export function motionsOf(displacement: Displacement, cause: Spot, stage: Stage): Motion[] {
  const paths = displacement.slides.map((path) => path.slice(stage.hopsMade));
  return [
    ...paths.filter(({ length }) => length > 1).map((path) => slide(path, stage)),
    ...displacement.arrivals.map((spot) => arrive(spot, stage)),
    ...displacement.turned
      .filter(({ spot }) => pieceOn(spot, stage))
      .map((former) => turn(former, cause, stage)),
    ...displacement.captured.map((former) => vanish(former, paths[0] ?? [], stage)),
  ];
}
