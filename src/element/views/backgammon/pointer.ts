import { HALF_WIDTH, RADIUS, type Geometry, type Place } from './geometry.js';
import type { Hand } from './hand.js';

/** A press that travels further than this, in CSS pixels, is a drag. */
const DRAG_DISTANCE = 6;

/** Where on the board's own scale an event happened. */
export function placeOf(event: MouseEvent): Place {
  const board = event.currentTarget as SVGSVGElement;
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(
    board.getScreenCTM()?.inverse(),
  );
}

export function isNear(dice: Place, { x, y }: Place): boolean {
  return Math.abs(x - dice.x) < HALF_WIDTH / 2.5 && Math.abs(y - dice.y) < RADIUS + 10;
}

/** A point is narrower than a thumb, so a touch that would do nothing goes to a neighbour. */
function aimOf(hand: Hand, geometry: Geometry, { x, y }: Place, byThumb: boolean) {
  const slips = byThumb ? [0, -RADIUS, RADIUS] : [0];
  const points = slips.map((slip) => geometry.pointAt(hand.draft.side, { x: x + slip, y }));
  return points.find((point) => point !== undefined && hand.answers(point)) ?? points[0];
}

/** Tells taps from drags, and hands both to the hand. */
export class Pointer {
  #press?: { id: number; x: number; y: number; point?: number };

  handle(event: PointerEvent, hand: Hand, geometry: Geometry): void {
    const place = placeOf(event);
    const point = aimOf(hand, geometry, place, event.pointerType === 'touch');
    const press = this.#press;
    if (event.type === 'pointerdown') {
      if (!event.isPrimary || event.button !== 0) return;
      this.#press = { id: event.pointerId, x: event.clientX, y: event.clientY, point };
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    } else if (press?.id !== event.pointerId) {
      return;
    } else if (event.type === 'pointermove') {
      const far = Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_DISTANCE;
      const source = hand.draft.sources.find((movable) => movable === press.point);
      if (source === undefined || !(far || hand.dragged)) return;
      if (hand.held !== source) hand.pickUp(source);
      hand.dragged = place;
    } else {
      this.#press = undefined;
      if (event.type === 'pointercancel') hand.putDown();
      else if (hand.dragged) hand.drop(point);
      else if (point !== undefined && point === press.point) hand.tap(point);
      else hand.putDown();
    }
  }

  get pressed(): boolean {
    return this.#press !== undefined;
  }
}
