import { html, nothing } from 'lit';
import type { Text } from '../text/text.js';

export interface SeatLook {
  name: string;
  notes: readonly string[];
  score?: number;
  /** The one person at the screen plays this role. The first note says so. */
  isMine: boolean;
  /** It is this role's decision. */
  active: boolean;
}

function seat(text: Text, { name, notes, score, active, isMine }: SeatLook, index: number) {
  return html`<div class="seat ${active ? 'active' : ''} ${isMine ? 'mine' : ''}" part="seat">
    <slot name="seat-${index + 1}"
      ><span class="swatch" part="swatch" data-seat=${index % 6}></span
    ></slot>
    <span class="who">
      <bdi class="name" part="name">${name}</bdi>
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

export function scoreboard(text: Text, seats: readonly SeatLook[], heading?: string) {
  return html`<div class="scoreboard ${seats.length === 2 ? 'duel' : ''}" part="scoreboard">
    ${seats.map((one, index) => seat(text, one, index))}
    ${heading ? html`<div class="heading" part="heading">${heading}</div>` : nothing}
  </div>`;
}
