import { html, nothing } from 'lit';
import type { Session } from '../session/session.js';
import type { Frame } from '../views/view.js';

function seatOf(session: Session, frame: Frame, role: string, index: number) {
  const { view, text, seating } = session;
  const { snapshot } = frame;
  const seat = session.live ? seating.seats[index] : undefined;
  const alone = seat?.kind === 'human' && seating.humans.length === 1;
  const who = seat?.level ? text(seat.level) : alone ? text('you') : '';
  const notes = [
    who || session.addons.peek('room')?.seatNote(role),
    view.seatNote?.(frame, role),
  ].filter(Boolean);
  const score = view.score?.(frame, role) ?? snapshot.outcome?.scores[role];
  const choosing = snapshot.toAct.filter((owing) => snapshot.legal(owing).length > 1);
  const active = (choosing.length > 0 ? choosing : snapshot.toAct).includes(role);
  return html`<div class="seat ${active ? 'active' : ''}" part="seat">
    <slot name="seat-${index + 1}"
      ><span class="swatch" part="swatch" data-seat=${index % 6}></span
    ></slot>
    <span class="who">
      <bdi class="name" part="name">${frame.nameOf(role)}</bdi>
      <span class="note" part="note">${notes.map((note) => html`<span>${note}</span>`)}</span>
    </span>
    ${
      score === undefined
        ? nothing
        : html`<span class="score" part="score"
            ><span class="spoken">${text('score')} </span>${score}</span
          >`
    }
  </div>`;
}

export function scoreboard(session: Session, frame: Frame) {
  const { roles } = frame.snapshot;
  const heading = session.view.heading?.(frame);
  return html`<div class="scoreboard ${roles.length === 2 ? 'duel' : ''}" part="scoreboard">
    ${roles.map((role, index) => seatOf(session, frame, role, index))}
    ${heading ? html`<div class="heading" part="heading">${heading}</div>` : nothing}
  </div>`;
}
