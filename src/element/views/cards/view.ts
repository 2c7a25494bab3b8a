import { css, html, nothing } from 'lit';
import type { MatchEvent } from '../../../match/events.js';
import type { Hand } from '../../../match/hand.js';
import '../../text/grid-words.js';
import '../../text/list-words.js';
import { colourClasses, colourStyles } from '../list/colours.js';
import type { Frame, View, ViewFactory, ViewHost } from '../view.js';
import { actionsAt, drawHand, speakHand } from './draw.js';
import { actionOf, cardOf, readFace } from './faces.js';
import { cardStyles } from './styles.js';

/** Long enough to see who played what, before the next card covers it. */
const PLAYED_MS = 650;
const WAYS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The legal actions that no card stands for. */
function otherActions(hands: readonly Hand[], frame: Frame): string[] {
  const onCards = hands.flatMap((hand) =>
    hand.cards
      .slice(hand.stacked ? -1 : 0)
      .map((card) => actionOf(cardOf(card), actionsAt(hand, frame))),
  );
  return actionsAt({ cards: [] }, frame).filter((action) => !onCards.includes(action));
}

function moveFocus(event: KeyboardEvent): void {
  const all = [...(event.currentTarget as Element).querySelectorAll('button')];
  const at = all.indexOf(event.target as HTMLButtonElement);
  if (at < 0 || !Object.hasOwn(WAYS, event.key) || event.altKey) return;
  all.at((at + WAYS[event.key]) % all.length)!.focus();
  event.preventDefault();
}

function cardsView(host: ViewHost, board?: View): View {
  const { text } = host;

  function drawChoices(actions: string[], frame: Frame) {
    if (actions.length === 0) return nothing;
    const button = (action: string) =>
      html`<button
        type="button"
        part="action"
        tabindex="0"
        class=${frame.arrows.some((arrow) => arrow.action === action) ? 'hinted' : ''}
        @click=${({ detail }: MouseEvent) => detail > 1 || frame.act(action)}
      >
        ${frame.actionName(action)}
      </button>`;
    return html`<div class="choices" role="group" aria-label=${text('legalMoves')}>
      ${actions.map(button)}
    </div>`;
  }

  return {
    styles: css`
      ${board?.styles ?? colourStyles} ${cardStyles}
    `,
    render(frame) {
      const { hands = [], roles, view } = frame.snapshot;
      const near = view?.viewer ?? frame.bottom;
      // The others sit in the order of play, from the left.
      const seatOf = ({ role }: Hand) =>
        (roles.indexOf(role!) - roles.indexOf(near) + roles.length) % roles.length;
      const held = hands.filter(({ role }) => role !== undefined);
      const far = held.filter(({ role }) => role !== near).sort((a, b) => seatOf(a) - seatOf(b));
      const draw = (some: Hand[]) => some.map((hand) => drawHand(hand, frame, text));
      return html`<div
        class="cards ${colourClasses(roles)}"
        part=${board ? nothing : 'board'}
        .style=${`--pace: ${frame.pace}`}
        @keydown=${moveFocus}
      >
        <div class="side far">${draw(far)}</div>
        ${board?.render(frame)}
        <div class="side middle">
          ${draw(hands.filter(({ role }) => role === undefined))}
          ${board ? nothing : drawChoices(otherActions(hands, frame), frame)}
        </div>
        <div class="side near">${draw(held.filter(({ role }) => role === near))}</div>
      </div>`;
    },
    enter: board?.enter?.bind(board),
    prompt: board?.prompt?.bind(board),
    score: board?.score?.bind(board),
    describe: (frame) =>
      [
        board?.describe?.(frame),
        ...(frame.snapshot.hands ?? []).map((hand) => speakHand(hand, frame, text)),
      ]
        .filter(Boolean)
        .join(' '),
    look: ({ type }: MatchEvent) =>
      type === 'move' && !board ? { pauseMs: PLAYED_MS } : undefined,
    actionName(action) {
      // On a board, such a text may name a field.
      const card = board ? undefined : readFace(action);
      return card && card.rank + card.sign;
    },
  };
}

/** Shows a game's `hands`, round its board if it has one. */
export function withCards(createBoard?: ViewFactory): ViewFactory {
  return (host) => cardsView(host, createBoard?.(host));
}
