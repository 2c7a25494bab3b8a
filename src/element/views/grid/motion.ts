import type { Spot } from '../../../match/board.js';
import type { Change } from './change.js';

const HOP_MS = 220;
const ARRIVAL_MS = 180;

/** Plays a change on pieces that are already drawn where they end up. */
export async function animate(
  { slides, arrivals }: Change,
  fieldAt: (spot: Spot) => Element | null,
  pace: number,
  signal: AbortSignal,
): Promise<void> {
  const pieceAt = (spot: Spot) => fieldAt(spot)?.querySelector('.piece');
  const sliding = slides.map((path) => {
    const boxes = path.flatMap((spot) => fieldAt(spot)?.getBoundingClientRect() ?? []);
    const end = boxes[boxes.length - 1];
    const frames = boxes.map(({ x, y }) => ({
      translate: `${x - end.x}px ${y - end.y}px`,
      zIndex: 3,
      easing: 'ease-in-out',
    }));
    return pieceAt(path[path.length - 1])?.animate(frames, HOP_MS * (path.length - 1) * pace);
  });
  const arriving = arrivals.map((spot) =>
    pieceAt(spot)?.animate(
      { scale: [0.4, 1], opacity: [0, 1] },
      { duration: ARRIVAL_MS * pace, easing: 'ease-out' },
    ),
  );
  const animations = [...sliding, ...arriving].filter((animation) => animation !== undefined);
  const finish = () => animations.forEach((animation) => animation.finish());
  if (signal.aborted) return finish();
  signal.addEventListener('abort', finish);
  await Promise.allSettled(animations.map(({ finished }) => finished));
  signal.removeEventListener('abort', finish);
}
