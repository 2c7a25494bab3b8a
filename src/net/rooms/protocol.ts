// What a room's server and its clients say to each other, as JSON. docs/rooms.md describes it.
import type { GameInfo, GameOptions } from '../../match/game.js';
import type { LogEntry } from '../../match/record.js';
import type { MatchUpdate } from '../../match/update.js';

/** What a room is created with. */
export interface Terms {
  game: { id: string } | { gdl: string };
  options?: GameOptions;
  /** For each role: `human` (the creator), `remote`, or a built-in player that the server runs. */
  players?: readonly string[];
  hints?: boolean;
}

/** How much of a match a client has: entries of its log, and events. */
export interface Known {
  log: number;
  events: number;
}

export interface Join {
  type: 'join';
  /** The client's secret. Whoever brings it again has the same seats. */
  token: string;
  /** Creates the room, if there is none. */
  terms?: Terms;
  /** By role; or one name, for whichever seat it gets. */
  names?: readonly string[];
  /** Takes no seat. */
  watch?: boolean;
  /** For a client that comes back. The commitment tells one room from a later one of its name. */
  known?: Known & { commitment: string };
}

export type RoomCommand =
  | { type: 'entropy'; entropy: string }
  /** `at` is the last event that the sender had seen. */
  | { type: 'act'; role: string; action: string; at?: number }
  | { type: 'undo' }
  | { type: 'consent'; given: boolean };

/** A command that comes twice with one `id` counts once. */
export type Request = RoomCommand & { id: string };

export type ClientMessage = Join | Request | { type: 'ping' };

export interface SeatStatus {
  role: string;
  /** The built-in player that the server runs here, if it is not a person's seat. */
  program?: string;
  name?: string;
  taken: boolean;
  connected: boolean;
}

/** All that anyone needs to check the dice. */
export interface Proof {
  secret: string;
  /** By role; empty for a seat that gave none. */
  entropy: string[];
}

export interface RoomStatus {
  seats: SeatStatus[];
  spectators: number;
  /** A request to undo, with the roles that have yet to consent; or the role that refused. */
  undo?: { by: string; waitingFor: string[]; refusedBy?: string };
  /** Once the match is over. */
  proof?: Proof;
}

export interface Update {
  log?: LogEntry[];
  /** Only for a game that is not built in, whose rules the client does not run. */
  news?: MatchUpdate;
  status?: RoomStatus;
}

export interface Welcome extends Update {
  type: 'welcome';
  game: GameInfo;
  /** The first state, where a record must hold it in place of a position. */
  startState?: unknown;
  terms: Required<Terms>;
  commitment: string;
  /** The roles that the token holds. */
  roles: string[];
  created: boolean;
  owesEntropy: boolean;
  status: RoomStatus;
}

/** After `busy` it is worth coming again; `absent` is a room that has not been created. */
export type Reason = 'busy' | 'absent' | 'refused';

export type ServerMessage =
  | Welcome
  | ({ type: 'update' } & Update)
  | { type: 'ack'; id: string }
  | { type: 'refusal'; id: string; message: string }
  | { type: 'pong' }
  /** The server closes the connection after it. */
  | { type: 'error'; reason: Reason; message: string };

/** Why a client cannot be in a room. */
export class RoomError extends Error {
  constructor(
    readonly reason: Reason,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
