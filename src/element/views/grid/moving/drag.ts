import { sameSpot } from '../change.js';
import { spotOf } from '../draw-field.js';
import type { Hand } from '../part.js';

/** A press that moves less than this is a click. */
const SLOP_PX = 6;

/** Carries a field's piece with the pointer, once a press has turned into a drag. */
export async function followDrag(press: PointerEvent, hand: Hand): Promise<void> {
  const field = (press.target as Element).closest<HTMLElement>('.taken:is(.target, .picked)');
  const piece = field?.querySelector<HTMLElement>('.piece');
  if (!field || !piece || press.button !== 0 || !hand.draft().movesPieces) return;
  const from = spotOf(field);
  const isHeld = () => sameSpot(from, hand.draft().picked.at(-1));
  const lift = () => {
    if (!isHeld() && hand.draft().startsMove(from)) hand.pick(from);
    return isHeld();
  };
  // The pointer moves in the page's pixels, and the piece in those of a board that may be scaled.
  const scale = field.getBoundingClientRect().width / parseFloat(getComputedStyle(field).width);
  let carried = false;
  const carry = ({ clientX, clientY }: PointerEvent) => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    carried ||= Math.hypot(x, y) > SLOP_PX && lift();
    if (carried)
      Object.assign(piece.style, { translate: `${x / scale}px ${y / scale}px`, zIndex: 4 });
  };

  field.setPointerCapture(press.pointerId);
  field.addEventListener('pointermove', carry);
  const end = await new Promise<PointerEvent>((resolve) => {
    field.onpointerup = field.onlostpointercapture = resolve;
  });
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
  if (target && isHeld() && !sameSpot(from, spotOf(target))) hand.pick(spotOf(target), Infinity);
}
