import type { Board, Spot } from '../../../match/board.js';

/** Where a key takes the cursor, if it is one that moves it. `flipped` boards are upside down. */
export function moveCursor(key: string, { x, y }: Spot, board: Board, flipped: boolean) {
  const way = flipped ? -1 : 1;
  const steps: Record<string, [number, number] | undefined> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    Home: [-board.width, 0],
    End: [board.width, 0],
    PageUp: [0, -board.height],
    PageDown: [0, board.height],
  };
  const step = steps[key];
  if (!step) return undefined;
  const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
  return { x: within(x + way * step[0], board.width), y: within(y + way * step[1], board.height) };
}
