import { checkAction, drawWordIn, isResignation, readAction } from './actions.js';
import { clocksAfter, fullClocks, Stopwatch, type Times } from './clock.js';
import type { Dice } from './dice.js';
import type { DrawWord } from './draw-offer.js';
import { messageOf, quote } from './errors.js';
import type { EventBody, MatchEvent, Outcome } from './events.js';
import { extras } from './extras.js';
import { infoOf, type Game, type Scene } from './game.js';
import { narrateStart, narrateStep, outcomeOf, reasonFor, type Narrator } from './narration.js';
import { settleOptions, type MatchOptions } from './options.js';
import {
  makeRecord,
  nameGame,
  timed,
  type LogEntry,
  type Notes,
  type RecordOptions,
  type Remarks,
} from './record.js';
import { LazySituation, type Situation } from './situation.js';
import { Slices } from './slices.js';
import { MatchSnapshot, type History, type Moment } from './snapshot.js';
import { isUndoable, linkAfter, linkAt, stepsAfterUndo } from './step.js';
import type { PlayedAction, StepLink } from './step.js';
import type { Table } from './table.js';

/** More dice and forced moves in a row than any game has: past this, the rules are looping. */
const MAX_AUTOMATIC_STEPS = 20_000;

type ActionEntry = Extract<LogEntry, { role: string }>;

interface PendingAction {
  played: PlayedAction;
  entry: ActionEntry;
}

/** Stands for a log that `Match.replay` is about to enter. */
const LOG_TO_COME: readonly LogEntry[] = [{ undo: 0 }];

/** What a page needs of `Match`: all that changes it. It leans on `extras`, and is read by `now`. */
export class BareMatch<State = unknown> implements Table<State> {
  readonly game: Game<State>;
  readonly stopwatch = new Stopwatch();

  readonly #options: RecordOptions;
  readonly #narrator: Narrator<State>;
  readonly #history: History<State> & { assisted: boolean };
  readonly #events: MatchEvent[] = [];
  readonly #moments: Moment<State>[] = [];
  readonly #log: LogEntry[] = [];
  readonly #listeners = new Set<() => void>();
  /** Undefined for the dice of the seed. */
  #dice?: Dice | 'manual';
  #link!: StepLink<State>;
  #now!: MatchSnapshot<State>;
  /** The last one asked for, since the match and its snapshots ask about one state in turn. */
  #situation?: Situation<State>;
  /** The actions of a simultaneous step, kept out of sight until it is complete. */
  #pending: readonly PendingAction[] = [];

  /** `log` replays a record's entries before play goes on. */
  constructor(game: Game<State>, options: MatchOptions = {}, log: readonly LogEntry[] = []) {
    const { seed, names, ...given } = settleOptions(game, options);
    const rules = game.options ? extras.withDefaults(game, given) : { ...given };
    // A log that began under a position which the game passed over was played from the usual start.
    const isPosed = log.length === 0 && rules.position && !game.position;
    const posed = isPosed ? extras.stateInPosition(game, rules) : undefined;
    if (posed !== undefined) Object.assign(given, { position: undefined, startState: posed });
    this.game = game;
    this.#options = { ...given, seed, names };
    this.#dice = options.dice;
    const timeControl = given.clock ? extras.parseClock(given.clock) : undefined;
    this.#narrator = game.observe ? extras.publicNarrator(game) : game;
    this.#history = {
      id: String(given.matchId ?? extras.idOfSeed(seed)),
      assisted: false,
      timeControl,
      stopwatch: this.stopwatch,
      info: infoOf(game),
      game,
      rules: game,
      names,
      notices: [given.notices ?? []].flat().map(String),
      events: this.#events,
      moments: this.#moments,
      situationOf: (state) => this.#situationOf(state),
      viewAt: game.observe && extras.viewsOf(() => this.#history, rules),
    };

    const state = (given.startState as State) ?? game.initial(rules);
    const comment = given.comment && String(given.comment);
    const clocks = timeControl && fullClocks(timeControl, game.roles);
    const start = { count: 0, chanceCount: 0, state, lastEvent: -1, clocks };
    this.#arrive(start, remarked(narrateStart(game, this.#narrator, state), { comment }));
    if (log === LOG_TO_COME) return;
    log.forEach((entry, index) => this.#replay(entry, index));
    this.#playOn();
  }

  /** As the constructor, but in short slices, so that a long log does not hold the thread. */
  static async replay<State>(
    game: Game<State>,
    options: MatchOptions = {},
    log: readonly LogEntry[] = [],
    signal?: AbortSignal,
  ): Promise<BareMatch<State>> {
    const slices = new Slices(Infinity, signal);
    const match = new this(game, options, log.length > 0 ? LOG_TO_COME : log);
    for (const [index, entry] of log.entries()) {
      if (slices.due) await slices.rest();
      match.#replay(entry, index);
    }
    match.#playOn();
    return match;
  }

  get roles(): readonly string[] {
    return this.game.roles;
  }

  /** What the match was started with, as its record keeps it. It holds the seed. */
  get options(): Readonly<RecordOptions> {
    return { ...this.#options };
  }

  get state(): State {
    return this.#link.state;
  }

  get outcome(): Outcome | undefined {
    return this.#link.outcome;
  }

  /** What was done so far, without the actions of a simultaneous step that is not complete. */
  get log(): readonly LogEntry[] {
    return this.#log;
  }

  get now(): MatchSnapshot<State> {
    return this.#now;
  }

  at(index: number): MatchSnapshot<State> {
    return this.#now.at(index);
  }

  /** An illegal action throws its reason and changes nothing. */
  act(role: string, action: string): void {
    this.enter({ role, action });
  }

  /** Lets a match with `dice: 'manual'` throw its own from now on, by its seed or by this one. */
  startDice(seed: string = this.#options.seed!): void {
    if (this.#dice !== 'manual') return;
    this.#dice = undefined;
    this.#options.seed = seed;
    this.#change(() => {});
  }

  /**
   * Takes back the last chosen action and what followed from it. With `roles`, it goes back to
   * the last time that one of them had a choice.
   */
  undo(roles?: readonly string[]): void {
    const count = this.stepsAfterUndo(roles);
    if (count === undefined) throw new Error('There is nothing to undo.');
    this.apply({ undo: count });
  }

  /** Takes back all that came after the step to which this event belongs. */
  rewind(index: number): void {
    let link = this.#link;
    while (link.previous && link.previous.lastEvent >= index) link = link.previous;
    if (link !== this.#link) this.apply({ undo: link.count });
  }

  /** As `apply`, with the time that is on the stopwatch. */
  enter(entry: LogEntry): void {
    this.apply(timed(entry, this.stopwatch));
  }

  /** Enters one line of a log, then dice and forced moves. If any of it throws, none of it counts. */
  apply(entry: LogEntry): void {
    this.#change(() => {
      this.#enter(this.#inTime(entry));
      if (entry.spent || 'undo' in entry) this.stopwatch.set();
    });
  }

  /** @internal Changes the record's notes on an entry, or on the start. Past events stay as they are. */
  annotate(notes: Notes, entry?: number): void {
    if (entry === undefined) this.#options.comment = notes.comment;
    else this.#log[entry] = { ...this.#log[entry], ...notes };
    this.#change(() => {});
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The record. It holds the seed and any hidden actions, so it is not for the players' eyes. */
  save(): string {
    const log = [...this.#log, ...this.#pending.map(({ entry }) => entry)];
    const running = timed({ note: 'time' }, this.stopwatch);
    if (running.spent) log.push(running);
    return makeRecord(nameGame(this.game), this.#options, log);
  }

  protected stepsAfterUndo(roles?: readonly string[]): number | undefined {
    const isPending = this.#pending.some(({ played }) => isUndoable(played, roles));
    return isPending ? this.#link.count : stepsAfterUndo(this.#link, roles);
  }

  #situationOf(state: State): Situation<State> {
    const last = this.#situation;
    if (last && last.state === state) return last;
    return (this.#situation = new LazySituation(this.game, state));
  }

  #change(make: () => void): void {
    const [link, now, pending, logged] = [this.#link, this.#now, this.#pending, this.#log.length];
    try {
      make();
      this.#playOn();
    } catch (error) {
      [this.#link, this.#now, this.#pending, this.#log.length] = [link, now, pending, logged];
      this.#events.length = this.#moments.length = now.event.index + 1;
      throw error;
    }
    for (const listener of [...this.#listeners]) listener();
  }

  #replay(entry: LogEntry, index: number): void {
    try {
      this.#enter(entry);
    } catch (cause) {
      throw new Error(`Entry ${index + 1} of the record's log: ${messageOf(cause)}`, { cause });
    }
  }

  /** Whatever is done after a role's time has run out comes too late. */
  #inTime(entry: LogEntry): LogEntry {
    const { clocks } = this.#link;
    const { spent = {} } = entry;
    const late =
      clocks && this.roles.find((role) => spent[role] >= clocks.left[role] + clocks.free[role]);
    return late && !this.outcome ? { forfeit: late, reason: 'timeout', spent } : entry;
  }

  #charged(link: StepLink<State>, spent?: Times, moved?: string[]): StepLink<State> {
    const { timeControl } = this.#history;
    if (!timeControl) return link;
    return Object.assign({}, link, {
      clocks: clocksAfter(timeControl, link.clocks!, spent, moved),
    });
  }

  #enter(entry: LogEntry): void {
    if (entry.spent && this.#link.clocks) this.#link = this.#charged(this.#link, entry.spent);
    if ('undo' in entry) this.#goBack(entry.undo);
    else if ('note' in entry) this.#note(entry);
    else if ('forfeit' in entry) this.#forfeit(entry);
    else if ('chance' in entry) this.#roll(entry);
    else if ('end' in entry) this.#end(entry);
    else this.#act(entry);
  }

  #playOn(): void {
    for (let steps = 0; steps < MAX_AUTOMATIC_STEPS; steps++) {
      const entry = this.#automaticEntry();
      if (!entry) return;
      this.#enter(entry);
    }
    throw new Error(`The rules went ${MAX_AUTOMATIC_STEPS} steps without giving anyone a choice.`);
  }

  #automaticEntry(): LogEntry | undefined {
    const { chance } = this.#now;
    if (chance) {
      const dice = this.#dice ?? extras.seededDice(this.#options.seed!);
      return dice === 'manual' ? undefined : { chance: dice(chance, this.#link.chanceCount) };
    }
    if (!this.#options.automove) return undefined;
    const role = this.roles.find((role) => this.#now.legal(role).length === 1);
    return role === undefined ? undefined : { role, action: this.#now.legal(role)[0], auto: true };
  }

  #roll(entry: Extract<LogEntry, { chance: string }>): void {
    const outcome = entry.chance;
    const { chance } = this.#now;
    if (!chance) throw new Error('It is not time for the dice.');
    if (!(chance[outcome] > 0)) throw new Error(`Chance cannot give ${quote(outcome)} here.`);
    this.#log.push(entry);
    this.#advance([{ action: outcome, forced: false }], this.game.next(this.state, outcome), entry);
  }

  #act(entry: ActionEntry): void {
    const { role, auto } = entry;
    const text = checkAction(this.#now, role, entry.action);
    if (isResignation(this.#now, role, text)) return this.#resign({ ...entry, action: text });
    const word = drawWordIn(this.#now, role, text);
    if (word) return this.#answerDraw({ ...entry, action: `${word} draw` }, word);
    if (entry.illegal || entry.position !== undefined) return this.#overrule(entry);

    const action = readAction(this.#now, role, text);
    const forced = this.#now.legal(role).length === 1;
    const idle = forced && action === this.game.idle;
    const played = { role, action, forced, ...(auto && { auto }), ...(idle && { idle }) };
    const all = [...this.#pending, { played, entry: { ...entry, action } }];
    if (this.#now.toAct.length > 1) return this.#wait(all);

    all.sort((a, b) => this.roles.indexOf(a.entry.role) - this.roles.indexOf(b.entry.role));
    this.#log.push(...all.map((it) => it.entry));
    const actions = all.map((it) => it.played);
    const after = this.game.next(this.state, ...actions.map((it) => it.action));
    this.#advance(actions, after, {
      comment: all.flatMap((it) => it.entry.comment ?? []).join(' '),
    });
  }

  #overrule(entry: ActionEntry): void {
    const { game, state } = this;
    const { role, action, illegal, position } = entry;
    if (!game.overrule) throw new Error(`In ${quote(game.id)} no illegal action can stand.`);
    const after = game.overrule(state, role, action, position);
    const forced = !illegal && this.#now.legal(role).length === 1;
    this.#log.push(entry);
    this.#advance([{ role, action, forced }], after, entry);
  }

  #resign(entry: ActionEntry): void {
    const { game, state } = this;
    const { role, action } = entry;
    const actions = [{ role, action, forced: false, unlisted: true as const }];
    this.#log.push(entry);
    if (game.resign) return this.#advance(actions, game.resign(state, role, action), entry);
    const outcome = extras.forfeitOutcome(game, state, role, 'resign');
    const scenes = extras.narrateResignation(role, outcome).map((event) => ({ event, state }));
    this.#arrive({ ...linkAfter(this.#link, actions, state), outcome }, remarked(scenes, entry));
  }

  #end(entry: Extract<LogEntry, { end: object }>): void {
    this.#conclude(entry, outcomeOf(this.game, entry.end.scores, entry.end.reason));
  }

  #forfeit(entry: Extract<LogEntry, { forfeit: string }>): void {
    const { forfeit: role, reason } = entry;
    checkAction(this.#now, role, reason);
    this.#conclude(entry, extras.forfeitOutcome(this.game, this.state, role, reason));
  }

  #conclude(entry: LogEntry, outcome: Outcome): void {
    if (this.outcome) throw new Error('The match is over.');
    this.#log.push(entry);
    this.#arrive({ ...linkAfter(this.#link, [], this.state), outcome }, [], entry.comment);
  }

  /** An offer and its refusal are events and no steps: the turn goes on as it was. */
  #answerDraw(entry: ActionEntry, word: DrawWord): void {
    const { state } = this;
    const { role } = entry;
    const offer = extras.offerAfter(this.#history.info, this.#link.offer, role, word);
    if (offer?.waitingFor.length === 0)
      return this.#conclude(
        entry,
        outcomeOf(this.game, extras.drawnScores(this.game), 'agreement'),
      );
    const pending = this.#pending;
    this.#log.push(entry);
    this.#arrive({ ...this.#link, offer }, [
      { event: { type: offer ? 'offer' : 'decline', role }, state },
    ]);
    this.#wait(pending);
  }

  #note(entry: Extract<LogEntry, { note: string }>): void {
    this.#log.push(entry);
    this.#history.assisted ||= entry.note === 'help';
    this.#wait(this.#pending);
  }

  #goBack(count: number): void {
    const link = linkAt(this.#link, count);
    if (!link) throw new Error(`There is no step ${count} to go back to.`);
    this.#log.push({ undo: count });
    const event = { type: 'undo', to: link.lastEvent } as const;
    this.#history.assisted = true;
    this.#arrive({ ...link, offer: undefined }, [{ event, state: link.state }]);
  }

  #advance(actions: readonly PlayedAction[], after: State, remarks: Remarks = {}): void {
    const scenes = narrateStep(this.game, this.#narrator, this.state, actions, after);
    // An action that no event shows, such as choosing to roll, is only the first part of a move.
    const moved = actions.flatMap(({ role, idle, unlisted }) =>
      role && !idle && !unlisted ? role : [],
    );
    const link = linkAfter(this.#link, actions, after);
    this.#arrive(
      this.#charged(link, {}, scenes.length > 0 ? moved : []),
      remarked(scenes, remarks),
    );
  }

  /** Logs the scenes that lead to a link, then says whose turn it is or that the match is over. */
  #arrive(link: StepLink<State>, scenes: Scene<State>[], comment?: string): void {
    const { game } = this;
    const { state } = link;
    const first = this.#events.length;
    for (const scene of scenes) this.#emit(scene.event, { state: scene.state, link });

    const { scores, chance } = this.#situationOf(state);
    link.outcome ??= scores && outcomeOf(game, scores, reasonFor(game, state, scenes));
    const { outcome } = link;
    if (outcome) {
      this.#emit({ type: 'end', outcome, ...(comment && { comment }) }, { state, link, outcome });
    } else if (!chance) {
      const { legal } = this.#situationOf(state);
      const roles = game.roles.filter((_, seat) => legal[seat].length > 0);
      if (roles.length === 0) throw new Error('The game is not over, yet no role can act.');
      this.#emit({ type: 'turn', roles }, { state, link });
    }
    if (link.step && !Object.isFrozen(link.step)) {
      link.entry = this.#log.length - 1;
      link.step.events = Object.freeze(this.#events.slice(first));
      deepFreeze(link.step.actions);
      Object.freeze(link.step);
    }
    link.lastEvent = this.#events.length - 1;
    this.#link = link;
    this.#wait([]);
  }

  #wait(pending: readonly PendingAction[]): void {
    const link = this.#link;
    const { state, outcome, lastEvent } = link;
    const acted = pending.map(({ entry }) => entry.role);
    this.#pending = pending;
    this.#now = new MatchSnapshot(this.#history, lastEvent, { state, link, outcome, acted });
  }

  #emit(body: EventBody, moment: Moment<State>): void {
    // A spread that gains a member would give every event a hidden class of its own.
    this.#events.push(deepFreeze(Object.assign({}, body, { index: this.#events.length })));
    this.#moments.push(moment);
  }
}

/** Puts an entry's remarks on the first event that it caused. */
function remarked<State>(scenes: Scene<State>[], { comment, illegal }: Remarks): Scene<State>[] {
  if (!comment && !illegal) return scenes;
  const remarks = { ...(comment && { comment }), ...(illegal && { illegal }) };
  return scenes.map((scene, at) =>
    at ? scene : { ...scene, event: { ...scene.event, ...remarks } },
  );
}

function deepFreeze<Value extends object>(value: Value): Value {
  for (const part of Object.values(value)) {
    if (typeof part === 'object' && part !== null) deepFreeze(part);
  }
  return Object.freeze(value);
}
