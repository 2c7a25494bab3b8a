import { html, nothing } from 'lit';
import { askToResign, canUndo, undo } from '../session/commands.js';
import type { Session } from '../session/session.js';
import type { Frame } from '../views/view.js';
import { tool } from './buttons.js';

export function toolbar(session: Session, frame: Frame) {
  const { text, controller, addons, seating, presenter, table } = session;
  const playing = session.live && seating.humans.length > 0;
  const mayHint =
    frame.actor ?? (presenter.browsing || (frame.readonly && frame.snapshot.toAct[0]));
  const toggle = (name: 'hint' | 'replay' | 'menu') => ({
    expanded: addons.peek(name)?.isOpen ?? false,
    run: () => controller.attempt(async () => (await addons.load(name)).toggle()),
  });
  const undoTool = () =>
    tool('undo', {
      label: text('undo'),
      disabled: !canUndo(session),
      run: () => controller.attempt(() => undo(session)),
    });
  const resignTool = () =>
    tool('resign', {
      label: text('resign'),
      disabled: Boolean(table.now.outcome) || presenter.browsing,
      run: () => askToResign(session),
    });
  return html`<div class="toolbar" part="toolbar" role="group" aria-label=${text('tools')}>
    ${playing ? undoTool() : nothing}
    ${session.venue.advises ? tool('hint', { label: text('hint'), disabled: !mayHint, ...toggle('hint') }) : nothing}
    ${tool('moves', { label: text('moves'), ...toggle('replay') })}
    ${playing ? resignTool() : nothing} ${tool('more', { label: text('more'), ...toggle('menu') })}
    <slot name="tools"></slot>
  </div>`;
}
