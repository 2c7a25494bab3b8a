import { html, nothing } from 'lit';
import type { Session } from './session.js';
import { caption } from '../chrome/card.js';
import { scoreboard } from '../chrome/scoreboard.js';
import { banner, promptOf, status } from '../chrome/status.js';
import { toolbar } from '../chrome/toolbar.js';

/** The board with all that stands round it. */
export function drawMatch(session: Session) {
  const { element } = session.controller;
  const frame = session.frame();
  const addons = session.addons.all;
  const viewed = session.view.render(frame);
  const board = addons.map((addon) => addon.stage?.(frame)).find(Boolean) ?? viewed;
  const panels = addons.map((addon) => addon.panel?.(frame));
  const still = element.quiz || (element.readonly && !session.addons.peek('replay'));
  return html`<div class="main">
      <slot name="header"></slot>
      ${scoreboard(session, frame)}
      <div class="stage" part="stage">${board}${banner(session, frame)}</div>
      ${status(session, promptOf(session, frame))} ${caption(element)}
      ${addons.map((addon) => addon.bar?.(frame))} ${still ? nothing : toolbar(session, frame)}
    </div>
    ${panels.some(Boolean) ? html`<div class="panels" part="panels">${panels}</div>` : nothing}`;
}
