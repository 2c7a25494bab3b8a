import type { Spot } from '../../../match/board.js';
import { spotOf } from './draw-field.js';

/** A press that moves less than this is a click. */
const SLOP_PX = 6;

interface Hand {
  /** Says whether the piece may be carried. */
  lift(): boolean;
  drop(spot: Spot): void;
}

/**
 * Carries a field's piece with the pointer, once a press has turned into a drag. This file may
 * load after the press, or even after its release, and the move is made all the same.
 */
export async function followDrag(
  press: PointerEvent,
  release: Promise<PointerEvent>,
  field: HTMLElement,
  hand: Hand,
): Promise<void> {
  const piece = field.querySelector<HTMLElement>('.piece');
  if (!piece) return;
  // The pointer moves in the page's pixels, and the piece in those of a board that may be scaled.
  const scale = field.getBoundingClientRect().width / parseFloat(getComputedStyle(field).width);
  let carried = false;
  const carry = ({ clientX, clientY }: PointerEvent) => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    carried ||= Math.hypot(x, y) > SLOP_PX && hand.lift();
    if (carried)
      Object.assign(piece.style, { translate: `${x / scale}px ${y / scale}px`, zIndex: 4 });
  };

  field.addEventListener('pointermove', carry);
  const end = await release;
  field.removeEventListener('pointermove', carry);
  if (end.type === 'pointerup') carry(end);
  Object.assign(piece.style, { translate: '', zIndex: '' });
  if (!carried || end.type !== 'pointerup') return;

  // The click that ends a drag would put the piece down again.
  const swallow = (click: Event) => click.stopPropagation();
  field.addEventListener('click', swallow);
  setTimeout(() => field.removeEventListener('click', swallow));
  const under = (field.getRootNode() as ShadowRoot).elementFromPoint(end.clientX, end.clientY);
  const target = under?.closest<HTMLElement>('.field');
  if (target) hand.drop(spotOf(target));
}
