import { css, html } from 'lit';
import type { Turn } from '../../../match/game.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { View } from '../view.js';
import '../../text/grid-words.js';

function lastActionIn(snapshot: MatchSnapshot): Turn['lastAction'] {
  for (const { actions } of snapshot.stepsBack()) {
    const played = actions.findLast(({ role, idle, unlisted }) => role && !idle && !unlisted);
    if (played) return { role: played.role!, action: played.action };
  }
}

/** Shows what a game's own `draw` makes, and asks it again only when what it is given has changed. */
export default function ownView(): View {
  let last: { state: unknown; key: string; drawing: unknown } | undefined;
  return {
    styles: css``,
    render({ snapshot, actor: role, arrows, act }) {
      const { rules, state, view, step } = snapshot;
      const key = JSON.stringify([role, arrows, step?.index]);
      if (!last || last.state !== state || last.key !== key) {
        const legal = role === undefined ? [] : snapshot.legal(role);
        const [viewer, lastAction] = [view?.viewer, lastActionIn(snapshot)];
        const drawing = rules!.draw!(state, { role, legal, act, viewer, lastAction, arrows });
        last = { state, key, drawing };
      }
      return html`<div part="board">${last.drawing}</div>`;
    },
  };
}
