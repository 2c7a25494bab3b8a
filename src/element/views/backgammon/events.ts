import type { MatchEvent } from '../../../match/events.js';
import type { Text } from '../../text/text.js';
import type { EventLook } from '../view.js';

const REASONS = {
  single: 'bySingle',
  gammon: 'byGammon',
  backgammon: 'byBackgammon',
  drop: 'byDrop',
} as const;

const ACTIONS = ['double', 'take', 'drop', 'beaver', 'raccoon', 'accept', 'reject'] as const;

export function lookOf(
  event: MatchEvent,
  text: Text,
  nameOf: (role: string) => string,
): Partial<EventLook> | undefined {
  switch (event.type) {
    case 'beaver':
    case 'raccoon': {
      const { type, cube, role } = event;
      return {
        sentence: text(`${type}s`, { name: nameOf(role), cube }),
        row: text(type),
        pauseMs: 400,
        sound: 'call',
      };
    }
    case 'double':
    case 'take':
    case 'drop': {
      const { type, cube, role } = event;
      const sentence = text(`${type}s`, { name: nameOf(role), cube });
      if (type === 'double')
        return { sentence, row: text('doubleRow', { cube }), pauseMs: 400, sound: 'call' };
      const taken = type === 'take' && ({ lingers: true, sound: 'knock' } as const);
      return { sentence, row: text(type), pauseMs: 500, ...taken };
    }
    case 'crawford': {
      const words = { sentence: text('crawfordBegins'), headline: text('crawfordGame') };
      return { ...words, pauseMs: 2200, lingers: true };
    }
    case 'win': {
      const { role, points: count, reason } = event;
      if (reason === 'resign' || reason === 'score') return undefined;
      const values = { name: nameOf(role), count, reason: text(REASONS[reason]) };
      return { sentence: text('winsPoints', values) };
    }
  }
}

/** Cube actions have words of their own; a play is shown in its notation. */
export function actionName(action: string, text: Text): string | undefined {
  const word = action === 'roll' ? 'noDouble' : ACTIONS.find((key) => key === action);
  return word && text(word);
}
