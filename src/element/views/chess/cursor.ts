import { moveCursor } from '../grid/keys.js';
import type { Frame, ViewHost } from '../view.js';
import { nameOf, spotOf, squareAt, squaresIn } from './squares.js';

/** The square that the keys are on. */
export class Cursor {
  square = squaresIn('e2')[0];

  constructor(
    private readonly host: ViewHost,
    private readonly choose: (square: number) => unknown,
  ) {}

  press(event: KeyboardEvent, { snapshot, bottom }: Frame): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const moved = moveCursor(event.key, spotOf(this.square), snapshot.board!, bottom === 'black');
    if (moved) {
      this.square = squareAt(moved);
      this.host.root.querySelector<SVGElement>(`[data-square="${nameOf(this.square)}"]`)?.focus();
      void this.host.redraw();
    } else if (event.key === 'Enter' || event.key === ' ') this.choose(this.square);
    else return;
    event.preventDefault();
  }
}
