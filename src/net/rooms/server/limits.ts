/** docs/rooms.md states these numbers. */
export const LIMITS = {
  /** A `join`, which may hold a rulesheet. */
  joinBytes: 1_000_000,
  /** Any other message. */
  messageBytes: 16_000,
  /** On one connection. */
  messagesPerSecond: 200,
  /** From one address. */
  connectionsPerSecond: 2000,
  connections: 20_000,
  /** Connections to one room. A seat's holder always gets in. */
  guestsPerRoom: 200,
  /** Rooms with someone connected. */
  rooms: 10_000,
  /** Those among them of a rulesheet or an added game, each of which has a thread. */
  threadRooms: 64,
  storedRooms: 200_000,
  entriesPerRoom: 20_000,
  /** For a new connection to join. */
  joinSeconds: 10,
  /** For a rulesheet to load, or to take one step. */
  stepSeconds: 20,
  /** How much of a move's time on the way is not charged to its clock. */
  lagMs: 500,
  /** How long a side must be away before the others may claim the match. */
  claimSeconds: 60,
  /** A room in which nothing happens for this long sends its guests away. */
  idleSeconds: 6 * 3600,
  /** How long a room is stored after its last entry. */
  keepDays: 30,
};

export type Limits = typeof LIMITS;
