import { pieceAt, type Board, type Piece, type Spot } from './board.js';
import { clocksAfter, type Stopwatch, type TimeControl, type Times } from './clock.js';
import type { DrawOffer } from './draw-offer.js';
import type { MatchEvent, Outcome } from './events.js';
import { quote } from './errors.js';
import type { Game, GameInfo, GameOptions } from './game.js';
import type { Hand } from './hand.js';
import type { Situation } from './situation.js';
import { stepsAfterUndo, type Step, type StepLink } from './step.js';

/** How a match stood just after one of its events. */
export interface Moment<State> {
  state: State;
  link: StepLink<State>;
  /** The roles that have acted in a simultaneous step that is not complete. */
  acted?: readonly string[];
  outcome?: Outcome;
}

/** Whose view of a game with secrets a snapshot is, and the options, which everyone knows. */
export interface Viewpoint {
  /** Undefined for a spectator. */
  viewer?: string;
  options: GameOptions;
}

/** All that a role has seen of a game with secrets. */
export interface ViewHistory<State = unknown> {
  options: GameOptions;
  steps: readonly Step<State>[];
  /** What it may do now. */
  legal: readonly string[];
}

/** What a search may know when it thinks for a role. */
export interface Knowledge<State = unknown> {
  state: State;
  role: string;
  /** In a game with secrets, where `state` is only what the role sees. */
  history?: ViewHistory<State>;
}

/** What all snapshots of one match share. */
export interface History<State> {
  readonly info: GameInfo;
  readonly game: Game<State>;
  readonly rules?: Game<State>;
  readonly names: Readonly<Record<string, string>>;
  readonly notices?: readonly string[];
  readonly events: readonly MatchEvent[];
  readonly moments: readonly Moment<State>[];
  readonly view?: Viewpoint;
  readonly id: string;
  readonly assisted: boolean;
  readonly timeControl?: TimeControl;
  readonly stopwatch: Stopwatch;
  situationOf(state: State): Situation<State>;
  /** Where the history holds more than one viewer may know. */
  viewAt?(index: number, moment: Moment<State>, viewer?: string): MatchSnapshot<State> | undefined;
}

/** A read-only view of a match at one event. It reads plain data, and holds no seed. */
export class MatchSnapshot<State = unknown> {
  /** The names that were given, by role. */
  readonly names: Readonly<Record<string, string>>;
  readonly state: State;
  readonly outcome: Outcome | undefined;
  /** The latest event. */
  readonly event: MatchEvent;

  readonly #history: History<State>;
  readonly #moment: Moment<State>;
  #known?: Situation<State>;
  #events?: readonly MatchEvent[];
  #views?: Map<string | undefined, MatchSnapshot<State>>;

  /** @internal */
  constructor(history: History<State>, index: number, moment: Moment<State>) {
    this.names = history.names;
    this.state = moment.state;
    this.outcome = moment.outcome;
    this.event = history.events[index];
    this.#history = history;
    this.#moment = moment;
    for (const [name, getter] of DATA) Object.defineProperty(this, name, getter);
    Object.freeze(this);
  }

  get info(): GameInfo {
    return this.#history.info;
  }

  /** The rules, for looking ahead. If the match is held elsewhere, this builds them here. */
  get game(): Game<State> {
    return this.#history.game;
  }

  /** The rules, if they run on this side already. */
  get rules(): Game<State> | undefined {
    return this.#history.rules;
  }

  /** Present if this is one viewer's view of a game with secrets, and not the whole. */
  get view(): Viewpoint | undefined {
    return this.#history.view;
  }

  /** @internal */
  get link(): StepLink<State> {
    return this.#moment.link;
  }

  /** @internal */
  get situation(): Situation<State> {
    return (this.#known ??= this.#history.situationOf(this.state));
  }

  /** Names the match, across undos and reloads. */
  get id(): string {
    return this.#history.id;
  }

  /** At any time in the match so far, an undo, a hint or the tutor was used. */
  get assisted(): boolean {
    return this.#history.assisted;
  }

  get timeControl(): TimeControl | undefined {
    return this.#history.timeControl;
  }

  /** The milliseconds that each role has left. At the match's latest event, they are running. */
  get clocks(): Times | undefined {
    return this.#clocks?.left;
  }

  /** The roles whose clocks are running at this very moment. */
  get running(): readonly string[] {
    return this.#isLatest ? this.#history.stopwatch.running : [];
  }

  /** The draw that is on offer. */
  get offer(): DrawOffer | undefined {
    return this.outcome ? undefined : this.#moment.link.offer;
  }

  get roles(): readonly string[] {
    return this.info.roles;
  }

  get toAct(): string[] {
    const others = this.outcome ? undefined : this.situation.others;
    const owes = (role: string) => others?.includes(role) && !this.#moment.acted?.includes(role);
    return this.roles.filter((role) => this.legal(role).length > 0 || owes(role));
  }

  /** The roles that have a choice; or else those that owe their only action. Their clocks run. */
  get deciders(): string[] {
    const { toAct } = this;
    const choosing = toAct.filter((role) => this.legal(role).length !== 1);
    // A clock that stood still would tell the others that a role has no choice.
    return choosing.length > 0 && !(this.info.hasSecrets && this.timeControl) ? choosing : toAct;
  }

  get position(): string {
    return this.situation.position;
  }

  /** The outcomes and their weights, when chance is to act. */
  get chance(): Record<string, number> | undefined {
    return this.outcome ? undefined : this.situation.chance;
  }

  /** The log up to and including `event`. */
  get events(): readonly MatchEvent[] {
    return (this.#events ??= Object.freeze(this.#history.events.slice(0, this.event.index + 1)));
  }

  /** The latest step that stands; none at the start. */
  get step(): Step<State> | undefined {
    return this.#moment.link.step;
  }

  /** The role that has just declined a draw in so many words. */
  get declinedBy(): string | undefined {
    const told = this.#history.events[this.event.index - Number(this.event.type === 'turn')];
    return told?.type === 'decline' ? told.role : undefined;
  }

  /** The latest event is an undo, or says whose turn it is after one. */
  get followsUndo(): boolean {
    const { type, index } = this.event;
    return type === 'undo' || (type === 'turn' && this.#history.events[index - 1]?.type === 'undo');
  }

  /** The match as it stood before that step. */
  get before(): MatchSnapshot<State> | undefined {
    const link = this.#moment.link.previous;
    return link && new MatchSnapshot(this.#history, link.lastEvent, { state: link.state, link });
  }

  /** How many of the steps that stand were chance's. */
  get chanceCount(): number {
    return this.#moment.link.chanceCount;
  }

  /** The steps that stand, from the first. */
  get steps(): Step<State>[] {
    return [...this.stepsBack()].reverse();
  }

  get board(): Board | undefined {
    return this.situation.board;
  }

  get hands(): readonly Hand[] | undefined {
    return this.situation.hands;
  }

  get facts(): readonly string[] | undefined {
    return this.situation.facts;
  }

  /** What is doubtful about the file that the match came from, its rules, or this state. */
  get warnings(): readonly string[] {
    return [...(this.#history.notices ?? []), ...(this.situation.warnings ?? [])];
  }

  /** The steps that stand, from the latest. It costs only as many as are taken. */
  *stepsBack(): Generator<Step<State>> {
    for (let { link } = this.#moment; link.step; link = link.previous!) yield link.step;
  }

  /** Whether any action was chosen; with `roles`, whether one of them has had a real choice. */
  canUndo(roles?: readonly string[]): boolean {
    return stepsAfterUndo(this.#moment.link, roles) !== undefined;
  }

  /** The milliseconds until a role's time runs out, with what is left of its delay. */
  timeLeft(role: string): number {
    const clocks = this.#clocks;
    return clocks ? clocks.left[role] + clocks.free[role] : Infinity;
  }

  legal(role: string): readonly string[] {
    const waits = this.outcome ?? this.#moment.acted?.includes(role);
    return (!waits && this.situation.legal[this.roles.indexOf(role)]) || NONE;
  }

  clicks(role: string, action: string): readonly Spot[] | undefined {
    const seat = this.roles.indexOf(role);
    const { legal, clicks } = this.situation;
    return clicks[seat]?.[legal[seat].indexOf(action)] ?? undefined;
  }

  getField(x: number, y: number): Piece | undefined {
    const piece = pieceAt(this.board, x, y);
    return piece && { role: piece.role, value: piece.value };
  }

  /** The same moment as a role may know it, or a spectator. No more can be had from a view. */
  viewFor(role?: string): MatchSnapshot<State> {
    if (role !== undefined) checkRole(this.roles, role);
    const views = (this.#views ??= new Map());
    if (!views.has(role))
      views.set(role, this.#history.viewAt?.(this.event.index, this.#moment, role) ?? this);
    return views.get(role);
  }

  /** What an `Analyst` is to be asked for a role. */
  knownTo(role: string): Knowledge<State> {
    const seen = this.viewFor(role);
    const { state, view } = seen;
    if (!view) return { state, role };
    if (view.viewer !== role) throw new Error(`What ${role} knows is a secret here.`);
    const history = { options: view.options, steps: seen.steps, legal: seen.legal(role) };
    return { state, role, history };
  }

  /** @internal The same match just after another of its events. */
  at(index: number): MatchSnapshot<State> {
    if (index === this.event.index) return this;
    const moment = this.#history.moments[index];
    if (!moment) throw new Error(`The match has no event ${index}.`);
    return new MatchSnapshot(this.#history, index, moment);
  }

  /** The same moment with another state in it, as an editor shows one. */
  withState(state: State): MatchSnapshot<State> {
    return new MatchSnapshot(this.#history, this.event.index, { state, link: this.#moment.link });
  }

  toJSON(): object {
    const legal = Object.fromEntries(this.roles.map((role) => [role, this.legal(role)]));
    return { ...this, legal };
  }

  get #isLatest(): boolean {
    return this.event.index === this.#history.events.length - 1;
  }

  get #clocks() {
    const { timeControl, stopwatch } = this.#history;
    const { clocks } = this.#moment.link;
    const runs = clocks && this.#isLatest;
    return runs ? clocksAfter(timeControl!, clocks, stopwatch.spent) : clocks;
  }
}

/** As a snapshot's own properties these are in a copy of it, and are still worked out only if read. */
const DATA = 'roles toAct position board hands facts events clocks offer'.split(' ').map((name) => {
  const { get } = Object.getOwnPropertyDescriptor(MatchSnapshot.prototype, name)!;
  return [name, { get, enumerable: true }] as const;
});

export function checkRole(roles: readonly string[], role: string): void {
  if (!roles.includes(role))
    throw new Error(`There is no role ${quote(role)}; the roles are ${roles.join(', ')}.`);
}

const NONE: readonly string[] = Object.freeze([]);
