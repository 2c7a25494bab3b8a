import type { MatchEvent, Outcome } from '../../match/events.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Step } from '../../match/step.js';
import type { Text } from '../text/text.js';
import type { EventLook, View } from '../views/view.js';

/** The words that go with one match. */
export interface Vocabulary {
  text: Text;
  /** The game's own word for a key such as `action.roll`, if it has one. */
  word(key: string, values?: Record<string, unknown>): string | undefined;
  nameOf(role: string): string;
  actionName(action: string): string;
}

/** Says how each event is told and shown. The game's view and its words have the last word. */
export class Commentary {
  constructor(
    private readonly words: Vocabulary,
    private readonly view: Pick<View, 'look'>,
  ) {}

  /** `step` is the one that the event belongs to. */
  lookOf(event: MatchEvent, step: Step | undefined): EventLook {
    const { nameOf, word } = this.words;
    const name = 'role' in event && event.role ? nameOf(event.role) : '';
    const plain = this.#plainLook(event, step, name);
    const sentence = word(`event.${event.type}`, { ...event, name });
    const own = sentence && { sentence, row: plain.row ?? sentence, lingers: true };
    return { sentence: '', ...plain, ...own, ...this.view.look?.(event, nameOf) };
  }

  /** What the others did last, for someone who looked away. */
  news(snapshot: MatchSnapshot): string {
    const { event: latest, roles } = snapshot;
    if (snapshot.followsUndo) return this.words.text('undone');
    const declined = snapshot.declinedBy;
    if (declined) return this.words.text('declinesDraw', { name: this.words.nameOf(declined) });
    const told: string[] = [];
    for (const step of snapshot.stepsBack()) {
      const lingering = step.events.flatMap((event) => {
        const { sentence, lingers, headline } = this.lookOf(event, step);
        const isPast = event.index < latest.index + Number(!headline);
        return lingers && sentence && isPast ? { sentence, ends: event.type === 'win' } : [];
      });
      const result = lingering.findLastIndex(({ ends }) => ends);
      const sentences = lingering.slice(Math.max(result, 0)).map(({ sentence }) => sentence);
      if (sentences.length > 0) told.unshift(sentences.join(' '));
      if (result >= 0 || told.length >= Math.max(roles.length - 1, 1)) break;
    }
    return told.join(' ');
  }

  #plainLook(event: MatchEvent, step: Step | undefined, name: string): Partial<EventLook> {
    const { text, actionName } = this.words;
    // Where resigning is an offer, a match is a run of games that are played for points.
    const isOutright = step?.actions[0]?.unlisted && step.events.some(({ type }) => type === 'end');
    switch (event.type) {
      case 'roll': {
        if (!event.dice && event.action === undefined) return {};
        const sentence = event.dice
          ? text('rolls', { name, dice: event.dice.join('-') })
          : text('chanceGives', { action: actionName(event.action ?? '') });
        return { sentence, pauseMs: 250, sound: 'rattle' };
      }
      case 'move': {
        if (step?.actions.some(({ role, idle }) => idle && role === event.role)) return {};
        const row = actionName(event.action);
        const passes = event.action === 'pass';
        const sentence = text(event.forced && passes ? 'passes' : 'plays', { name, action: row });
        return { sentence, row, pauseMs: 150, lingers: true, sound: passes ? undefined : 'knock' };
      }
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
      default:
        return {};
    }
  }

  #end({ scores, winners, reason }: Outcome): Partial<EventLook> {
    const { text, nameOf, word } = this.words;
    const values = Object.values(scores).sort((a, b) => b - a);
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
