export type Scores = Record<string, number>;

export interface Outcome {
  scores: Scores;
  /** The roles with the top score; none when all are level or there is one role. */
  winners: string[];
  /** `resign`, `timeout`, `abandoned`, `agreement`, or the game's own word if it has one. */
  reason?: string;
}

/** A game adds its own reasons by adding a member to this. */
export interface WinReasons {
  any: 'resign' | 'score';
}

/** Why one game of a match was won. */
export type WinReason = WinReasons[keyof WinReasons];

/** A game adds its own events by adding a member to this. */
export interface EventBodies {
  any:
    | { type: 'start'; roles: string[]; score: Scores; position: string }
    | { type: 'turn'; roles: string[] }
    | { type: 'roll'; role?: string; dice?: [number, number]; action?: string }
    | { type: 'move'; role: string; action: string; forced: boolean; hidden?: true }
    | { type: 'resign' | 'accept' | 'reject'; role: string; points: number }
    | { type: 'offer' | 'decline'; role: string }
    | { type: 'undo'; to: number }
    | { type: 'win'; role: string; points: number; reason: WinReason; score: Scores }
    | { type: 'end'; outcome: Outcome };
}

export type EventBody = EventBodies[keyof EventBodies];

/** An entry of the match's log: plain JSON. Only an imported match has `comment` and `illegal`. */
export type MatchEvent = EventBody & { index: number; comment?: string; illegal?: true };

export type EventType = MatchEvent['type'];

export type EventOf<Type extends EventType> = MatchEvent & { type: Type };

/** The events that no `undo` has taken back, without the `undo`s themselves. */
export function standingEvents(events: readonly MatchEvent[]): MatchEvent[] {
  const standing: MatchEvent[] = [];
  for (const event of events) {
    if (event.type !== 'undo') standing.push(event);
    else while (standing[standing.length - 1].index > event.to) standing.pop();
  }
  return standing;
}
