import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { View } from '../view.js';

/** Shows what a game's own `draw` makes, and asks it again only when the match has changed. */
export default function ownView(): View {
  return {
    styles: css``,
    render({ snapshot, actor, act }) {
      const { game, state } = snapshot;
      const legal = actor === undefined ? [] : snapshot.legal(actor);
      return html`<div part="board">
        ${guard([state, actor], () => game.draw!(state, { role: actor, legal, act }))}
      </div>`;
    },
  };
}
