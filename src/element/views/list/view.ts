import { css, html, nothing } from 'lit';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { View, ViewHost } from '../view.js';
import { colourClasses, colourStyles } from './colours.js';
import { drawActions, drawFacts } from './draw.js';
import { listStyles } from './styles.js';

const { compare } = new Intl.Collator('en', { numeric: true });

const factsOf = (snapshot: MatchSnapshot) => snapshot.facts ?? [snapshot.position];

/** Shows any game at all: its facts, with the new ones marked, and a button for each action. */
export default function listView({ text }: ViewHost): View {
  let earlier: Set<string> | undefined;
  const caption = (words: string) =>
    html`<div class="heading-line" aria-hidden="true">${words}</div>`;
  return {
    styles: css`
      ${colourStyles} ${listStyles}
    `,

    render(frame) {
      const { snapshot, actor } = frame;
      const actions = actor === undefined ? [] : snapshot.legal(actor).toSorted(compare);
      return html`<div class="list ${colourClasses(snapshot.roles)}" part="board">
        ${caption(text('facts'))}
        ${drawFacts(factsOf(snapshot).toSorted(compare), text, (fact) => earlier?.has(fact) === false)}
        ${actions.length > 0 ? caption(text('legalMoves')) : nothing}
        ${drawActions(actions, frame, text)}
      </div>`;
    },

    async enter({ snapshot }, previous) {
      if (snapshot.state !== previous.state) earlier = new Set(factsOf(previous));
    },
  };
}
