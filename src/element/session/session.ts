import { isUnlisted } from '../../match/actions.js';
import type { MatchOptions } from '../../match/options.js';
import type { LogEntry, RecordOptions } from '../../match/record.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import { isChance } from '../../match/step.js';
import type { Table } from '../../match/table.js';
import type { Analyst, Level } from '../../search/analyst.js';
import type { Review } from '../../search/review/review.js';
import type { AddonHost } from '../addons/addon.js';
import { Addons } from '../addons/registry.js';
import { hasControl } from '../contracts/attributes.js';
import type { Choices, Collection, CommandName, RunCommand } from '../contracts/commands.js';
import type { Mode } from '../contracts/mode.js';
import type { Page } from '../contracts/page.js';
import type { Ask, Choice } from '../contracts/prompt.js';
import { pause } from '../pause.js';
import type { Arrow, EventLook, Frame, View, ViewFactory } from '../views/view.js';
import { choicesFor } from './choices.js';
import { isOffered, runCommand } from './commands.js';
import { Commentary } from './commentary.js';
import type { LoadedMatch, Opener } from './loaded-match.js';
import { MatchHost } from './match-host.js';
import { Presenter } from './presenter.js';
import { QuestionSlot } from './question.js';
import { Seating } from './seating.js';
import { themePictures } from './theme-pictures.js';
import { MatchWords } from './words.js';

/** The addon that a mode cannot be shown without. */
const MODE_ADDONS = { replaying: 'replay', quiz: 'quiz', editing: 'editor' } as const;

const OPENING_EVENTS = ['start', 'turn', 'roll', 'move'];
const OPENING_STEPS = 3;

/** One match on screen: its mode, its view, its players and its addons. */
export class Session implements AddonHost {
  readonly host: MatchHost;
  readonly view: View;
  readonly words: MatchWords;
  readonly commentary: Commentary;
  readonly presenter: Presenter;
  readonly seating: Seating;
  readonly addons: Addons = new Addons(this);
  readonly question = new QuestionSlot(() => void this.page.redraw());
  /** Only `enter` changes it. */
  mode: Mode = { kind: 'playing' };
  findings?: Review;
  choices: Choices = {};
  /** What the attributes add to a frame. */
  authored: (snapshot: MatchSnapshot) => { bottom?: string; arrows?: Arrow[] } = () => ({});
  /** The number of a person's changes that are on their way to the table. */
  #changing = 0;
  #unwatch?: () => void;
  #closed = false;

  constructor(
    readonly page: Page,
    readonly opener: Opener,
    public loaded: LoadedMatch,
    /** The host's table; or, in a game with secrets, what the screen may see of it. */
    readonly table: Table,
    createView: ViewFactory,
    presented = loaded.origin === 'new' ? -1 : table.now.event.index,
  ) {
    this.host = loaded.host;
    this.view = createView({
      root: page.root,
      text: (key, values) => page.text(key, values),
      redraw: () => page.redraw(),
      adopt: (styles) => page.adopt([styles]),
      announce: (message) => page.announce(message),
      picture: themePictures(page),
      advise: async (role) => {
        const question = { ...this.snapshot.knownTo(role), level: 'expert' } as const;
        return (await (await this.analyst()).analyse(question))[0].action;
      },
    });
    this.words = new MatchWords(page, this.host, this.view, () => this.choices.shift);
    this.commentary = new Commentary(this.words, this.view, () => this.addons.peek('result'));
    const screen = {
      show: this.#show.bind(this),
      present: this.#present.bind(this),
      fail: (error: unknown) => page.fail(error),
    };
    this.presenter = new Presenter(this.table, screen, presented);
    this.seating = new Seating(page, this.host, async () => {
      do await Promise.all([this.presenter.shown(), this.question.answered()]);
      while (this.question.isOpen);
    });
  }

  get snapshot(): MatchSnapshot {
    return this.presenter.snapshot;
  }

  get latest(): MatchSnapshot {
    return this.table.at(Math.max(this.presenter.presented, 0));
  }

  get home(): Mode {
    const { quiz, readonly } = this.page.element;
    const { waits, isRecord } = this.loaded;
    if (quiz) return { kind: 'quiz' };
    if (this.host.room || !(readonly || waits)) return { kind: 'playing' };
    return isRecord ? { kind: 'replaying', at: lastPlayed(this.table.now) } : { kind: 'diagram' };
  }

  /** The players are seated, and are asked for their actions whenever the mode is `playing`. */
  get isLive(): boolean {
    return !this.loaded.waits && !this.page.element.readonly && !this.page.element.quiz;
  }

  get humans(): readonly string[] {
    return this.isLive ? this.seating.humans : [];
  }

  get seated(): readonly string[] {
    return this.seating.humans;
  }

  get advises(): boolean {
    return this.host.advises;
  }

  get options(): RecordOptions {
    return this.host.options;
  }

  get level(): Level | undefined {
    return this.seating.seats.find(({ level }) => level)?.level;
  }

  get collection(): Collection | undefined {
    return this.loaded.collection;
  }

  /** The match is not being replaced, no question is open, and no change is under way. */
  get isFree(): boolean {
    return this.#unwatch !== undefined && !this.question.isOpen && this.#changing === 0;
  }

  /** The role for which the board takes a move now. */
  get actor(): string | undefined {
    const { asked } = this;
    return this.snapshot.legal(asked!).length > 0 ? asked : undefined;
  }

  get asked(): string | undefined {
    const takesMoves = this.mode.kind === 'playing' && this.presenter.settled && this.isFree;
    return takesMoves ? this.seating.person.actor : undefined;
  }

  readonly run: RunCommand = (name, ...values) => runCommand(this, name, values);
  readonly ask: Ask = (word) => this.question.ask(word);

  can(command: CommandName): boolean {
    return isOffered(this, command);
  }

  offer(label: string, command: CommandName): Choice[] {
    const run = () => {
      this.page.moveOn();
      this.page.attempt(() => this.can(command) && this.run(command));
    };
    return this.can(command) ? [{ label, run }] : [];
  }

  async enter(mode: Mode): Promise<void> {
    if (mode.kind !== this.mode.kind || mode.at !== this.mode.at) this.question.close();
    this.mode = mode;
    const shown = mode.at === undefined ? this.presenter.unpin() : this.presenter.pin(mode.at);
    const addon = MODE_ADDONS[mode.kind as keyof typeof MODE_ADDONS];
    await Promise.all([shown, addon && this.addons.load(addon)]);
    await this.page.redraw();
  }

  start(): void {
    this.#unwatch ??= this.table.watch(() => {
      if (this.table.now.followsUndo) this.findings = undefined;
      this.presenter.catchUp();
      this.refresh();
      void this.page.redraw();
    });
    this.presenter.start();
    this.refresh();
  }

  /** Stops all showing and thinking. `start` goes on from there. */
  stop(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.question.close();
    this.seating.stop();
    this.presenter.stop();
  }

  /** The match leaves the screen. */
  close(): void {
    this.stop();
    this.addons.close();
    this.#closed = true;
  }

  /** Reads the attributes and the visitor's choices anew. */
  reseat(): void {
    this.choices = choicesFor(this.page.element, this.table.now.info);
    this.seating.reseat(this.choices);
  }

  /** Brings the turn loop in line with the attributes. */
  refresh(): void {
    if (this.isLive && this.#unwatch) this.seating.start();
    else this.seating.stop();
    this.seating.person.playForcedMoves();
  }

  /** Goes on from the match as it stands, with its dice and its players. */
  async resume(): Promise<void> {
    this.loaded = { ...this.loaded, waits: false };
    const entered = this.enter(this.home);
    await Promise.all([entered, this.table.startDice?.()]);
    this.refresh();
  }

  /** The board takes no move until `work` has reached the table. */
  async change(work: () => unknown): Promise<void> {
    this.#changing++;
    void this.page.redraw();
    try {
      await work();
    } finally {
      this.#changing--;
      void this.page.redraw();
    }
  }

  /**
   * Plays a person's action, unless the tutor takes it. An action from the screen answers the
   * turn loop; one from a script goes to the table, whose refusal then reaches the script.
   */
  submit(role: string, action: string, to: 'loop' | 'table'): Promise<void> {
    const { now } = this.table;
    this.page.moveOn();
    return this.change(async () => {
      if (!isUnlisted(now, role, String(action)))
        for (const addon of this.addons.all) if (await addon.intercept?.(role, action)) return;
      if (now.event !== this.table.now.event)
        throw new Error('The match moved on before that action.');
      this.presenter.hurry();
      if (to === 'table' || !this.seating.person.answer(role, action))
        await this.table.act(role, action);
    });
  }

  shown(): Promise<void> {
    return this.mode.at === undefined ? this.presenter.shown() : Promise.resolve();
  }

  async analyst(): Promise<Analyst> {
    const { now } = this.table;
    const analyst = await this.host.analyst();
    if (this.isLive && !now.outcome && !now.assisted) await this.table.enter?.({ note: 'help' });
    return analyst;
  }

  openBeside(options: MatchOptions, log: LogEntry[]): Promise<MatchHost> {
    return MatchHost.open(this.host.rules, options, log);
  }

  hurry(): void {
    this.presenter.hurry();
  }

  lookOf({ event, step }: Pick<MatchSnapshot, 'event' | 'step'>): EventLook {
    return this.commentary.lookOf(event, step);
  }

  /** Says whether the key was one of ours. */
  key(event: KeyboardEvent): boolean {
    if (!this.isFree) return false;
    if (event.key.toLowerCase() !== 'p') {
      const views = this.mode.kind === 'editing' ? [] : [this.view];
      return [...views, ...this.addons.all].some((part) => part.key?.(event));
    }
    return this.can('speak') && Boolean(this.run('speak'));
  }

  frame(): Frame {
    const { page, snapshot, actor, words } = this;
    const { bottom, arrows = [] } = this.authored(snapshot);
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const isCurrent = () => actor && this.actor === actor && this.snapshot.state === snapshot.state;
    const frame: Frame = {
      snapshot,
      actor,
      bottom: bottom ?? this.seating.humans[0] ?? snapshot.roles[0],
      mirrored: page.settings.mirrored,
      portrait: page.portrait,
      readonly: this.mode.kind !== 'playing' || !this.isLive,
      arrows,
      pace: still ? 0 : page.settings.pace,
      advises: this.host.advises && hasControl(page.element, 'hint'),
      nameOf: words.nameOf,
      actionName: words.actionName,
      word: words.word,
      act: (action) => page.attempt(() => isCurrent() && this.submit(actor!, action, 'loop')),
    };
    return this.addons.all.reduce((plain, addon) => addon.reframe?.(plain) ?? plain, frame);
  }

  async #show(previous: MatchSnapshot | undefined, signal: AbortSignal): Promise<void> {
    const frame = this.frame();
    if (!previous || this.mode.kind === 'diagram') frame.pace = 0;
    const changed = previous !== undefined || this.mode.at !== undefined;
    const entered = changed && this.view.enter?.(frame, previous ?? this.snapshot, signal);
    await Promise.all([this.page.redraw(), entered]);
  }

  /** It is fetched early in the match, so that a visitor who goes offline still learns who won. */
  async #prepareResult({ event, step }: MatchSnapshot): Promise<void> {
    const { addons } = this;
    if (!OPENING_EVENTS.includes(event.type))
      await addons.load('result').catch(() => addons.want('result'));
    else if (step?.index === OPENING_STEPS) addons.load('result').catch(() => {});
  }

  async #present(snapshot: MatchSnapshot, animation: Promise<void>, signal: AbortSignal) {
    const { page } = this;
    const { event } = snapshot;
    await this.#prepareResult(snapshot);
    const look = this.lookOf(snapshot);
    await page.redraw();
    if (this.#closed) return;
    page.fire(`match-${event.type}`, event);
    page.fire('match-event', event);
    if (this.mode.kind === 'diagram') return animation;
    page.announce(look.sentence);
    for (const addon of this.addons.all) addon.shown?.(event, look);
    await animation;
    await pause((look.pauseMs ?? 0) * page.settings.pace, signal);
  }
}

/** The last event of a record. A game that is set up and never played is no part of it. */
function lastPlayed(now: MatchSnapshot): number {
  for (const step of now.stepsBack()) {
    if (isChance(step)) continue;
    const opensGame = step.events.some(({ type }) => type === 'start');
    return ((opensGame && step.events.find(({ type }) => type === 'win')) || now.event).index;
  }
  return now.event.index;
}
