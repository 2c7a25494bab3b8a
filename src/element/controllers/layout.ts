import { nothing } from 'lit';
import { DEFAULT_GAME } from '../../games/registry.js';
import { messageOf } from '../../match/errors.js';
import { card, notice, placeholder } from '../chrome/card.js';
import { GDL_SCRIPT, isStill, opensRecord, type BoardElement } from '../contracts/attributes.js';
import { hasWideBoard } from '../views/registry.js';
import type { MatchController } from './match-controller.js';
import type { PageController } from './page-controller.js';

/** The built-in game that the attributes name, before it is loaded. */
function namedId(element: BoardElement): string {
  const isOwn = element.src || element.module || element.querySelector(GDL_SCRIPT);
  return isOwn
    ? ''
    : String(element.game ?? '')
        .trim()
        .toLowerCase() || DEFAULT_GAME;
}

/** A host's own game may throw while it is drawn. */
function attemptDrawing(page: PageController, draw: () => unknown) {
  try {
    return draw();
  } catch (error) {
    if (page.notice?.text !== messageOf(error)) page.fail(error);
    return nothing;
  }
}

/** All that the element shows. */
export function layout(page: PageController, { session, draw }: MatchController) {
  const { element, environment, text } = page;
  const waiting = page.notice ? nothing : placeholder(text, element);
  const content = draw ? attemptDrawing(page, draw) : waiting;
  const look = {
    isDiagram: isStill(element) && !opensRecord(element),
    isSquare: !hasWideBoard(session?.table.now.info.id ?? namedId(element)),
    language: environment.language,
    followsDirection: environment.hasHostText,
  };
  const error = page.notice ? notice(text, page.notice, () => page.dismiss()) : nothing;
  return card(look, [error, content, page.announcer.log]);
}
