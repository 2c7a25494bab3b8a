// Which label stands for an empty field, where the facts list those too.
import { isInteger } from '../../syntax/term.js';
import { indexOf, runsIn } from '../fields/fields.js';
import { groupByKind, mostCommon, shareOf, type Row } from '../row.js';
import type { Sample } from '../sample.js';
import { isCount } from './counts.js';
import type { Placed, Placement } from './placement.js';

const SAYS_SO = /^(blank|empty|none|nothing)$/i;

function listsEveryField(placement: Placement, { initial, facts, steps }: Sample): boolean {
  const fieldsOf = (rows: Row[]) =>
    new Set(placement.placeAll(rows).map(({ field }) => field)).size;
  const fields = fieldsOf(initial);
  const { width, height, holes = [] } = placement.fields.frame;
  return (
    fields > 0.4 * (width * height - holes.length) &&
    fields >= Math.min(fieldsOf(facts), width * height) &&
    shareOf(steps, ({ after }) => fieldsOf(after) >= fields) > 0.8
  );
}

/** The labels on the first field of each move after it, and on its last field before it. */
function endsOfMoves(placement: Placement, { steps, moves }: Sample) {
  const { fields, frame } = placement;
  const runs = new Map([...groupByKind(moves)].map(([kind, rows]) => [kind, runsIn(fields, rows)]));
  const ends = (state: 'before' | 'after', end: number) =>
    steps.flatMap((step) =>
      step.moves.flatMap(({ move }) => {
        const start = runs.get(move.kind)!.at(end);
        const spot = start === undefined ? undefined : fields.spotAt(move.values, start);
        const at = spot && indexOf(frame, spot);
        return placement
          .placeAll(step[state])
          .flatMap(({ field, label }) => (field === at ? label : []));
      }),
    );
  const slides = [...runs.values()].some(({ length }) => length > 1);
  return { slides, left: slides ? ends('after', 0) : [], covered: ends('before', -1) };
}

/** Most such pieces give way to others in time, and their fields stay listed: none is eaten. */
function isWrittenOver(label: string, placement: Placement, { initial, steps }: Sample): boolean {
  const first = placement.placeAll(initial).filter((piece) => piece.label === label);
  const states = steps.map(({ after }) => placement.placeAll(after));
  const covered = new Set(
    states.flat().flatMap((piece) => (piece.label === label ? [] : piece.field)),
  );
  const listsAll = (state: Placed[]) => {
    const fields = new Set(state.map(({ field }) => field));
    return first.every(({ field }) => fields.has(field));
  };
  return shareOf(first, ({ field }) => covered.has(field)) > 0.6 && shareOf(states, listsAll) > 0.8;
}

export function findBlank(placement: Placement, sample: Sample): string | undefined {
  const labelsIn = (rows: Row[]) => placement.placeAll(rows).map(({ label }) => label);
  const [labels, all] = [labelsIn(sample.initial), labelsIn(sample.facts)];
  const outspoken = all.find((label) => SAYS_SO.test(label));
  if (outspoken || isCount(all)) return outspoken;

  const words = new Set(labels.filter((label) => !isInteger(label)));
  const { slides, left, covered } = endsOfMoves(placement, sample);
  // What a piece leaves behind, unless that is a trail.
  const behind = mostCommon(left);
  const isLeft = behind !== undefined && behind.share > 0.9;
  if (!listsEveryField(placement, sample)) {
    const most = mostCommon(labels);
    if (isLeft && behind.item === most?.item) return most.item;
    const isGround = most && most.share > 0.8 && labels.length >= 9;
    return isGround && isWrittenOver(most.item, placement, sample) ? most.item : undefined;
  }
  if (isLeft && (words.size === 1 || words.has(behind.item))) return behind.item;
  if (words.size === 1) return [...words][0];
  // Or else what a piece is put on.
  const targets = sample.roles.length === 1 && !slides ? [] : covered;
  return mostCommon(targets.length === 0 ? labels : targets)?.item;
}
