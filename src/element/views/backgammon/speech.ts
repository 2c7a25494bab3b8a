import { opposing, type Layout } from '../../../games/backgammon/checkers.js';
import {
  BAR,
  OFF,
  opponent,
  ROLES,
  type BackgammonState,
  type Side,
} from '../../../games/backgammon/state.js';
import type { Text } from '../../text/text.js';
import { hasCube } from './scene.js';

/** Puts the board into words for a screen reader. */
export class Speech {
  constructor(
    private readonly text: Text,
    private readonly nameOf: (role: string) => string,
  ) {}

  place(point: number): string {
    if (point === BAR) return this.text('bar');
    return point === OFF ? this.text('off') : this.text('point', { point });
  }

  /** One of a side's points, and what stands on it. */
  spot(layout: Layout, side: Side, point: number): string {
    const place = this.place(point);
    const own = layout[side][point];
    const count = own || opposing(layout, side, point);
    const name = this.nameOf(ROLES[own ? side : opponent(side)]);
    return this.text(count ? 'holds' : 'empty', { place, count, name });
  }

  /** Each side's checkers by its own numbers, then the cube. */
  position(layout: Layout, state: BackgammonState): string {
    const { cube } = state;
    const sides = layout.map((checkers, side) => {
      const stacks = checkers.flatMap((count, point) =>
        count ? `${this.place(point)}: ${count}` : [],
      );
      return `${this.nameOf(ROLES[side])}. ${stacks.reverse().join(', ')}.`;
    });
    if (!hasCube(state)) return sides.join(' ');
    const name = cube.owner === null ? '' : this.nameOf(ROLES[cube.owner]);
    return [
      ...sides,
      this.text(name ? 'cubeOwned' : 'cubeCentred', { name, cube: cube.value }),
    ].join(' ');
  }
}
