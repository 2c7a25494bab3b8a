import { Stopwatch, type TimeControl } from './clock.js';
import { quote } from './errors.js';
import type { MatchEvent } from './events.js';
import type { Game, GameInfo } from './game.js';
import type { Situation } from './situation.js';
import { MatchSnapshot, type History, type Moment, type Viewpoint } from './snapshot.js';
import { linkAfter, linkAt, type StepLink } from './step.js';
import type { MatchHeader, MatchUpdate, MirroredEvent } from './update.js';

class MirroredHistory implements History<unknown> {
  readonly events: MatchEvent[] = [];
  readonly situations = new Map<unknown, Situation>();
  readonly moments: Moment<unknown>[] = [];
  readonly views = new Map<string | undefined, Mirror>();
  readonly info: GameInfo;
  readonly names: MatchHeader['names'];
  readonly id: string;
  readonly timeControl?: TimeControl;
  rules?: Game;
  view?: Viewpoint;
  assisted = false;

  constructor(
    header: MatchHeader,
    readonly stopwatch: Stopwatch,
    private readonly buildRules?: () => Game,
  ) {
    ({ game: this.info, names: this.names, id: this.id, timeControl: this.timeControl } = header);
  }

  get game(): Game {
    return (this.rules ??= this.buildRules?.()) ?? absentRules(this.info);
  }

  situationOf(state: unknown): Situation {
    return this.situations.get(state)!;
  }

  viewAt(index: number, _moment: unknown, viewer?: string): MatchSnapshot | undefined {
    return this.views.get(viewer)?.at(index);
  }
}

/** What is known of a game that only a server has. Asking its rules says so. */
function absentRules(info: GameInfo): Game {
  const refuse = () => {
    throw new Error(`The rules of ${quote(info.id)} are not on this side: read the snapshot.`);
  };
  return { ...info, initial: refuse, legal: refuse, next: refuse, scores: refuse };
}

/** The reading half of a `Table` whose `Match` is elsewhere. It needs no rules on this side. */
export class Mirror {
  now!: MatchSnapshot;

  readonly #history: MirroredHistory;
  readonly #header: MatchHeader;
  readonly #listeners = new Set<() => void>();

  /** `buildRules` is called only if someone here wants to look ahead. */
  constructor(
    header: MatchHeader,
    update: MatchUpdate,
    buildRules?: () => Game,
    stopwatch = new Stopwatch(),
  ) {
    this.#header = header;
    this.#history = new MirroredHistory(header, stopwatch, buildRules);
    this.#history.view = update.view;
    this.update(update);
  }

  get game(): Game {
    return this.#history.game;
  }

  get stopwatch(): Stopwatch {
    return this.#history.stopwatch;
  }

  get eventCount(): number {
    return this.#history.moments.length;
  }

  adoptRules(rules: Game): void {
    this.#history.rules = rules;
    for (const view of this.#history.views.values()) view.adoptRules(rules);
  }

  at(index: number): MatchSnapshot {
    return this.now.at(index);
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Events that the mirror already has are passed over. */
  update({ events, answers, acted, assisted = false, clocks, views = [] }: MatchUpdate): void {
    for (const update of views) this.#updateView(update);
    for (const told of events) if (told.event.index === this.eventCount) this.#add(told, answers);
    const last = this.eventCount - 1;
    const moment = this.#history.moments[last];
    this.#history.assisted = assisted;
    this.now = new MatchSnapshot(this.#history, last, {
      ...moment,
      link: { ...moment.link, clocks },
      acted,
    });
    for (const listener of [...this.#listeners]) listener();
  }

  #updateView(update: MatchUpdate): void {
    const { views, stopwatch } = this.#history;
    const { viewer } = update.view!;
    if (views.has(viewer)) views.get(viewer)!.update(update);
    else views.set(viewer, new Mirror(this.#header, update, () => this.game, stopwatch));
  }

  #add(told: MirroredEvent, answers: Situation[]): void {
    const { event, answers: which, steps = [], standing, ofStep, clocks, offer } = told;
    const { state } = answers[which];
    const start = { count: 0, chanceCount: 0, state, lastEvent: 0 };
    let link: StepLink = this.#history.moments.at(-1)?.link ?? start;
    if (standing !== undefined) link = linkAt(link, standing) ?? link;
    for (const { index, actions, after, entry } of steps) {
      this.#history.situations.set(answers[after].state, answers[after]);
      link = { ...linkAfter(linkAt(link, index) ?? link, actions, answers[after].state), entry };
    }
    if (ofStep) (link.step!.events as MatchEvent[]).push(event);
    link = { ...link, lastEvent: event.index, clocks, offer };
    this.#history.situations.set(state, answers[which]);
    this.#history.events.push(Object.freeze(event));
    this.#history.moments.push({
      state,
      link,
      outcome: event.type === 'end' ? event.outcome : undefined,
    });
  }
}
