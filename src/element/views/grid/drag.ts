import type { Spot } from '../../../match/board.js';

/** A press that moves less than this is a click. */
const SLOP_PX = 6;

export const spotOf = ({ dataset }: HTMLElement): Spot => ({
  x: Number(dataset.x),
  y: Number(dataset.y),
});

interface Hand {
  /** Says whether the piece may be carried. */
  lift(): boolean;
  drop(spot: Spot): void;
}

/** Carries a field's piece with the pointer, once a press has turned into a drag. */
export function followDrag(press: PointerEvent, field: HTMLElement, hand: Hand): void {
  const { style } = field.querySelector<HTMLElement>('.piece')!;
  const released = new AbortController();
  const listen = (type: string, listener: (event: PointerEvent) => void) =>
    field.addEventListener(type, listener as EventListener, { signal: released.signal });
  // The pointer moves in the page's pixels, and the piece in those of a board that may be scaled.
  const scale = field.getBoundingClientRect().width / parseFloat(getComputedStyle(field).width);
  let carried = false;

  field.setPointerCapture(press.pointerId);
  listen('pointermove', ({ clientX, clientY }) => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    carried ||= Math.hypot(x, y) > SLOP_PX && hand.lift();
    if (carried) Object.assign(style, { translate: `${x / scale}px ${y / scale}px`, zIndex: 4 });
  });
  listen('pointerup', ({ clientX, clientY }) => {
    if (!carried) return;
    // The click that ends a drag would put the piece down again.
    const swallow = (click: Event) => click.stopPropagation();
    field.addEventListener('click', swallow);
    setTimeout(() => field.removeEventListener('click', swallow));
    const under = (field.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
    const target = under?.closest<HTMLElement>('.field');
    if (target) hand.drop(spotOf(target));
  });
  listen('lostpointercapture', () => {
    Object.assign(style, { translate: '', zIndex: '' });
    released.abort();
  });
}
