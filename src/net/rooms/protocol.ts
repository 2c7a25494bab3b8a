// What a room's server and its clients say to each other, as JSON. docs/rooms.md describes it.
import type { Times } from '../../match/clock.js';
import type { GameInfo, GameOptions } from '../../match/game.js';
import type { LogEntry, RecordOptions } from '../../match/record.js';
import type { MatchUpdate } from '../../match/update.js';

/** What a room is created with. */
export interface Terms {
  game: { id: string } | { gdl: string };
  options?: GameOptions;
  /** For each role: `human` (the creator), `remote`, or a built-in player that the server runs. */
  players?: readonly string[];
  /** Allows hints and the tutor. Default: no. */
  hints?: boolean;
  /** False forbids asking for an undo, or for a rematch. */
  undo?: boolean;
  rematch?: boolean;
  /** Like `5+3` or `10 delay 12`. */
  clock?: string;
}

export type SettledTerms = Terms & Required<Pick<Terms, 'options' | 'players' | 'hints'>>;

/** How much of a match a client has: entries of its log, and events. */
export interface Known {
  log: number;
  events: number;
}

export interface Join {
  type: 'join';
  /** The client's secret. Whoever brings it again has the same seats. */
  token: string;
  /** What the site gave this visitor, for the server's `authorize`. */
  ticket?: string;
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
  /** `at` is the last event that the sender had seen, and `ms` the time that it counted itself. */
  | { type: 'act'; role: string; action: string; at?: number; ms?: number }
  /** `help` says that a hint was used, and `claim` takes the match from a side that has gone. */
  | { type: 'undo' | 'help' | 'claim' }
  | { type: 'name'; name: string }
  | { type: 'rematch'; swapped: boolean }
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
  /** Held for someone who has not come yet, as in a rematch. The match cannot be claimed from them. */
  expected?: boolean;
  /** Away for so long that the others may claim the match. */
  gone?: boolean;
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
  /** It waits for a stranger to be paired. */
  pairing?: boolean;
  /** Who asked for the next match, and the name of its room. */
  rematch?: { by: string; swapped: boolean; room: string };
  /** Once the match is over. */
  proof?: Proof;
}

/** Whose clocks run, and for how long they have since the last entry of the log. */
export interface RunningClocks {
  running: readonly string[];
  spent: Times;
}

export interface Update {
  clocks?: RunningClocks;
  /** In a game with secrets it waits for the end, and then comes whole, as `news` does. */
  log?: LogEntry[];
  /** With that log: the position that such a match began in. */
  start?: Pick<RecordOptions, 'position' | 'startState'>;
  /** Only for a game that is not built in, whose rules the client does not run. */
  news?: MatchUpdate;
  status?: RoomStatus;
}

export interface Welcome extends Update {
  type: 'welcome';
  /** Its name, which for a pairing is not the one in the URL. */
  room: string;
  /** The match's id, and whether its record holds that. */
  matchId: string;
  keepsId: boolean;
  /** How long a side must be away before the others may claim the match. */
  claimSeconds: number;
  game: GameInfo;
  /** The first state, where a record must hold it in place of a position. */
  startState?: unknown;
  terms: SettledTerms;
  commitment: string;
  /** The roles that the token holds. */
  roles: string[];
  created: boolean;
  owesEntropy: boolean;
  status: RoomStatus;
}

/**
 * After `busy` it is worth coming again. `absent` is a room that has not been created, and `lapsed`
 * a pairing that was withdrawn.
 */
export type Reason = 'busy' | 'absent' | 'lapsed' | 'refused';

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
