import { css, html, nothing } from 'lit';
import type { Decision } from '../../../search/review/review.js';
import type { Session } from '../../session/session.js';
import type { Text } from '../../text/text.js';
import type { Stop } from './timeline.js';

interface MoveList {
  stops: readonly Stop[];
  current: Stop;
  decisionsOf(stop: Stop): Decision[];
  choose(stop: Stop): void;
}

function label(text: Text, { event }: Stop): string {
  switch (event.type) {
    case 'move':
      return event.action;
    case 'double':
      return text('doubleRow', { cube: event.cube });
    case 'resign':
      return text('resignRow');
    case 'win':
      return text('winRow', { count: event.points });
    default:
      return text(event.type as 'take' | 'drop' | 'accept' | 'reject');
  }
}

/** Two roles get a column each, as on a score sheet. */
export function moveList(
  { text, nameOf, table }: Session,
  { stops, current, decisionsOf, choose }: MoveList,
) {
  const { roles } = table.game;
  const rows = stops.filter(({ event }) => event.type !== 'start');
  if (rows.length === 0) return html`<p class="aside">${text('noMoves')}</p>`;
  const duel = roles.length === 2;
  const focused = rows.includes(current) ? current : rows[0];
  const row = (stop: Stop) => {
    const { event, roll } = stop;
    const role = 'role' in event ? event.role! : '';
    const marks = decisionsOf(stop).map((decision) => decision.mark);
    const mark = event.illegal
      ? 'illegal'
      : (['blunder', 'error'] as const).find((kind) => marks.includes(kind));
    const sign = mark && { illegal: text('illegal'), blunder: '??', error: '?' }[mark];
    return html`<button
      class="line ${duel && role === roles[1] ? 'second' : ''} ${event.type}"
      aria-current=${stop === current}
      tabindex=${stop === focused ? 0 : -1}
      @click=${() => choose(stop)}
    >
      <bdi class=${duel ? 'spoken' : 'aside'}>${nameOf(role)}</bdi>
      ${roll ? html`<span class="aside">${roll.dice?.join('') ?? roll.action}</span>` : nothing}
      <bdi
        >${label(text, stop)}
        ${mark ? html`<b class=${mark} role="img" aria-label=${text(mark)}>${sign}</b>` : nothing}${event.comment ? html`<span aria-hidden="true"> ¶</span>` : nothing}</bdi
      >
    </button>`;
  };
  return html`${duel ? html`<div class="columns aside" aria-hidden="true">${roles.map((role) => html`<bdi>${nameOf(role)}</bdi>`)}</div>` : nothing}
    <div class="sheet ${duel ? 'columns' : ''}">${rows.map(row)}</div>`;
}

export const moveListStyles = css`
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
  }
  .columns.aside > * {
    padding: 0 0.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .sheet {
    position: relative;
    display: grid;
    align-content: start;
    flex: 1 1 0;
    grid-auto-rows: max-content;
    overflow-y: auto;
    border-block-start: 1px solid var(--line);
    font-size: 0.93em;
    scrollbar-width: thin;

    .line {
      display: flex;
      grid-column: 1;
      gap: 0.45em;
      align-items: center;
      overflow-wrap: anywhere;
    }
    .line > .aside {
      flex: none;
    }
    .second {
      grid-column: 2;
    }
    .line.win {
      font-weight: 650;
    }
  }
`;
