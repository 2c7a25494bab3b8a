import { ENGLISH } from './english.js';
import type { TextKey, TextTable } from './keys.js';

export type { TextTable };

export type Text = (key: TextKey, values?: Record<string, string | number>) => string;

/** The languages that come with the element, each loaded when a page asks for it. */
export const TRANSLATIONS: Record<string, () => Promise<{ default: TextTable }>> = {
  de: () => import('./german.js'),
  es: () => import('./spanish.js'),
  fr: () => import('./french.js'),
  ja: () => import('./japanese.js'),
  tr: () => import('./turkish.js'),
};

export function textIn(language: string, table: TextTable): Text {
  return (key, values) => fill(table[key] ?? (ENGLISH as TextTable)[key] ?? '', language, values);
}

export function fill(
  words: string,
  language: string,
  values: Record<string, unknown> = {},
): string {
  const [one, other = one] = words.split('|');
  const template = other !== one && isSingular(language, Number(values.count)) ? one : other;
  return template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

function isSingular(language: string, count: number): boolean {
  try {
    return new Intl.PluralRules(language).select(count) === 'one';
  } catch {
    // A page's `lang` need not be a valid tag.
    return count === 1;
  }
}

/** The `lang` that an element inherits, across shadow roots. */
export function languageOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') || (host ? languageOf(host) : 'en');
}
