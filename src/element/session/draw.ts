// The board with all that stands round it, from the mode, the commands and the addons.
import { html, nothing } from 'lit';
import { caption } from '../chrome/card.js';
import { scoreboard, type SeatLook } from '../chrome/scoreboard.js';
import { status } from '../chrome/status.js';
import { toolbar } from '../chrome/toolbar.js';
import { hasControl, opensRecord } from '../contracts/attributes.js';
import type { Prompt } from '../contracts/prompt.js';
import type { EventLook, Frame } from '../views/view.js';
import { isInMode } from './commands.js';
import type { Session } from './session.js';

export function drawMatch(session: Session) {
  const { page, view, question, commentary } = session;
  const { element, text } = page;
  const addons = session.addons.all;
  if (session.snapshot.warnings.length > 0) session.addons.want('warnings');
  if (session.snapshot.offer) session.addons.want('offer');
  if (session.snapshot.outcome && session.humans.length > 0) session.addons.want('ending');
  question.follow();
  for (const addon of addons) addon.follow?.();

  const frame = session.frame();
  const { snapshot } = frame;
  const look = session.lookOf(snapshot);
  const viewed = view.render(frame);
  const board = addons.map((addon) => addon.stage?.(frame)).find(Boolean) ?? viewed;
  const panels = addons.map((addon) => addon.panel?.(frame));
  const overlays = addons.map((addon) => addon.overlay?.(frame));
  const news = session.mode.kind === 'editing' ? '' : commentary.news(snapshot);
  const seats = snapshot.roles.map((role) => seatOf(session, frame, role));
  return html`<div class="main">
      <slot name="header"></slot>
      ${scoreboard(text, seats, view.heading?.(frame))} ${addons.map((addon) => addon.top?.(frame))}
      <div class="stage" part="stage">${board}${overlays}</div>
      ${status(promptOf(session, frame, look), news)} ${caption(element)}
      ${addons.map((addon) => addon.bar?.(frame))}
      ${hasTools(session) ? toolbar(text, toolsOf(session)) : nothing}
    </div>
    ${panels.some(Boolean) ? html`<div class="panels" part="panels">${panels}</div>` : nothing}`;
}

function seatOf(session: Session, frame: Frame, role: string): SeatLook {
  const { view, page, seating, humans, addons } = session;
  const { snapshot } = frame;
  const level = session.isLive && seating.seats.find((seat) => seat.role === role)?.level;
  const who = level ? page.text(level) : String(humans) === role && page.text('you');
  const notes = addons.all.map((addon) => addon.seatNote?.(role));
  return {
    name: frame.nameOf(role),
    notes: [who, ...notes, view.seatNote?.(frame, role)].filter(Boolean) as string[],
    score: view.score?.(frame, role) ?? snapshot.outcome?.scores[role],
    isMine: String(humans) === role,
    active: snapshot.deciders.includes(role),
  };
}

function hasTools({ page: { element }, addons, loaded }: Session): boolean {
  const isRead = opensRecord(element) || loaded.isRecord || addons.peek('replay');
  return !element.quiz && (!element.readonly || Boolean(isRead));
}

function toolsOf(session: Session) {
  const { addons, host, page } = session;
  const plays = session.humans.length > 0 && isInMode(session, 'playOn');
  const tools = [
    ['undo', 'undo', plays && (host.room?.allowsUndo ?? true)],
    ['hint', 'toggleHint', host.advises, 'hint'],
    ['moves', 'toggleMoves', true, 'replay'],
    ['resign', 'resign', plays],
    [
      'newGame',
      'toggleNewGame',
      !host.room && session.seated.length > 0 && !page.element.readonly,
      'newGame',
    ],
    ['help', 'toggleHelp', Boolean(session.snapshot.rules?.help) && session.isLive, 'help'],
    ['more', 'toggleMenu', true, 'menu'],
  ] as const;
  return tools
    .filter(
      ([name, , isShown]) =>
        isShown &&
        hasControl(page.element, name === 'more' || name === 'newGame' ? 'settings' : name),
    )
    .map(([name, command, , panel]) => ({
      name,
      label: page.text(name),
      disabled: !session.can(command),
      expanded: panel && (addons.peek(panel)?.isOpen ?? false),
      run: () => session.offer(name, command)[0]?.run(),
    }));
}

function promptOf(session: Session, frame: Frame, look: EventLook): Prompt {
  const { page, mode, question, addons, view } = session;
  const prompt =
    question.prompt ??
    addons.all.map((addon) => addon.prompt?.(frame)).find(Boolean) ??
    view.prompt?.(frame) ??
    plainPrompt(session, frame, look);
  if (mode.kind !== 'diagram' || prompt.dialog) return prompt;
  const playOn = session.offer(page.text('playOn'), 'playOn');
  return { ...prompt, choices: playOn.map((choice) => ({ ...choice, primary: true })) };
}

function plainPrompt({ page, humans }: Session, frame: Frame, look: EventLook): Prompt {
  const { snapshot, actor, readonly } = frame;
  if (snapshot.event.type === 'roll' && !readonly) return { text: look.sentence };
  const role = actor ?? snapshot.deciders[0];
  if (role === undefined || (snapshot.event.type !== 'turn' && !readonly)) return { text: '' };
  const waited = !readonly && !actor && !humans.includes(role);
  return { text: page.text(waited ? 'thinking' : 'toPlay', { name: frame.nameOf(role) }) };
}
