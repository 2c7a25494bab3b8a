/** Who is connected to a room through one server. */
export interface Presence {
  server: string;
  roles: string[];
  spectators: number;
  /** The server has just opened the room, and the others should say who is with them. */
  arriving?: boolean;
}

/** Keeps a list of entries for each room. A list only grows, until it expires as a whole. */
export interface Store {
  /** The entries from the one with this index on. */
  read(room: string, from: number): Promise<string[]>;
  /**
   * Resolves when the entry is safe. False, and nothing is stored, unless the room had exactly
   * `at` entries. After a rejection it may have been stored or not.
   */
  append(room: string, at: number, entry: string): Promise<boolean>;
  roomCount(): Promise<number>;
  /** Keeps, as safely as an entry, which rooms have a result that the site has not yet taken. */
  markDue(room: string, isDue: boolean): Promise<unknown>;
  dueRooms(): Promise<string[]>;
  /** Rejects while nothing can be stored. */
  check(): Promise<void>;
  close(): Promise<void>;

  /** For a store that servers share. A call with no presence says that the list may have grown. */
  subscribe?(room: string, listener: (presence?: Presence) => void): Promise<() => void>;
  publish?(room: string, presence: Presence): void;
}

export interface StoreOptions {
  /** How long a room is kept after its last entry. */
  keepMs: number;
  warn(message: string): void;
}
