import type { MatchEvent } from '../../match/events.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Table } from '../../match/table.js';
import { Addons } from '../addons/registry.js';
import { drawMatch } from './draw.js';
import { act, undo } from './commands.js';
import { Commentary } from './commentary.js';
import type { MatchController } from '../controllers/match-controller.js';
import type { Opening } from '../opening/open-match.js';
import { pause } from '../pause.js';
import { Presenter } from './presenter.js';
import { Seating } from './seating.js';
import type { Text } from '../text/text.js';
import type { Venue } from './match-host.js';
import { Wishes } from '../controllers/attribute-sync.js';
import type { Frame, Prompt, View, ViewFactory } from '../views/view.js';

/** How long an event stays on screen after its animation, in milliseconds at pace 1. */
const PAUSES: Partial<Record<MatchEvent['type'], number>> = {
  roll: 250,
  move: 150,
  double: 400,
  take: 500,
  drop: 500,
  accept: 400,
  reject: 500,
  win: 4500,
  crawford: 2200,
};

const COLOURS = ['white', 'black', 'red', 'yellow', 'green'] as const;

/** One match on screen: its view, its players and its addons. */
export class Session {
  readonly venue: Venue;
  readonly table: Table;
  readonly view: View;
  readonly presenter: Presenter;
  readonly seating: Seating;
  readonly addons = new Addons(this);
  readonly wishes = new Wishes(this);
  /** Nobody is asked to act until someone plays on. */
  paused: boolean;
  /** A question that the toolbar asks. */
  question?: Prompt;
  #submitting = false;
  #unwatch?: () => void;

  constructor(
    readonly controller: MatchController,
    opening: Opening,
    createView: ViewFactory,
    presented = opening.kind === 'fresh' ? -1 : opening.venue.table.now.event.index,
  ) {
    this.venue = opening.venue;
    this.table = this.venue.table;
    this.paused = opening.kind === 'transcript';
    this.view = createView({
      root: controller.root,
      text: (key, values) => this.text(key, values),
      redraw: () => controller.redraw(),
      announce: (message) => controller.announce(message),
      advise: this.venue.advises
        ? async (role) => (await this.judge(this.snapshot, role))[0].action
        : undefined,
    });
    const stage = {
      show: this.#show.bind(this),
      present: this.#present.bind(this),
      fail: (error: unknown) => controller.fail(error),
    };
    this.presenter = new Presenter(this.table, stage, presented);
    this.seating = new Seating(controller, this.venue, this.presenter);
  }

  get text(): Text {
    return this.controller.text;
  }

  get snapshot(): MatchSnapshot {
    return this.presenter.snapshot;
  }

  /** The players are being asked for their actions. */
  get live(): boolean {
    const { readonly, quiz } = this.controller.element;
    return !this.paused && !readonly && !quiz;
  }

  /** The names that were given, in role order. */
  get names(): readonly string[] {
    return this.venue.names?.() ?? this.controller.settings.names;
  }

  get commentary(): Commentary {
    return new Commentary(this.snapshot, this.text, this.nameOf);
  }

  readonly nameOf = (role: string): string => {
    const given = this.names[this.table.game.roles.indexOf(role)];
    const { names } = this.snapshot;
    const colour = COLOURS.find((word) => word === role);
    const known = colour && this.text(colour);
    const saved = Object.hasOwn(names, role) ? names[role] : undefined;
    return given || saved || known || role.charAt(0).toUpperCase() + role.slice(1);
  };

  start(): void {
    this.#unwatch ??= this.table.watch(() => {
      this.question = undefined;
      this.presenter.catchUp();
      this.refresh();
    });
    this.presenter.start();
    this.refresh();
  }

  /** Stops all showing and thinking. `start` goes on from there. */
  stop(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.seating.stop();
    this.presenter.stop();
    this.addons.close();
  }

  /** Brings the turn loop in line with the attributes. */
  refresh(): void {
    if (this.live && this.#unwatch) this.seating.start();
    else this.seating.stop();
    this.seating.person.playForcedMoves();
  }

  act(action: string, role?: string): Promise<void> {
    return act(this, action, role);
  }

  undo(): Promise<void> {
    return undo(this);
  }

  render() {
    return drawMatch(this);
  }

  /** Says whether the key was one of ours. */
  key(event: KeyboardEvent): boolean {
    if ((event.target as Element).matches('input, select, textarea')) return false;
    if (event.key.toLowerCase() !== 'p') return this.addons.all.some((addon) => addon.key?.(event));
    this.speakPosition();
    return true;
  }

  speakPosition(): void {
    const { facts, position } = this.snapshot;
    this.controller.announce(this.view.describe?.(this.frame()) ?? facts?.join(', ') ?? position);
  }

  frame(): Frame {
    const { settings, surroundings } = this.controller;
    const { roles } = this.table.game;
    const free = this.presenter.settled && !this.#submitting;
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const frame: Frame = this.addons.all.reduce(
      (plain: Frame, addon) => addon.reframe?.(plain) ?? plain,
      {
        snapshot: this.snapshot,
        actor: free ? this.seating.person.actor : undefined,
        bottom: this.wishes.bottom ?? this.seating.humans[0] ?? roles[0],
        mirrored: settings.mirrored,
        portrait: surroundings.portrait,
        readonly: !this.live || this.presenter.browsing,
        arrows: this.wishes.arrows,
        pace: still ? 0 : settings.pace,
        nameOf: this.nameOf,
        act: (action) =>
          this.controller.attempt(async () => frame.actor && this.submit(frame.actor, action)),
      },
    );
    return frame;
  }

  /**
   * Plays a person's action, unless the tutor takes it. An action from the screen answers the
   * turn loop; one from a script goes to the table, whose refusal then reaches the script.
   */
  async submit(role: string, action: string, to: 'loop' | 'table' = 'loop'): Promise<void> {
    const { event } = this.table.now;
    this.#submitting = true;
    void this.controller.redraw();
    try {
      for (const addon of this.addons.all) if (await addon.intercept?.(role, action)) return;
      if (event !== this.table.now.event) throw new Error('The match moved on before that action.');
      this.presenter.hurry();
      if (to === 'table' || !this.seating.person.answer(role, action))
        await this.table.act(role, action);
    } finally {
      this.#submitting = false;
      void this.controller.redraw();
    }
  }

  /** Every legal action of a role with its value, best first. */
  async judge({ state }: { state: unknown }, role: string, signal?: AbortSignal) {
    return (await this.venue.analyst()).analyse({ state, role, level: 'expert', signal });
  }

  async #show(previous: MatchSnapshot | undefined, signal: AbortSignal): Promise<void> {
    const frame = this.frame();
    if (!previous || this.controller.isDiagram) frame.pace = 0;
    const changed = previous !== undefined || this.presenter.browsing;
    const entered = changed && this.view.enter?.(frame, previous ?? this.snapshot, signal);
    await Promise.all([this.controller.redraw(), entered]);
  }

  async #present(event: MatchEvent, animation: Promise<void>, signal: AbortSignal): Promise<void> {
    const { controller, table } = this;
    const sentence = this.commentary.tell(event);
    await controller.redraw();
    if (controller.session !== this) return;
    controller.fire(`match-${event.type}`, event);
    controller.fire('match-event', event);
    if (controller.isDiagram) return animation;
    controller.announce(sentence);
    for (const addon of this.addons.all) addon.shown?.(event);
    await animation;
    const last = event.type === 'win' && table.now.outcome;
    const ms = sentence && !last ? (PAUSES[event.type] ?? 0) : 0;
    await pause(ms * controller.settings.pace, signal);
  }
}
