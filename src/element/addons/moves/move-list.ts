import { css, html, nothing } from 'lit';
import type { Decision } from '../../../search/review/review.js';
import type { Frame } from '../../views/view.js';
import type { AddonHost } from '../addon.js';
import type { Stop } from './timeline.js';

interface MoveList {
  stops: readonly Stop[];
  current: Stop;
  /** The marked decisions, by the event that shows each. */
  mistakes: ReadonlyMap<number, Decision>;
  /** The signs of a stop's notes. */
  signs(stop: Stop, before: Stop): string;
  show(index: number): void;
}

interface Row {
  role: string;
  label: string;
  /** The event to show for it: for a mistake, the decision itself. */
  index: number;
  mark?: Decision['mark'] | 'illegal';
  stop?: Stop;
}

/** A mistake that no stop shows, such as rolling on in place of another action, gets its own row. */
function rowsOf(host: AddonHost, frame: Frame, stop: Stop, mistakes: MoveList['mistakes']): Row[] {
  const { event, roll, step } = stop;
  const [before, own] = [roll, event].map((shown) => shown && mistakes.get(shown.index));
  const row: Row = {
    role: 'role' in event ? event.role! : '',
    label: host.lookOf({ event, step }).row ?? step!.actions[0].action,
    index: own?.turn ?? event.index,
    mark: event.illegal ? 'illegal' : own?.mark,
    stop,
  };
  if (!before) return [row];
  const { role, action, turn: index, mark } = before;
  return [{ role, label: frame.actionName(action), index, mark }, row];
}

/** Two roles get a column each, as on a score sheet. */
export function moveList(
  host: AddonHost,
  frame: Frame,
  { stops, current, mistakes, signs, show }: MoveList,
) {
  const { text } = host.page;
  const { nameOf, snapshot } = frame;
  const { roles } = snapshot;
  const rows = stops.slice(1).flatMap((stop) => rowsOf(host, frame, stop, mistakes));
  if (rows.length === 0) return html`<p class="aside">${text('noMoves')}</p>`;
  const noted = new Map(stops.slice(1).map((stop, at) => [stop, signs(stop, stops[at])]));
  const duel = roles.length === 2;
  const chosen =
    rows.find(({ index }) => index === snapshot.event.index) ??
    rows.find(({ stop }) => stop === current);
  const draw = (row: Row) => {
    const { role, label, index, mark, stop } = row;
    const sign = mark && { illegal: text('illegal'), blunder: '??', error: '?' }[mark];
    const roll = stop?.roll && (stop.roll.dice?.join('') ?? stop.roll.action);
    return html`<button
      class="line ${duel && role === roles[1] ? 'second' : ''} ${stop?.event.type}"
      aria-current=${row === chosen}
      tabindex=${row === (chosen ?? rows[0]) ? 0 : -1}
      @click=${() => show(index)}
    >
      <bdi class=${duel ? 'spoken' : 'aside'}>${nameOf(role)}</bdi>
      ${roll ? html`<span class="aside">${roll}</span>` : nothing}
      <bdi
        >${label}
        ${mark ? html`<b class=${mark} role="img" aria-label=${text(mark)}>${sign}</b>` : nothing}<span
          aria-hidden="true"
          >${stop && noted.get(stop)}</span
        ></bdi
      >
    </button>`;
  };
  return html`${duel ? html`<div class="columns aside" aria-hidden="true">${roles.map((role) => html`<bdi>${nameOf(role)}</bdi>`)}</div>` : nothing}
    <div class="sheet ${duel ? 'columns' : ''}">${rows.map(draw)}</div>`;
}

/** Scrolls the list alone, where `scrollIntoView` would move the page. Says whether there is a list. */
export function revealCurrent(root: ShadowRoot): boolean {
  const line = root.querySelector<HTMLElement>('.sheet [aria-current="true"]');
  if (!line) return false;
  const sheet = line.parentElement!;
  const lowest = line.offsetTop + line.offsetHeight - sheet.clientHeight;
  sheet.scrollTop = Math.min(Math.max(sheet.scrollTop, lowest), line.offsetTop);
  if (sheet.contains(root.activeElement)) line.focus({ preventScroll: true });
  return true;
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
