import { Stopwatch, type TimeControl } from './clock.js';
import { quote } from './errors.js';
import type { MatchEvent } from './events.js';
import type { Game, GameInfo } from './game.js';
import type { Situation } from './situation.js';
import { MatchSnapshot, type History, type Moment } from './snapshot.js';
import { linkAfter, linkAt, type StepLink } from './step.js';
import type { MatchHeader, MatchUpdate, MirroredEvent } from './update.js';

class MirroredHistory implements History<unknown> {
  readonly events: MatchEvent[] = [];
  readonly situations = new Map<unknown, Situation>();
  readonly stopwatch = new Stopwatch();
  readonly info: GameInfo;
  readonly names: MatchHeader['names'];
  readonly id: string;
  readonly timeControl?: TimeControl;
  rules?: Game;
  assisted = false;

  constructor(
    header: MatchHeader,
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
  readonly #moments: Moment<unknown>[] = [];
  readonly #listeners = new Set<() => void>();

  /** `buildRules` is called only if someone here wants to look ahead. */
  constructor(header: MatchHeader, update: MatchUpdate, buildRules?: () => Game) {
    this.#history = new MirroredHistory(header, buildRules);
    this.update(update);
  }

  get game(): Game {
    return this.#history.game;
  }

  get stopwatch(): Stopwatch {
    return this.#history.stopwatch;
  }

  get eventCount(): number {
    return this.#moments.length;
  }

  adoptRules(rules: Game): void {
    this.#history.rules = rules;
  }

  at(index: number): MatchSnapshot {
    if (index === this.now.event.index) return this.now;
    if (!this.#moments[index]) throw new Error(`The match has no event ${index}.`);
    return new MatchSnapshot(this.#history, index, this.#moments[index]);
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Events that the mirror already has are passed over. */
  update({ events, answers, acted, assisted = false, clocks }: MatchUpdate): void {
    for (const told of events) if (told.event.index === this.eventCount) this.#add(told, answers);
    const last = this.eventCount - 1;
    const moment = this.#moments[last];
    this.#history.assisted = assisted;
    this.now = new MatchSnapshot(this.#history, last, {
      ...moment,
      link: { ...moment.link, clocks },
      acted,
    });
    for (const listener of [...this.#listeners]) listener();
  }

  #add(told: MirroredEvent, answers: Situation[]): void {
    const { event, answers: which, steps = [], standing, ofStep, clocks, offer } = told;
    const { state } = answers[which];
    const start = { count: 0, chanceCount: 0, state, lastEvent: 0 };
    let link: StepLink = this.#moments.at(-1)?.link ?? start;
    if (standing !== undefined) link = linkAt(link, standing) ?? link;
    for (const { index, actions, after } of steps) {
      this.#history.situations.set(answers[after].state, answers[after]);
      link = linkAfter(linkAt(link, index) ?? link, actions, answers[after].state);
    }
    if (ofStep) (link.step!.events as MatchEvent[]).push(event);
    link = { ...link, lastEvent: event.index, clocks, offer };
    this.#history.situations.set(state, answers[which]);
    this.#history.events.push(Object.freeze(event));
    this.#moments.push({ state, link, outcome: event.type === 'end' ? event.outcome : undefined });
  }
}
