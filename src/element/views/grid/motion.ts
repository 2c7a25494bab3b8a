import type { Board, Spot } from '../../../match/board.js';
import type { Change, Former } from './change.js';
import { colourOf } from './draw-piece.js';

const HOP_MS = 260;
const ARRIVAL_MS = 180;
/** For a fall of one field. A longer one grows with the root of its height. */
const FALL_MS = 210;
const TURN_MS = 340;
/** Between one disc's turn and the next one's. */
const RIPPLE_MS = 70;
const LINE_MS = 350;

export interface Stage {
  board: Board;
  roles: readonly string[];
  root: ParentNode;
  fieldAt(spot: Spot): Element | null;
  /** The hops of a slide that need not be shown again. */
  hopsMade: number;
  pace: number;
}

interface Motion {
  target?: Element | null;
  frames: Keyframe[];
  duration: number;
  delay?: number;
}

const distance = (a: Spot, b: Spot) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
const pieceOn = (spot: Spot, { fieldAt }: Stage) => fieldAt(spot)?.querySelector('.piece');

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

function arrive(spot: Spot, stage: Stage): Motion {
  const target = pieceOn(spot, stage);
  if (!stage.board.drops) {
    const frames = [{ scale: 0.4, opacity: 0, easing: 'ease-out' }, { scale: 1 }];
    return { target, frames, duration: ARRIVAL_MS };
  }
  const raised = (fields: number) => `0 ${-fields * (stage.fieldAt(spot)?.clientHeight ?? 0)}px`;
  const frames = [
    { translate: raised(spot.y + 1), easing: 'cubic-bezier(0.4, 0, 0.9, 0.6)' },
    { translate: raised(0), offset: 0.75, easing: 'ease-out' },
    { translate: raised(0.14), easing: 'ease-in' },
    { translate: raised(0) },
  ];
  return { target, frames, duration: FALL_MS * Math.sqrt(spot.y + 1) };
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

/** Plays a change on pieces that are already drawn where they end up. */
export async function animate(change: Change, stage: Stage, signal: AbortSignal): Promise<void> {
  const paths = change.slides.map((path) => path.slice(stage.hopsMade));
  const motions = [
    ...paths.filter(({ length }) => length > 1).map((path) => slide(path, stage)),
    ...change.arrivals.map((spot) => arrive(spot, stage)),
    ...change.turned
      .filter(({ spot }) => pieceOn(spot, stage))
      .map((former) => turn(former, change.marked[0], stage)),
    ...change.captured.map((former) => vanish(former, paths[0] ?? [], stage)),
  ];
  motions.push({
    target: stage.root.querySelector('.winning-line'),
    frames: [{ strokeDashoffset: 1, opacity: 0 }, { strokeDashoffset: 0 }],
    duration: LINE_MS,
    delay: Math.max(0, ...motions.map(({ duration, delay = 0 }) => delay + duration)),
  });

  const { pace } = stage;
  const animations = motions.flatMap(
    ({ target, frames, duration, delay = 0 }) =>
      target?.animate(frames, {
        duration: duration * pace,
        delay: delay * pace,
        fill: 'backwards',
      }) ?? [],
  );
  const finish = () => animations.forEach((animation) => animation.finish());
  if (signal.aborted) return finish();
  signal.addEventListener('abort', finish);
  await Promise.allSettled(animations.map(({ finished }) => finished));
  signal.removeEventListener('abort', finish);
}
