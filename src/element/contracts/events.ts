import type { Judgement } from '../../search/analyst.js';
import type { EventOf, EventType, MatchEvent } from '../../match/events.js';
import type { RoomStatus } from '../../net/rooms/protocol.js';

/** How a person's action ranks among the legal ones. */
export interface Verdict {
  role: string;
  action: string;
  /** 1 for the best. */
  rank: number;
  /** The best action's value less this one's. */
  loss: number;
  best: string;
  judgements: Judgement[];
}

/** The DOM events of `<board-game>`. All bubble and are composed. */
export type BoardGameEventMap = {
  [Type in EventType as `match-${Type}`]: CustomEvent<EventOf<Type>>;
} & {
  'match-event': CustomEvent<MatchEvent>;
  'match-load': CustomEvent<{ position: string }>;
  'match-seek': CustomEvent<{ step: number; index: number; position: string }>;
  'match-quiz': CustomEvent<Verdict>;
  'match-tutor': CustomEvent<Verdict>;
  'match-room': CustomEvent<
    RoomStatus & { roles: string[]; connected: boolean; diceChecked: boolean }
  >;
  'match-low-time': CustomEvent<{ role: string; ms: number }>;
  'match-error': CustomEvent<{ message: string; role?: string; kind?: string }>;
};
