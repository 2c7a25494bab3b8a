import { css, html } from 'lit';
import type { View } from '../view.js';
import '../../text/grid-words.js';

/** Shows what a game's own `draw` makes, and asks it again only when the match has changed. */
export default function ownView(): View {
  let last: { state: unknown; actor?: string; drawing: unknown } | undefined;
  return {
    styles: css``,
    render({ snapshot, actor, act }) {
      const { rules, state } = snapshot;
      if (!last || last.state !== state || last.actor !== actor) {
        const legal = actor === undefined ? [] : snapshot.legal(actor);
        last = { state, actor, drawing: rules!.draw!(state, { role: actor, legal, act }) };
      }
      return html`<div part="board">${last.drawing}</div>`;
    },
  };
}
