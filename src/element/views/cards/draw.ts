import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Card, Hand } from '../../../match/hand.js';
import type { Text } from '../../text/text.js';
import type { Frame } from '../view.js';
import { actionOf, cardOf, readFace, speakFace } from './faces.js';

/** Of a stack, so many cards show at its edge. */
const STACK_DEPTH = 3;

/** The actions that a hand's cards may play: a role's own hand, and what lies on the table. */
export function actionsAt({ role }: Hand, { actor, snapshot }: Frame): readonly string[] {
  return actor !== undefined && (role ?? actor) === actor ? snapshot.legal(actor) : [];
}

const captionOf = ({ name }: Hand, frame: Frame) => name && (frame.word(`hand.${name}`) ?? name);

function labelOf(hand: Hand, frame: Frame, text: Text): string {
  const holder = hand.role && text('cardsOf', { name: frame.nameOf(hand.role) });
  return [holder, captionOf(hand, frame)].filter(Boolean).join(', ') || text('cardsOnTable');
}

export function speakHand(hand: Hand, frame: Frame, text: Text): string {
  const cards = hand.cards.map(cardOf);
  const count = cards.filter(({ face }) => face === null).length;
  const shown = cards.flatMap(({ face, role }) =>
    face === null
      ? []
      : [role && frame.nameOf(role), speakFace(face, text)].filter(Boolean).join(' '),
  );
  const all = [
    ...(hand.stacked ? shown.slice(-1) : shown),
    ...(count ? [text('faceDown', { count })] : []),
  ];
  return all.length > 0 ? `${labelOf(hand, frame, text)}: ${all.join(', ')}.` : '';
}

function drawFace(face: string) {
  const card = readFace(face);
  if (!card) return html`<span class="words">${face}</span>`;
  const pip = (kind: string) =>
    html`<svg class=${kind} viewBox="0 0 100 100"><path d=${card.shape} /></svg>`;
  return html`<span class="corner">${card.rank}${pip('small')}</span>${pip('large')}`;
}

function drawCard(card: Card, legal: readonly string[], frame: Frame, text: Text) {
  const { face, role } = card;
  const action = actionOf(card, legal);
  const suit = face === null ? 'back' : (readFace(face)?.suit ?? 'own');
  const part = `card card-${face === null ? 'back' : face.replace(/[^\p{L}\p{N}_-]/gu, '_')}`;
  const label = face === null ? text('faceDown', { count: 1 }) : speakFace(face, text);
  const content = face === null ? nothing : drawFace(face);
  const isHinted = frame.arrows.some((arrow) => arrow.action === action);
  const body =
    action === undefined
      ? html`<span class="card ${suit}" part=${part} role="img" aria-label=${label}
          >${content}</span
        >`
      : html`<button
          type="button"
          class="card ${suit} ${isHinted ? 'hinted' : ''}"
          part=${part}
          tabindex="0"
          aria-label=${label}
          @click=${({ detail }: MouseEvent) => detail > 1 || frame.act(action)}
        >
          ${content}
        </button>`;
  return html`<div class="slot">
    ${body}${role === undefined ? nothing : html`<bdi class="player">${frame.nameOf(role)}</bdi>`}
  </div>`;
}

export function drawHand(hand: Hand, frame: Frame, text: Text) {
  const { role, stacked } = hand;
  const cards = hand.cards.slice(stacked ? -STACK_DEPTH : 0).map(cardOf);
  const legalFor = (at: number) => (stacked && at < cards.length - 1 ? [] : actionsAt(hand, frame));
  const offers = cards.some((card, at) => actionOf(card, legalFor(at)) !== undefined);
  const seat = frame.snapshot.roles.indexOf(role!);
  // A card keeps its node while it stays in the row, so that only a new one is seen to arrive.
  const keyOf = ({ face }: Card, at: number) =>
    `${face} ${cards.slice(0, at).filter((other) => other.face === face).length}`;
  return html`<div
    class="hand ${stacked ? 'stacked' : ''} ${offers && role ? 'offers' : ''}"
    part="hand"
    role="group"
    aria-label=${labelOf(hand, frame, text)}
  >
    <div class="fan">
      ${repeat(cards, keyOf, (card, at) => drawCard(card, legalFor(at), frame, text))}
    </div>
    <div class="caption-line" aria-hidden="true">
      ${role === undefined ? nothing : html`<i .style=${`background: var(--seat-${seat % 6})`}></i><bdi><b>${frame.nameOf(role)}</b></bdi>`}
      <bdi>${captionOf(hand, frame)}</bdi>
    </div>
  </div>`;
}
