import { loadGame, prepareRulesheet } from '../../games/registry.js';
import { parseClock } from '../../match/parse-clock.js';
import { freshSeed } from '../../match/seed.js';
import { quote } from '../../match/errors.js';
import type { Game } from '../../match/game.js';
import { Match } from '../../match/match.js';
import { Mirror } from '../../match/mirror.js';
import { makeRecord, nameGame, type LogEntry } from '../../match/record.js';
import { saveView } from '../../match/saved-view.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Table } from '../../match/table.js';
import { headerOf } from '../../match/update.js';
import { checkDice, seedOf, type Pledge } from './fair-dice.js';
import { Link } from './link.js';
import type { Join, RoomStatus, Update, Welcome } from './protocol.js';

export interface JoinOptions extends Omit<Join, 'type' | 'token' | 'known'> {
  /** Default: a new one. Keep it to come back to the same seat. */
  token?: string;
  /** From an earlier visit, so that the dice are checked against what was promised then. */
  pledge?: Pledge;
  /** Abandons the attempt to join. */
  signal?: AbortSignal;
  /** For a Node that has none of its own. */
  WebSocket?: typeof WebSocket;
}

const urlOfRoom = (url: string, name: string) =>
  url.replace(/\/(rooms|pair)\/[^/?]+\/?(?=\?|$)/, () => `/rooms/${name}`);

/** A match in a room. A built-in game is replayed from the log, and any other is mirrored. */
export class RoomTable implements Table {
  readonly token: string;
  welcome!: Welcome;
  status!: RoomStatus;
  pledge?: Pledge;
  /** Every roll has been checked against the revealed seed. */
  diceChecked = false;
  /** Why the room is out of reach for good, or why its dice are in doubt. */
  failure?: Error;
  /** It has been closed from this side. */
  isLeft = false;

  readonly #link: Link;
  readonly #log: LogEntry[] = [];
  readonly #listeners = new Set<() => void>();
  readonly #statusListeners = new Set<() => void>();
  #match?: Match | Mirror;
  #start?: Update['start'];
  /** What has come while the game loads. */
  #waiting: Update[] = [];
  #joining?: { resolve(): void; reject(error: unknown): void };

  private constructor(url: string, options: JoinOptions) {
    const { token = freshSeed(), terms, names, watch } = options;
    this.token = token;
    this.pledge = options.pledge;
    const greeting = (): Join => {
      const { ticket } = options;
      if (!this.#match) return { type: 'join', token, ticket, terms, names, watch };
      const { commitment } = this.welcome;
      const known = { commitment, log: this.#log.length, events: this.now.event.index + 1 };
      return { type: 'join', token, ticket, watch: watch || this.roles.length === 0, known };
    };
    const lost = (error?: Error) => {
      if (error) this.#joining?.reject((this.failure = error));
      this.#tellStatus();
    };
    const hear = (message: Update | Welcome) =>
      'commitment' in message ? this.#enter(message) : this.#follow(message);
    this.#link = new Link(url, { greeting, hear, lost }, options.WebSocket);
  }

  static async join(url: string, options: JoinOptions = {}): Promise<RoomTable> {
    const { signal } = options;
    signal?.throwIfAborted();
    const table = new RoomTable(url, options);
    const abandon = () => table.#joining?.reject(signal?.reason);
    signal?.addEventListener('abort', abandon);
    try {
      await new Promise<void>((resolve, reject) => (table.#joining = { resolve, reject }));
      return table;
    } catch (error) {
      table.close();
      throw error;
    } finally {
      signal?.removeEventListener('abort', abandon);
    }
  }

  get game(): Game {
    return this.#match!.game;
  }

  get now(): MatchSnapshot {
    return this.#match!.now;
  }

  /** The roles that this client plays; none for a spectator. */
  get roles(): readonly string[] {
    return this.welcome.roles;
  }

  get connected(): boolean {
    return this.#link.connected;
  }

  /** An action waits for the connection. */
  get isSending(): boolean {
    return !this.connected && this.#link.isSending;
  }

  /** For a pairing, that of the room which it led to. */
  get url(): string {
    return this.#link.url;
  }

  get rematchUrl(): string | undefined {
    return this.status.rematch && urlOfRoom(this.url, this.status.rematch.room);
  }

  at(index: number): MatchSnapshot {
    return this.#match!.at(index);
  }

  act(role: string, action: string): Promise<void> {
    const [at, ms] = [this.now.event.index, this.#match!.stopwatch.spent[role]];
    const sent = this.#link.request({ type: 'act', role, action, at, ms });
    if (!this.connected) this.#tellStatus();
    return sent;
  }

  /** Of a match's own entries, a room takes only the note that help was used. */
  async enter(entry: LogEntry): Promise<void> {
    if ('note' in entry && this.roles.length > 0) await this.#link.request({ type: 'help' });
  }

  /** Takes the match from a side that `status` shows as `gone`. */
  claim(): Promise<void> {
    return this.#link.request({ type: 'claim' });
  }

  rename(name: string): Promise<void> {
    return this.#link.request({ type: 'name', name });
  }

  /** Asks for the next match, unless someone has already, and gives the URL of its room. */
  async rematch(swapped = false): Promise<string> {
    if (!this.status.rematch) await this.#link.request({ type: 'rematch', swapped });
    return this.rematchUrl!;
  }

  /** Asks the other people in the room. It resolves when they have been asked. */
  undo(): Promise<void> {
    return this.#link.request({ type: 'undo' });
  }

  answerUndo(given: boolean): Promise<void> {
    return this.#link.request({ type: 'consent', given });
  }

  /** The record has the seed only once the match is over. Until then, one with secrets is a view. */
  save(): string {
    const { seats, proof } = this.status;
    const names = Object.fromEntries(
      seats.flatMap(({ role, name }) => (name ? [[role, name]] : [])),
    );
    if (this.now.view) return saveView(this.now, names);
    const { terms, startState, matchId: id, keepsId } = this.welcome;
    const posed = startState !== undefined && { position: undefined, startState };
    const options = {
      ...terms.options,
      ...posed,
      ...this.#start,
      clock: terms.clock,
      matchId: keepsId ? id : undefined,
      seed: proof && seedOf(proof),
      names,
    };
    return makeRecord(nameGame(this.now.info), options, this.#log);
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The same for `status`, `connected` and `failure`. */
  watchStatus(listener: () => void): () => void {
    this.#statusListeners.add(listener);
    return () => this.#statusListeners.delete(listener);
  }

  /** Gives a mirrored game its real rules, for looking ahead and for its own view. */
  adoptRules(rules: Game): void {
    if (this.#match instanceof Mirror) this.#match.adoptRules(rules);
  }

  close(): void {
    this.isLeft = true;
    this.#link.close();
  }

  #enter(welcome: Welcome): void {
    const first = !this.welcome;
    const { commitment, owesEntropy } = welcome;
    if (welcome.room) this.#link.url = urlOfRoom(this.url, welcome.room);
    this.welcome = { ...welcome, log: undefined, news: undefined };
    if (this.pledge?.commitment !== commitment && (owesEntropy || !this.pledge?.entropy)) {
      this.pledge = { commitment, entropy: owesEntropy ? freshSeed() : undefined };
    }
    if (owesEntropy) {
      const entropy = (this.pledge!.entropy ??= freshSeed());
      this.#link.request({ type: 'entropy', entropy }).catch(() => {});
    }
    if (!this.#match) this.#waiting = [];
    this.#follow(welcome);
    if (first) this.#begin(welcome).then(this.#joining!.resolve, this.#joining!.reject);
  }

  async #begin({ game, terms, news, matchId: id }: Welcome): Promise<void> {
    const { clock } = terms;
    if (news) {
      const buildRules = game.gdl === undefined ? undefined : await prepareRulesheet(game.gdl);
      this.#match = new Mirror(
        { game, names: {}, id, timeControl: clock ? parseClock(clock) : undefined },
        news,
        buildRules,
      );
    } else {
      const rules = await loadGame(game.id);
      if (rules.version !== game.version) {
        throw new Error(`The room's server has another version of ${quote(game.id)}.`);
      }
      this.#match = new Match(rules, { ...terms.options, clock, matchId: id, dice: 'manual' });
    }
    for (const update of this.#waiting.splice(0)) this.#follow(update);
  }

  #follow(update: Update): void {
    if (!this.#match) return void this.#waiting.push(update);
    const { log = [], news, status, clocks, start } = update;
    const before = this.#match.now;
    if (start) this.#reveal(update);
    const match = this.#match;
    for (const entry of log) {
      this.#log.push(entry);
      if (match instanceof Match) match.apply(entry);
    }
    if (news && match instanceof Mirror) match.update(news);
    match.stopwatch.set(clocks?.spent);
    match.stopwatch.run(clocks?.running ?? []);
    if (status) this.status = status;
    if (status?.proof) this.#check(status);
    if (match.now !== before) for (const listener of [...this.#listeners]) listener();
    if (status || clocks) this.#tellStatus();
  }

  /** At the end, the whole of a match with secrets takes the place of this client's view. */
  #reveal({ news, start }: Update): void {
    const { now } = this;
    this.#start = start;
    this.#log.length = 0;
    if (!now.view) return;
    this.#match = new Mirror(headerOf({ now }), news!, () => now.game);
    if (now.rules) this.#match.adoptRules(now.rules);
  }

  #check({ proof }: RoomStatus): void {
    if (this.diceChecked || this.failure) return;
    try {
      checkDice(this, proof!, this.pledge!);
      this.diceChecked = true;
    } catch (error) {
      this.failure = error as Error;
    }
  }

  #tellStatus(): void {
    for (const listener of [...this.#statusListeners]) listener();
  }
}
