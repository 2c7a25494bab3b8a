import { DEFAULT_GAME } from '../../games/registry.js';
import type { GameOptions } from '../../match/game.js';
import { GDL_SCRIPT, isStill, type BoardElement } from '../contracts/attributes.js';
import type { LoadedMatch } from '../session/loaded-match.js';
import { loadRules, MatchHost, rulesOf, type Rules } from '../session/match-host.js';
import { readMatchOptions } from './match-options.js';

/** A script that runs before the page is parsed would miss the element's children. */
export async function childText(element: Element, selector: string): Promise<string | undefined> {
  const page = element.ownerDocument;
  if (page.readyState === 'loading') {
    await new Promise((resolve) =>
      page.addEventListener('readystatechange', resolve, { once: true }),
    );
  }
  return element.querySelector(selector)?.textContent ?? undefined;
}

/** The game that the attributes name. */
export async function namedRules(element: BoardElement, signal: AbortSignal): Promise<Rules> {
  if (element.module) return { module: new URL(element.module, element.baseURI).href };
  if (element.src) {
    const { fetchFile, readText } = await import('./read-file.js');
    return { gdl: await readText(await fetchFile(element.src, signal)) };
  }
  const gdl = await childText(element, GDL_SCRIPT);
  return gdl === undefined ? rulesOf(element.game || DEFAULT_GAME) : { gdl };
}

/** Without `own`, these are the rules that the attributes name, and all of their options apply. */
export async function openNew(
  element: BoardElement,
  rules: Rules,
  own?: GameOptions,
): Promise<LoadedMatch> {
  const game = 'gdl' in rules ? { id: 'gdl', roles: [], gdl: rules.gdl } : await loadRules(rules);
  const options = { ...(await readMatchOptions(element, game, !own)), ...own };
  if ('module' in rules && !isStill(element))
    await (await import('../session/rehearsal.js')).rehearseStart(rules, options);
  return { host: await MatchHost.open(rules, options), origin: 'new' };
}
