import type { AddonHost } from '../addon.js';
import { standalone } from './standalone.js';
import { traceGrid } from './trace-grid.js';

const PNG_WIDTH = 1600;
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** The board as it is on screen, without what only a player needs. */
export async function takePicture(host: AddonHost, format: string): Promise<Blob> {
  if (format !== 'svg' && format !== 'png')
    throw new Error(`A picture is svg or png, not "${format}".`);
  await host.page.redraw();
  const copy = pictureOf(host);
  const { width, height } = (copy as SVGSVGElement).viewBox.baseVal;
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  // A name may hold characters that XML cannot, in any spelling.
  const text = new XMLSerializer().serializeToString(copy).replace(NOT_XML, '\ufffd');
  return format === 'svg'
    ? new Blob([text], { type: 'image/svg+xml' })
    : rasterise(text, height / width);
}

function pictureOf({ page: { root }, snapshot }: AddonHost): Element {
  const board = root.querySelector('.stage svg[part~="board"], .stage .grid .board');
  if (!board) throw new Error('This game has no board to take a picture of.');
  return board instanceof SVGElement ? standalone(board) : traceGrid(board, snapshot.board?.look);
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
