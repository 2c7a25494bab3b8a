import { css, html } from 'lit';
import type { Level } from '../../search/analyst.js';
import type { RoomStatus } from '../../net/rooms/protocol.js';
import type { RoomTable } from '../../net/rooms/room-table.js';
import type { Addon } from './addon.js';
import type { Session } from '../session/session.js';
import type { Frame, Prompt } from '../views/view.js';

const styles = css`
  .room {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.1em;
    min-block-size: 1.5em;
    margin: 0.3em 0;
    color: var(--muted);
    font-size: 0.84em;

    .presence::before {
      content: '';
      display: inline-block;
      box-sizing: border-box;
      inline-size: 0.7em;
      block-size: 0.7em;
      margin-inline-end: 0.4em;
      border: 1.5px solid;
      border-radius: 50%;
    }
    .here::before {
      background: currentcolor;
      color: var(--accent);
      forced-color-adjust: none;
    }
    .trouble {
      color: var(--warning);
      font-weight: 600;
    }
  }
`;

/** Shows who is in the room, and asks the questions that come from it. */
export class RoomAddon implements Addon {
  readonly styles = [styles];
  readonly #table: RoomTable;
  #told?: { status: RoomStatus; connected: boolean; lines: string[] };
  #reported?: Error;

  constructor(private readonly session: Session) {
    this.#table = session.table as RoomTable;
  }

  seatNote(role: string): string | undefined {
    const { program } = this.#table.status.seats.find((seat) => seat.role === role)!;
    const [name, level = 'expert'] = program?.split(':') ?? [];
    return name === 'computer' ? this.session.text(level as Level) : undefined;
  }

  prompt({ snapshot, nameOf }: Frame): Prompt | undefined {
    const { text, controller, presenter } = this.session;
    const { status, roles, connected } = this.#table;
    if (snapshot.outcome || presenter.browsing || !connected) return undefined;
    if (status.undo?.waitingFor.some((role) => roles.includes(role))) {
      const answer = (given: boolean) => () =>
        controller.attempt(() => this.#table.answerUndo(given));
      return {
        text: text('askUndo', { name: nameOf(status.undo.by) }),
        dialog: true,
        choices: [
          { label: text('allow'), run: answer(true) },
          { label: text('refuse'), run: answer(false) },
        ],
        cancel: answer(false),
      };
    }
    const free = status.seats.filter(({ taken }) => !taken).map(({ role }) => role);
    const { toAct } = this.#table.now;
    const choosers = toAct.filter((role) => this.#table.now.legal(role).length > 1);
    const stalled = free.length > 0 && choosers.every((role) => free.includes(role));
    return stalled ? { text: text('waitingForPlayer') } : undefined;
  }

  bar() {
    const lines = this.#lines().map(
      ({ words, look = '' }) => html`<span class=${look}>${words}</span>`,
    );
    return html`<p class="room" part="room">${lines}</p>`;
  }

  drawn(): void {
    const { controller, text } = this.session;
    const { status, connected, failure, roles, diceChecked } = this.#table;
    if (failure && failure !== this.#reported) {
      const rejoin = () => ((controller.notice = undefined), controller.restart(false));
      const choices = connected ? [] : [{ label: text('rejoin'), run: rejoin }];
      controller.fail((this.#reported = failure), { kind: 'room' }, choices);
    }
    const told = this.#told;
    if (told?.status === status && told.connected === connected) return;
    const lines = this.#lines().map(({ words }) => words);
    this.#told = { status, connected, lines };
    if (told) controller.announce(lines.filter((line) => !told.lines.includes(line)).join('. '));
    const detail = structuredClone({ ...status, roles, connected, diceChecked });
    queueMicrotask(() => controller.fire('match-room', detail));
  }

  #lines(): { words: string; look?: string }[] {
    const { text, nameOf } = this.session;
    const { status, roles, connected, failure, diceChecked, now } = this.#table;
    if (!connected)
      return [{ words: text(failure ? 'disconnected' : 'reconnecting'), look: 'trouble' }];
    const { seats, spectators, undo } = status;
    const people = seats.filter(({ program }) => !program);
    const asked = undo && roles.includes(undo.by);
    const rolled = diceChecked && now.events.some(({ type }) => type === 'roll');
    const notes = [
      spectators > 0 && text('spectators', { count: spectators }),
      asked &&
        (undo.refusedBy
          ? text('undoRefused', { name: nameOf(undo.refusedBy) })
          : text('undoAsked')),
      rolled && text('diceChecked'),
    ];
    return [
      ...people.map(({ role, taken, connected }) => ({
        words: text(connected ? 'isConnected' : taken ? 'isAway' : 'seatFree', {
          name: nameOf(role),
        }),
        look: connected ? 'presence here' : 'presence',
      })),
      ...notes.flatMap((words) => (words ? { words } : [])),
    ];
  }
}
