import { css, html } from 'lit';
import { readPlayerWord } from '../../players/player-word.js';
import { readLevel } from '../../search/analyst.js';
import type { RoomStatus } from '../../net/rooms/protocol.js';
import type { ViewedTable } from '../../match/viewed-table.js';
import type { RoomTable } from '../../net/rooms/room-table.js';
import type { Addon, AddonHost } from './addon.js';
import { buttons } from '../chrome/buttons.js';
import type { Choice, Frame, Prompt } from '../views/view.js';
import { strip, stripStyles } from './widgets/strip.js';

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
export default class RoomAddon implements Addon {
  readonly styles = [styles, stripStyles];
  readonly #table: RoomTable;
  #told?: { status: RoomStatus; connected: boolean; lines: string[] };
  #reported?: Error;
  /** The visitor no longer wants to be paired. */
  #hasCancelled = false;

  constructor(private readonly host: AddonHost) {
    this.#table = ((host.table as ViewedTable).whole ?? host.table) as RoomTable;
  }

  seatNote(role: string): string | undefined {
    const { program } = this.#table.status.seats.find((seat) => seat.role === role)!;
    const { name, argument = 'expert' } = readPlayerWord(program ?? '');
    return name === 'computer' ? this.host.page.text(readLevel(argument)) : undefined;
  }

  /** Nobody moves before there is someone to play. */
  reframe(frame: Frame): Frame {
    return this.#table.status.pairing ? { ...frame, actor: undefined } : frame;
  }

  prompt({ snapshot, nameOf }: Frame): Prompt | undefined {
    const { page, mode } = this.host;
    const { text } = page;
    const { status, roles, connected } = this.#table;
    if (this.#hasCancelled) {
      const choices = this.host.offer(text('findOpponent'), 'rejoin');
      return { text: '', choices: choices.map((choice) => ({ ...choice, primary: true })) };
    }
    if (status.pairing)
      return {
        text: text(status.seats.every(({ taken }) => taken) ? 'waitingForPlayer' : 'pairing'),
        choices: [{ label: text('cancel'), run: () => this.#cancel() }],
      };
    if (this.#table.isSending) return { text: text('sending') };
    if (snapshot.outcome || mode.kind !== 'playing' || !connected) return undefined;
    if (status.undo?.waitingFor.some((role) => roles.includes(role))) {
      const answer = (given: boolean) => () => page.attempt(() => this.#table.answerUndo(given));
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
    const free = status.seats.filter((it) => !it.taken || it.expected).map(({ role }) => role);
    const { toAct } = this.#table.now;
    const choosers = toAct.filter((role) => this.#table.now.legal(role).length > 1);
    const stalled = free.length > 0 && choosers.every((role) => free.includes(role));
    return stalled ? { text: text('waitingForPlayer') } : undefined;
  }

  bar(frame: Frame) {
    const lines = this.#lines(frame).map(
      ({ words, look = '' }) => html`<span class=${look}>${words}</span>`,
    );
    if (this.#hasCancelled) return undefined;
    return html`${this.#invitation(frame)}
      <p class="room" part="room">${lines}</p>`;
  }

  drawn(): void {
    const { page } = this.host;
    const { text } = page;
    const { status, connected, failure, roles, diceChecked } = this.#table;
    if (failure && failure !== this.#reported && status.pairing) {
      // A pairing lapses with its connection, and the visitor is still waiting.
      this.#reported = failure;
      page.attempt(() => this.host.run('rejoin'));
    } else if (failure && failure !== this.#reported) {
      const rejoin = () => page.attempt(() => this.host.run('rejoin'));
      const choices = connected ? [] : [{ label: text('rejoin'), run: rejoin }];
      page.fail((this.#reported = failure), { kind: 'room' }, choices);
    }
    const told = this.#told;
    if (told?.status === status && told.connected === connected) return;
    const lines = this.#lines(this.host.frame()).map(({ words }) => words);
    this.#told = { status, connected, lines };
    if (told && !this.#table.isLeft)
      page.announce(lines.filter((line) => !told.lines.includes(line)).join('. '));
    const detail = structuredClone({ ...status, roles, connected, diceChecked });
    queueMicrotask(() => page.fire('match-room', detail));
  }

  #cancel(): void {
    this.#hasCancelled = true;
    this.#table.close();
    void this.host.page.redraw();
  }

  /** The one thing that the room invites this player to do, if any. */
  #invitation({ nameOf }: Frame) {
    const { host } = this;
    const { page } = host;
    const { text } = page;
    const table = this.#table;
    const { status, roles, connected, now } = table;
    const own = status.seats.find(({ role }) => role === roles[0]);
    const gone = status.seats.find((seat) => seat.gone);
    const say = (part: string, words: string, choices: Choice[]) =>
      strip(part, html`<p>${words}</p>`, buttons(choices));
    if (!connected) return undefined;
    if (status.rematch && !roles.includes(status.rematch.by)) {
      const words = text(status.rematch.swapped ? 'wantsSwap' : 'wantsRematch', {
        name: nameOf(status.rematch.by),
      });
      return say('rematch', words, host.offer(text('joinRematch'), 'rematch'));
    }
    if (now.outcome && /\/pair\//.test(page.element.room ?? ''))
      return strip('rematch', buttons(host.offer(text('findOpponent'), 'rejoin')));
    if (!own || now.outcome) return undefined;
    if (gone) {
      const claim = { label: text('claim'), run: () => page.attempt(() => table.claim()) };
      return say('claim', text('hasLeft', { name: nameOf(gone.role) }), [claim]);
    }
    if (own.name || page.element.ticket || now.before?.before?.canUndo(roles)) return undefined;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      page.attempt(() =>
        table.rename((event.target as HTMLFormElement).querySelector('input')!.value),
      );
    };
    return strip(
      'name-form',
      html`<form @submit=${submit}>
        <input
          required
          maxlength="80"
          autocomplete="nickname"
          aria-label=${text('yourName')}
          placeholder=${text('yourName')}
        />
        <button part="button">${text('saveName')}</button>
      </form>`,
    );
  }

  #lines({ nameOf }: Frame): { words: string; look?: string }[] {
    const { text } = this.host.page;
    const { status, roles, connected, failure, diceChecked, now } = this.#table;
    if (!connected)
      return [{ words: text(failure ? 'disconnected' : 'reconnecting'), look: 'trouble' }];
    const { seats, spectators, undo } = status;
    const people = seats.filter(({ program }) => !program);
    const asked = undo && roles.includes(undo.by);
    const rolled = diceChecked && now.chanceCount > 0;
    const hasBegun = people.every((it) => it.taken && !it.expected);
    const isAwaited = hasBegun && people.some((it) => !it.connected && !it.gone);
    const notes = [
      isAwaited &&
        roles.length > 0 &&
        !now.outcome &&
        text('claimAfter', { count: this.#table.welcome.claimSeconds }),
      status.rematch && !roles.includes(status.rematch.by) && text('rematchAsked'),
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
