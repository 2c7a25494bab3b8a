import { nothing, svg } from 'lit';
import type { Text } from '../../text/text.js';
import { drawDestination, drawRing } from './draw-marks.js';
import { drawChecker } from './draw-pieces.js';
import type { Geometry } from './geometry.js';
import type { Hand } from './hand.js';
import type { Speech } from './speech.js';

/** The checkers that can move, the one that is held, and where it can go. */
export function drawHand(geometry: Geometry, hand: Hand) {
  const { held, dragged, draft } = hand;
  const { layout, side } = draft;
  const top = (point: number) => geometry.checker(side, point, layout[side][point] - 1);
  if (held === undefined) return draft.sources.map((point) => drawRing('movable', top(point)));
  return svg`
    ${hand.destinations.map((point) => drawDestination(geometry, layout, side, point))}
    ${dragged ? drawChecker(side, dragged) : nothing}
    ${drawRing('held', dragged ?? top(held))}`;
}

/** One named button for each point that can be chosen now. The board handles their events. */
export function drawStops(geometry: Geometry, hand: Hand, speech: Speech, text: Text) {
  const { layout, side } = hand.draft;
  const { stops } = hand;
  // Each point keeps its place in the list, so that the focus stays with it.
  return layout[side].map((_, point) => {
    if (!stops.includes(point)) return nothing;
    const { x, y, width, height } = geometry.area(side, point);
    const spot = speech.spot(layout, side, point);
    return svg`<rect class="stop" role="button" data-point=${point}
        tabindex=${point === hand.cursor ? 0 : -1}
        aria-label=${hand.held === undefined ? spot : text('landHere', { spot })}
        x=${x} y=${y + 2} width=${width} height=${height - 4} rx="10" />`;
  });
}
