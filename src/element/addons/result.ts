import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { MatchEvent, Outcome } from '../../match/events.js';
import type { Step } from '../../match/step.js';
import type { Prompt } from '../contracts/prompt.js';
import '../text/result-words.js';
import type { EventLook, Frame } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';

const styles = css`
  .banner {
    position: absolute;
    inset: 50% auto auto 50%;
    translate: -50% -50%;
    inline-size: max-content;
    max-inline-size: 90%;
    padding: 0.45em 1.2em;
    border-radius: 2em;
    background: var(--surface);
    box-shadow: 0 6px 30px rgb(0 0 0 / 0.45);
    font-size: clamp(1.1em, 4.2cqi, 2em);
    font-weight: 700;
    pointer-events: none;
    animation: banner 3s both;
  }
  @keyframes banner {
    0% {
      opacity: 0;
      scale: 0.85;
    }
    8%,
    85% {
      opacity: 1;
      scale: 1;
    }
    100% {
      opacity: 0;
    }
  }
`;

/** Tells of resignations, offers of a draw, and the end of a game or of the match. */
export default class Result implements Addon {
  readonly styles = [styles];

  constructor(private readonly host: AddonHost) {}

  /** `name` is that of the event's role. */
  look(event: MatchEvent, step: Step | undefined, name: string): Partial<EventLook> | undefined {
    const { text } = this.host.page;
    // Where resigning is an offer, a match is a run of games that are played for points.
    const isOutright = step?.actions[0]?.unlisted && step.events.some(({ type }) => type === 'end');
    switch (event.type) {
      case 'resign': {
        const key = isOutright ? 'resigns' : 'offersResignation';
        const sentence = text(key, { name, count: event.points });
        return { sentence, row: text('resignRow'), sound: 'call' };
      }
      case 'accept':
      case 'reject': {
        const { type } = event;
        const sentence = text(`${type}s`, { name });
        return { sentence, row: text(type), pauseMs: 450, lingers: type === 'reject' };
      }
      case 'offer':
      case 'decline':
        return { sentence: text(`${event.type}sDraw`, { name }), sound: 'call' };
      case 'undo':
        return { sentence: text('undone') };
      case 'win': {
        const { points: count, reason } = event;
        const row = reason === 'score' ? undefined : text('winRow', { count });
        if (!row || isOutright) return { row, sound: 'fanfare' };
        const sentence = text('winsPoints', { name, count, reason: text('byResign') });
        const goesOn = !step?.events.some(({ type }) => type === 'end');
        const result = goesOn && { headline: text('wins', { name }), pauseMs: 4500 };
        return { sentence, row, lingers: true, sound: 'fanfare', ...result };
      }
      case 'end':
        return this.#end(event.outcome);
    }
  }

  /** A headline that fades by itself. The status line holds the whole of it. */
  overlay({ snapshot, readonly, pace }: Frame) {
    const { headline } = this.host.lookOf(snapshot);
    if (!headline || readonly || pace === 0) return undefined;
    return keyed(
      snapshot.event,
      html`<p class="banner" part="banner" aria-hidden="true">${headline}</p>`,
    );
  }

  prompt({ snapshot, readonly }: Frame): Prompt | undefined {
    const { host } = this;
    const { text } = host.page;
    const { type } = snapshot.event;
    const { headline, sentence } = host.lookOf(snapshot);
    if (type !== 'end' && !headline && !(type === 'win' && sentence)) return undefined;
    const goOn = { label: text('continue'), run: () => host.hurry() };
    const choices = type === 'end' ? host.offer(text('playAgain'), 'rematch') : [goOn];
    const offered = readonly ? [] : choices;
    return { text: sentence, choices: offered.map((choice) => ({ ...choice, primary: true })) };
  }

  #end({ scores, winners, reason }: Outcome): Partial<EventLook> {
    const { nameOf, word } = this.host.words;
    const { text } = this.host.page;
    const { roles, info } = this.host.snapshot;
    const values = roles.map((role) => scores[role]);
    // A point that can be halved goes by seat: to a chess player, 1–0 says that White has won.
    const isBySeat = info.draws && roles.length === 2 && values[0] + values[1] === 1;
    if (!isBySeat) values.sort((a, b) => b - a);
    const key = winners.length > 0 ? 'winsMatch' : values.length > 1 ? 'drawn' : 'finished';
    const name = winners.map(nameOf).join(', ');
    const headline = winners.length === 1 ? text('wins', { name }) : undefined;
    const loser = Object.keys(scores)
      .filter((role) => !winners.includes(role))
      .map(nameOf)
      .join(', ');
    const why = word(
      `reason.${reason}${winners.length === 0 && reason === 'timeout' ? ' drawn' : ''}`,
      { name, loser },
    );
    const result = text(key, { name, count: winners.length, scores: values.join('–') });
    return { sentence: why ? `${result} ${why}` : result, headline };
  }
}
