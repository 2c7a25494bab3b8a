import { checkAction, isResignation, readAction } from './actions.js';
import type { Piece } from './board.js';
import { seededDice, type Dice } from './dice.js';
import { messageOf, quote } from './errors.js';
import type { EventBody, MatchEvent, Outcome } from './events.js';
import type { Deed, Game, Scene } from './game.js';
import {
  narrateResignation,
  narrateStart,
  narrateStep,
  outcomeOf,
  resignedOutcome,
} from './narration.js';
import { settleOptions, type MatchOptions } from './options.js';
import { makeRecord, nameGame, type LogEntry, type RecordOptions, type Remarks } from './record.js';
import { MatchSnapshot, type History, type Moment } from './snapshot.js';
import type { Table } from './table.js';

/** More dice and forced moves in a row than any game has: past this, the rules are looping. */
const MAX_AUTOMATIC_STEPS = 20_000;

type ActionEntry = Extract<LogEntry, { role: string }>;
type Act = Deed & { entry: ActionEntry };

/** One link in the chain of steps that still stand. */
interface Step<State> {
  previous?: Step<State>;
  count: number;
  chanceCount: number;
  acts: readonly Act[];
  state: State;
  outcome?: Outcome;
  lastEvent: number;
}

/** One match of one game: the only thing that changes it, and the log of what happened. */
export class Match<State = unknown> implements Table<State> {
  readonly game: Game<State>;

  readonly #options: RecordOptions;
  readonly #dice: Dice | 'manual';
  readonly #history: History<State>;
  readonly #events: MatchEvent[] = [];
  readonly #moments: Moment<State>[] = [];
  readonly #log: LogEntry[] = [];
  readonly #listeners = new Set<() => void>();
  #step!: Step<State>;
  #now!: MatchSnapshot<State>;
  /** The actions of a simultaneous step, kept out of sight until it is complete. */
  #pending: readonly Act[] = [];
  #eventsTaken = 0;

  /** `log` replays a record's entries before play goes on. */
  constructor(game: Game<State>, options: MatchOptions = {}, log: readonly LogEntry[] = []) {
    const { seed, names, ...rules } = settleOptions(game, options);
    this.game = game;
    this.#options = { ...rules, seed, names };
    this.#dice = options.dice ?? seededDice(seed);
    this.#history = { game, names, events: this.#events };

    const state = game.initial(rules);
    this.#arrive({ count: 0, chanceCount: 0, acts: [], state }, narrateStart(game, state));
    log.forEach((entry, index) => {
      try {
        this.#enter(entry);
      } catch (cause) {
        throw new Error(`Entry ${index + 1} of the record's log: ${messageOf(cause)}`, { cause });
      }
    });
    this.#playOn();
  }

  get roles(): readonly string[] {
    return this.game.roles;
  }

  get names(): Readonly<Record<string, string>> {
    return this.#history.names;
  }

  /** The roles that owe an action now. */
  get toAct(): string[] {
    return this.#now.toAct;
  }

  get state(): State {
    return this.#step.state;
  }

  get position(): string {
    return this.#now.position;
  }

  get outcome(): Outcome | undefined {
    return this.#step.outcome;
  }

  /** The whole log of events. It only grows. */
  get events(): readonly MatchEvent[] {
    return this.#now.events;
  }

  /** What was done so far, without the actions of a simultaneous step that is not complete. */
  get log(): readonly LogEntry[] {
    return this.#log;
  }

  /** The outcomes and their weights, while the match waits for `roll`. */
  get chance(): Record<string, number> | undefined {
    return this.outcome ? undefined : this.game.chance?.(this.state);
  }

  get now(): MatchSnapshot<State> {
    return this.#now;
  }

  at(index: number): MatchSnapshot<State> {
    if (index === this.#now.event.index) return this.#now;
    if (!this.#moments[index]) throw new Error(`The match has no event ${index}.`);
    return new MatchSnapshot(this.#history, index, this.#moments[index]);
  }

  legal(role: string): string[] {
    return [...this.#now.legal(role)];
  }

  getField(x: number, y: number): Piece | undefined {
    return this.#now.getField(x, y);
  }

  /** The oldest event not yet taken. */
  nextEvent(): MatchEvent | undefined {
    return this.#eventsTaken < this.#events.length ? this.#events[this.#eventsTaken++] : undefined;
  }

  /** An illegal action throws its reason and changes nothing. */
  act(role: string, action: string): void {
    this.apply({ role, action });
  }

  /** Supplies chance's outcome to a match with `dice: 'manual'`. */
  roll(outcome: string): void {
    this.apply({ chance: outcome });
  }

  /**
   * Takes back the last chosen action and what followed from it. With `roles`, it goes back to
   * the last time that one of them had a choice.
   */
  undo(roles?: readonly string[]): void {
    const count = this.#stepsAfterUndo(roles);
    if (count === undefined) throw new Error('There is nothing to undo.');
    this.apply({ undo: count });
  }

  canUndo(roles?: readonly string[]): boolean {
    return this.#stepsAfterUndo(roles) !== undefined;
  }

  /** Takes back all that came after the step to which this event belongs. */
  rewind(index: number): void {
    let step = this.#step;
    while (step.previous && step.previous.lastEvent >= index) step = step.previous;
    if (step !== this.#step) this.apply({ undo: step.count });
  }

  /** Enters one line of a log, then dice and forced moves. If any of it throws, none of it counts. */
  apply(entry: LogEntry): void {
    const [step, now, pending, logged] = [this.#step, this.#now, this.#pending, this.#log.length];
    try {
      this.#enter(entry);
      this.#playOn();
    } catch (error) {
      [this.#step, this.#now, this.#pending, this.#log.length] = [step, now, pending, logged];
      this.#events.length = this.#moments.length = now.event.index + 1;
      throw error;
    }
    for (const listener of [...this.#listeners]) listener();
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The record. It holds the seed and any hidden actions, so it is not for the players' eyes. */
  save(): string {
    const log = [...this.#log, ...this.#pending.map(({ entry }) => entry)];
    return makeRecord(nameGame(this.game), this.#options, log);
  }

  #stepsAfterUndo(roles?: readonly string[]): number | undefined {
    const counts = ({ entry, forced }: Act) =>
      roles ? roles.includes(entry.role) && !forced : !entry.auto;
    if (this.#pending.some(counts)) return this.#step.count;
    for (let step = this.#step; step.previous; step = step.previous) {
      if (step.acts.some(counts)) return step.previous.count;
    }
  }

  #enter(entry: LogEntry): void {
    if ('undo' in entry) this.#goBack(entry.undo);
    else if ('chance' in entry) this.#roll(entry);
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
    const { chance } = this;
    if (chance) {
      if (this.#dice === 'manual') return undefined;
      return { chance: this.#dice(chance, this.#step.chanceCount) };
    }
    if (!this.#options.automove) return undefined;
    const role = this.roles.find((role) => this.#now.legal(role).length === 1);
    return role === undefined ? undefined : { role, action: this.legal(role)[0], auto: true };
  }

  #roll(entry: Extract<LogEntry, { chance: string }>): void {
    const outcome = entry.chance;
    const { chance } = this;
    if (!chance) throw new Error('It is not time for the dice.');
    if (!(chance[outcome] > 0)) throw new Error(`Chance cannot give ${quote(outcome)} here.`);
    this.#log.push(entry);
    const after = this.game.next(this.state, outcome);
    const deeds = [{ action: outcome, forced: false }];
    this.#advance([], after, remarked(narrateStep(this.game, this.state, deeds, after), entry));
  }

  #act(entry: ActionEntry): void {
    const { role } = entry;
    const text = checkAction(this.#now, role, entry.action);
    if (isResignation(this.#now, role, text)) return this.#resign({ role, action: text });
    if (entry.illegal || entry.position !== undefined) return this.#overrule(entry);

    const action = readAction(this.#now, role, text);
    const forced = this.#now.legal(role).length === 1;
    const acts = [...this.#pending, { role, action, forced, entry: { ...entry, action } }];
    if (this.toAct.length > 1) return this.#wait(acts);

    acts.sort((a, b) => this.roles.indexOf(a.entry.role) - this.roles.indexOf(b.entry.role));
    this.#log.push(...acts.map((act) => act.entry));
    const after = this.game.next(this.state, ...acts.map((act) => act.action));
    const comment = acts.flatMap((act) => act.entry.comment ?? []).join(' ');
    const scenes = narrateStep(this.game, this.state, acts, after);
    this.#advance(acts, after, remarked(scenes, { comment }));
  }

  #overrule(entry: ActionEntry): void {
    const { game, state } = this;
    const { role, action, illegal, position } = entry;
    if (!game.overrule) throw new Error(`In ${quote(game.id)} no illegal action can stand.`);
    const after = game.overrule(state, role, action, position);
    const acts = [{ role, action, forced: !illegal && this.#now.legal(role).length === 1, entry }];
    this.#log.push(entry);
    this.#advance(acts, after, remarked(narrateStep(game, state, acts, after), entry));
  }

  #resign(entry: ActionEntry): void {
    const { game, state } = this;
    const acts = [{ ...entry, forced: false, entry }];
    this.#log.push(entry);
    if (game.resign) {
      const after = game.resign(state, entry.role, entry.action);
      return this.#advance(acts, after, narrateStep(game, state, acts, after));
    }
    const outcome = resignedOutcome(game, entry.role);
    const scenes = narrateResignation(entry.role, outcome).map((event) => ({ event, state }));
    this.#advance(acts, state, scenes, outcome);
  }

  #goBack(count: number): void {
    let step: Step<State> | undefined = this.#step;
    while (step && step.count !== count) step = step.previous;
    if (!step) throw new Error(`There is no step ${count} to go back to.`);
    this.#log.push({ undo: count });
    this.#arrive(step, [{ event: { type: 'undo', to: step.lastEvent }, state: step.state }]);
  }

  #advance(acts: readonly Act[], state: State, scenes: Scene<State>[], outcome?: Outcome): void {
    const previous = this.#step;
    const chanceCount = previous.chanceCount + (acts.length === 0 ? 1 : 0);
    this.#arrive(
      { previous, count: previous.count + 1, chanceCount, acts, state, outcome },
      scenes,
    );
  }

  /** Logs the scenes that lead to a step, then says whose turn it is or that the match is over. */
  #arrive(step: Omit<Step<State>, 'lastEvent'>, scenes: Scene<State>[]): void {
    const { game } = this;
    const { state } = step;
    for (const scene of scenes) this.#emit(scene.event, { state: scene.state });

    const outcome = step.outcome ?? outcomeOf(game, state);
    if (outcome) {
      this.#emit({ type: 'end', outcome }, { state, outcome });
    } else if (!game.chance?.(state)) {
      const roles = game.roles.filter((role) => game.legal(state, role).length > 0);
      if (roles.length === 0) throw new Error('The game is not over, yet no role can act.');
      this.#emit({ type: 'turn', roles }, { state });
    }
    this.#step = { ...step, outcome, lastEvent: this.#events.length - 1 };
    this.#wait([]);
  }

  #wait(pending: readonly Act[]): void {
    const { state, outcome, lastEvent } = this.#step;
    const acted = pending.map(({ entry }) => entry.role);
    this.#pending = pending;
    this.#now = new MatchSnapshot(this.#history, lastEvent, { state, outcome, acted });
  }

  #emit(body: EventBody, moment: Moment<State>): void {
    this.#events.push(deepFreeze({ ...body, index: this.#events.length }));
    this.#moments.push(moment);
  }
}

/** Puts an entry's remarks on the first event that it caused. */
function remarked<State>(scenes: Scene<State>[], { comment, illegal }: Remarks): Scene<State>[] {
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
