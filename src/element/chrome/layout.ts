import { html, nothing } from 'lit';
import { messageOf } from '../../match/errors.js';
import type { MatchController } from '../controller.js';
import type { Session } from '../session.js';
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

function placeholder({ notice, text }: MatchController) {
  if (notice) return nothing;
  return html`<div class="main">
    <div class="scoreboard"></div>
    <div class="stage"><p class="placeholder">${text('loading')}</p></div>
    <div class="prompt"></div>
    <div class="toolbar"></div>
  </div>`;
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
  const { session, element } = controller;
  const drawn = session ? attemptDrawing(controller, session) : placeholder(controller);
  const onKey = (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (session?.addons.all.some((addon) => addon.key?.(event))) event.preventDefault();
  };
  return html`<div
    class="table ${controller.isDiagram && !element.record ? 'diagram' : ''}"
    part="table"
    tabindex="-1"
    @keydown=${onKey}
  >
    ${notice(controller)} ${drawn} ${controller.announcer.render()}
  </div>`;
}
