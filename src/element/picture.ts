import { drawFields, svgElement } from './picture-of-fields.js';
import type { Session } from './session.js';

const PNG_WIDTH = 1600;

/** What a picture needs of the element's styles, now that it stands alone. */
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'stop-color',
  'stop-opacity',
];
const LETTERING = ['font-family', 'font-size', 'font-weight', 'text-anchor', 'dominant-baseline'];

/** The board as it is on screen, without what only a player needs. */
export async function takePicture(session: Session, format: string): Promise<Blob> {
  if (format !== 'svg' && format !== 'png')
    throw new Error(`A picture is svg or png, not "${format}".`);
  await session.controller.redraw();
  const copy = pictureOf(session);
  const { width, height } = (copy as SVGSVGElement).viewBox.baseVal;
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  const text = new XMLSerializer().serializeToString(copy);
  return format === 'svg'
    ? new Blob([text], { type: 'image/svg+xml' })
    : rasterise(text, height / width);
}

function pictureOf({ controller: { root }, snapshot }: Session): Element {
  const drawn = root.querySelector('.stage svg[part~="board"]');
  if (drawn) return standalone(drawn);
  if (!snapshot.board) throw new Error('This game has no board to take a picture of.');
  const swatches = root.querySelectorAll('.swatch');
  return drawFields(snapshot.board, (role) => {
    const swatch = swatches[snapshot.roles.indexOf(role!)];
    return swatch && getComputedStyle(swatch).backgroundColor;
  });
}

function standalone(original: Element): Element {
  const copy = svgElement(original.localName);
  for (const { name, value } of original.attributes) {
    if (!/^(class|part|tabindex|role|style|data-|aria-(?!label))/.test(name))
      copy.setAttribute(name, value);
  }
  const style = getComputedStyle(original);
  for (const name of original.localName === 'text' ? [...PAINT, ...LETTERING] : PAINT) {
    if (name.startsWith('stop') !== (original.localName === 'stop')) continue;
    copy.setAttribute(
      name,
      style.getPropertyValue(name).replace(/url\("?[^#]*(#[^")]*)"?\)/, 'url($1)'),
    );
  }
  if (style.transform !== 'none') copy.setAttribute('transform', style.transform);
  for (const child of original.childNodes) {
    if (child instanceof Text) copy.append(child.data.trim());
    else if (child instanceof Element && !child.matches('[tabindex], [part~="movable"]'))
      copy.append(standalone(child));
  }
  return copy;
}

async function rasterise(svg: string, tallness: number): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode().catch((cause) => {
    throw new Error("A PNG needs `img-src data:` in the page's Content Security Policy.", {
      cause,
    });
  });
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round(PNG_WIDTH * tallness));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
