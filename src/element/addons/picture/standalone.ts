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
const LETTERING = [
  'paint-order',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
];

export function svgElement(name: string, attributes: Record<string, string | number> = {}) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** A copy of a drawing that needs no stylesheet, without what only a player needs. */
export function standalone(original: Element): Element {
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
