import type { Scores } from './game.js';

export interface Outcome {
  scores: Scores;
  /** The roles with the top score; none when all are level or there is one role. */
  winners: string[];
}

/** Why one game of a match was won. Backgammon gives all but `score`, which other games give. */
export type WinReason = 'single' | 'gammon' | 'backgammon' | 'drop' | 'resign' | 'score';

export type EventBody =
  | { type: 'start'; roles: string[]; score: Scores; position: string }
  | { type: 'turn'; roles: string[] }
  | { type: 'roll'; role?: string; dice?: [number, number]; action?: string }
  | { type: 'move'; role: string; action: string; forced: boolean }
  | { type: 'double' | 'take' | 'drop'; role: string; cube: number }
  | { type: 'resign' | 'accept' | 'reject'; role: string; points: number }
  | { type: 'undo'; to: number }
  | { type: 'win'; role: string; points: number; reason: WinReason; score: Scores }
  | { type: 'crawford' }
  | { type: 'end'; outcome: Outcome };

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
