// Moves that name their fields.
import type { Spot } from '../../../../match/board.js';
import { range } from '../drawing.js';
import { indexOf, runsIn } from '../fields/fields.js';
import { groupByKind, shareOf, type Row } from '../row.js';
import type { Sample, SampledStep } from '../sample.js';
import type { Placement } from './placement.js';

interface Naming {
  start: number;
  panel: number;
}

export class NamedMoves {
  private readonly namings = new Map<string, Naming[]>();

  constructor(
    private readonly placement: Placement,
    sample: Sample,
  ) {
    for (const [kind, rows] of groupByKind(sample.moves)) {
      const played = sample.steps.flatMap((step) =>
        step.moves.flatMap(({ move }) => (move.kind === kind ? { move, step } : [])),
      );
      const namings = runsIn(placement.fields, rows).flatMap((start) =>
        this.confirm(start, played),
      );
      if (namings.length > 0) this.namings.set(kind, namings);
    }
  }

  /** Some moves go from one field to another. */
  get slides(): boolean {
    const isSlide = ([from, to]: Naming[]) => to?.panel === from.panel;
    return [...this.namings.values()].some(isSlide);
  }

  spots({ kind, name, values }: Row): Spot[] | undefined {
    const { placement } = this;
    const bare = values.length === 0 && placement.fields.length === 1;
    const spots = (bare ? [{ start: 0, panel: 0 }] : this.namings.get(kind))?.map(
      ({ start, panel }) => {
        const spot = placement.fields.spotAt(bare ? [name] : values, start);
        return spot && placement.onPanel(spot, panel);
      },
    );
    return spots?.every((spot) => spot !== undefined) ? spots : undefined;
  }

  /** Where a run could mean more than one thing, it means the field that the move changes. */
  private confirm(start: number, played: { move: Row; step: SampledStep }[]): Naming[] {
    const { placement } = this;
    const isPlain = placement.panels === 1 && placement.fields.length > 1;
    if (isPlain || played.length === 0) return [{ start, panel: 0 }];
    const shares = range(placement.panels).map((panel) =>
      shareOf(played, ({ move, step: { before, after } }) => {
        const spot = placement.fields.spotAt(move.values, start);
        const at = spot && indexOf(placement.frame, placement.onPanel(spot, panel));
        const changed = [
          ...placement.arrivals(before, after),
          ...placement.arrivals(after, before),
        ];
        return changed.some(({ field }) => field === at);
      }),
    );
    const best = Math.max(...shares);
    return best > 0.8 ? [{ start, panel: shares.indexOf(best) }] : [];
  }
}
