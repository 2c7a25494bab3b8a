import type { Board, Spot } from './board.js';
import type { MatchEvent } from './events.js';
import type { Game, Scores } from './game.js';
import type { Match } from './match.js';
import { MatchSnapshot, type History, type Moment } from './snapshot.js';

/** What the rules say about one state, worked out where the rules run. Lists are in role order. */
interface Answers {
  state: unknown;
  position: string;
  legal: (readonly string[])[];
  clicks: (readonly Spot[] | undefined)[][];
  scores?: Scores;
  chance?: Record<string, number>;
  board?: Board;
  facts?: readonly string[];
  warnings?: readonly string[];
}

export interface Heading {
  game: Pick<Game, 'id' | 'version' | 'roles' | 'gdl'>;
  names: History<unknown>['names'];
}

/** Plain data that brings a mirror up to date. */
export interface News {
  /** Each event points into `answers`, since neighbouring events share a state. */
  events: { event: MatchEvent; answers: number }[];
  answers: Answers[];
  /** Who has acted in a simultaneous step that is not complete. */
  acted: string[];
}

export function headingOf({ game: { id, version, roles, gdl }, names }: Match): Heading {
  return { game: { id, version, roles, gdl }, names };
}

/** The news for a mirror that already has `known` events. */
export function newsOf(match: Match, known: number): News {
  const answers: Answers[] = [];
  const events = match.events.slice(known).map((event) => {
    const snapshot = match.at(event.index);
    if (answers.at(-1)?.state !== snapshot.state) answers.push(answersAt(snapshot));
    return { event, answers: answers.length - 1 };
  });
  const { event, toAct } = match.now;
  const acted = event.type === 'turn' ? event.roles.filter((role) => !toAct.includes(role)) : [];
  return { events, answers, acted };
}

function answersAt({ game, state, position, board, facts, roles }: MatchSnapshot): Answers {
  const scores = game.scores(state);
  const chance = scores ? undefined : game.chance?.(state);
  const legal = roles.map((role) => (scores || chance ? [] : game.legal(state, role)));
  const clicks = roles.map((role, index) =>
    legal[index].map((action) => game.clicks?.(state, role, action)),
  );
  return {
    state,
    position,
    legal,
    clicks,
    scores,
    chance,
    board,
    facts,
    warnings: game.warnings?.(state),
  };
}

/** The reading half of a `Table` whose `Match` is elsewhere. It needs no rules on this side. */
export class Mirror {
  readonly game: Game;
  now!: MatchSnapshot;
  /** The real rules, once someone here wants to look ahead. */
  protected rules?: Game;

  private readonly history: History<unknown>;
  private readonly events: MatchEvent[] = [];
  private readonly moments: Moment<unknown>[] = [];
  private readonly answers = new Map<unknown, Answers>();
  private readonly listeners = new Set<() => void>();

  constructor({ game, names }: Heading, news: News) {
    this.game = this.answeringGame(game);
    this.history = { game: this.game, names, events: this.events };
    this.update(news);
  }

  at(index: number): MatchSnapshot {
    if (index === this.now.event.index) return this.now;
    if (!this.moments[index]) throw new Error(`The match has no event ${index}.`);
    return new MatchSnapshot(this.history, index, this.moments[index]);
  }

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected get eventCount(): number {
    return this.events.length;
  }

  /** Events that the mirror already has are passed over. */
  protected update({ events, answers, acted }: News): void {
    for (const { event, answers: which } of events) {
      if (event.index !== this.events.length) continue;
      const { state } = answers[which];
      this.answers.set(state, answers[which]);
      this.events.push(Object.freeze(event));
      this.moments.push({ state, outcome: event.type === 'end' ? event.outcome : undefined });
    }
    const last = this.events.length - 1;
    this.now = new MatchSnapshot(this.history, last, { ...this.moments[last], acted });
    for (const listener of [...this.listeners]) listener();
  }

  /** A game that looks up the states of the match, and asks the real rules about any other. */
  private answeringGame(heading: Heading['game']): Game {
    const rules = () => {
      if (!this.rules) throw new Error('The rules run elsewhere: only a player can look ahead.');
      return this.rules;
    };
    const lookUp =
      <Key extends 'position' | 'scores' | 'chance' | 'board' | 'facts' | 'warnings'>(key: Key) =>
      (state: unknown) => {
        const known = this.answers.get(state);
        return (known ? known[key] : rules()[key]?.(state)) as Answers[Key] & {};
      };
    const seat = (role: string) => heading.roles.indexOf(role);
    return {
      ...heading,
      initial: (options) => rules().initial(options),
      next: (state, ...actions) => rules().next(state, ...actions),
      legal: (state, role) =>
        this.answers.get(state)?.legal[seat(role)] ?? rules().legal(state, role),
      clicks: (state, role, action) => {
        const known = this.answers.get(state);
        if (!known) return rules().clicks?.(state, role, action);
        return known.clicks[seat(role)][known.legal[seat(role)].indexOf(action)];
      },
      position: lookUp('position'),
      scores: lookUp('scores'),
      chance: lookUp('chance'),
      board: lookUp('board'),
      facts: lookUp('facts'),
      warnings: lookUp('warnings'),
    };
  }
}
