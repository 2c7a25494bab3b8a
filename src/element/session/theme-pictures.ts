import type { Page } from '../contracts/page.js';

/**
 * Gives the address in a theme's `--board-game-NAME: url(…)`. To read a style is to lay out all
 * that was drawn so far. So drawings get what is known, and that is checked just before the paint.
 */
export function themePictures(page: Page): (name: string) => string | undefined {
  const style = getComputedStyle(page.element);
  const known = new Map<string, string>();
  const read = (name: string) => style.getPropertyValue(`--board-game-${name}`);
  let frame = 0;
  return (name) => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      for (const [name, value] of known)
        if (read(name) !== value && known.delete(name)) void page.redraw();
    });
    if (!known.has(name)) known.set(name, read(name));
    return /^\s*url\(\s*(["']?)(.+?)\1\s*\)\s*$/s
      .exec(known.get(name)!)?.[2]
      .replace(/\\(.)/g, '$1');
  };
}
