import type { MatchEvent } from '../../match/events.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Step } from '../../match/step.js';
import type Result from '../addons/result.js';
import type { Vocabulary } from '../contracts/vocabulary.js';
import type { EventLook, View } from '../views/view.js';

/** Says how each event is told and shown. The game's view and its words have the last word. */
export class Commentary {
  constructor(
    private readonly words: Vocabulary,
    private readonly view: Pick<View, 'look'>,
    /** Tells of offers and endings, once it has loaded. */
    private readonly result: () => Result | undefined,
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
      default:
        return this.result()?.look(event, step, name) ?? {};
    }
  }
}
