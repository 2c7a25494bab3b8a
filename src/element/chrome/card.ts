import { html, nothing } from 'lit';
import { messageOf } from '../../match/errors.js';
import type { BoardGame } from '../board-game.js';
import type { MatchController } from '../controllers/match-controller.js';
import type { Session } from '../session/session.js';
import { GDL_SCRIPT, RECORD_SCRIPT } from '../contracts/attributes.js';
import { hasWideBoard } from '../views/shape.js';
import { buttons, tool } from './buttons.js';

function notice(controller: MatchController) {
  const { notice, text } = controller;
  if (!notice) return nothing;
  const dismiss = () => {
    controller.notice = undefined;
    void controller.redraw();
  };
  return html`<div class="notice" part="error" role="alert">
    <p>${notice.text}</p>
    ${buttons(notice.choices)}
    ${tool('close', { label: text('dismiss'), bare: true, run: dismiss })}
  </div>`;
}

/** The card with nothing in it, at the size that it will have, so that the page does not shift. */
function placeholder(controller: MatchController) {
  const { notice, text, element } = controller;
  if (notice) return nothing;
  const replay = opensRecord(element);
  return html`<div class="main">
      <slot name="header"></slot>
      <div class="scoreboard"></div>
      <div class="stage">
        <div class="placeholder"><slot name="loading">${text('loading')}</slot></div>
      </div>
      <div class="prompt"></div>
      ${caption(element)} ${replay ? html`<div class="transport"></div>` : nothing}
      ${element.quiz || (element.readonly && !replay) ? nothing : html`<div class="toolbar"></div>`}
    </div>
    ${replay && !element.quiz ? html`<div class="panels"><div class="moves"></div></div>` : nothing}`;
}

export function caption({ caption }: BoardGame) {
  return html`${caption ? html`<p class="caption" part="caption" dir="auto">${caption}</p>` : nothing}
    <slot name="caption"></slot>`;
}

const opensRecord = (element: BoardGame) => element.record || element.querySelector(RECORD_SCRIPT);

/** Whether the board is square, going by the attributes until the game is known. */
function isSquare({ session, element }: MatchController): boolean {
  const rulesheet = element.src || element.querySelector(GDL_SCRIPT);
  return !hasWideBoard(session?.table.game.id ?? (rulesheet || element.module || element.game));
}

/** A host's own game may throw while it is drawn. */
function attemptDrawing(controller: MatchController, session: Session) {
  try {
    return session.render();
  } catch (error) {
    if (controller.notice?.text !== messageOf(error)) controller.fail(error);
    return nothing;
  }
}

/** All that the element shows. */
export function layout(controller: MatchController) {
  const { session, element, surroundings } = controller;
  const diagram = controller.isDiagram && !opensRecord(element);
  const drawn = session ? attemptDrawing(controller, session) : placeholder(controller);
  const onKey = (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (session?.key(event)) event.preventDefault();
  };
  return html`<div
    class="table ${diagram ? 'diagram' : ''} ${isSquare(controller) ? 'square' : ''}"
    part="table"
    lang=${surroundings.language}
    dir=${surroundings.hasHostText ? nothing : 'ltr'}
    tabindex="-1"
    @keydown=${onKey}
  >
    ${notice(controller)} ${drawn} ${controller.announcer.log}
  </div>`;
}
