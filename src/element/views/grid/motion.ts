import type { Board, Spot } from '../../../match/board.js';

export const ARRIVAL_MS = 180;
/** For a fall of one field. A longer one grows with the root of its height. */
const FALL_MS = 210;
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

export interface Motion {
  target?: Element | null;
  frames: Keyframe[];
  duration: number;
  delay?: number;
}

export const pieceOn = (spot: Spot, { fieldAt }: Stage) => fieldAt(spot)?.querySelector('.piece');

export function arrive(spot: Spot, stage: Stage): Motion {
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

/** Plays motions on pieces that are already drawn where they end up. */
export async function animate(motions: Motion[], stage: Stage, signal: AbortSignal): Promise<void> {
  const line: Motion = {
    target: stage.root.querySelector('.winning-line'),
    frames: [{ strokeDashoffset: 1, opacity: 0 }, { strokeDashoffset: 0 }],
    duration: LINE_MS,
    delay: Math.max(0, ...motions.map(({ duration, delay = 0 }) => delay + duration)),
  };

  const { pace } = stage;
  const animations = [...motions, line].flatMap(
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
