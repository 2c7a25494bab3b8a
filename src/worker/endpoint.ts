import type { Analyst, Question } from '../search/analyst.js';
import type { Game } from '../match/game.js';
import type { MatchOptions } from '../match/options.js';
import type { LogEntry } from '../match/record.js';
import { analystFor } from '../search/analyst-for.js';
import type { MatchChange, Referee } from '../match/referee.js';
import type { MatchHeader, MatchUpdate } from '../match/update.js';
import type { RolloutJob, Trials } from '../search/rollout/contract.js';
import { loadSource, type GameSource } from '../games/source.js';

export type PlainQuestion = Omit<Question<unknown>, 'signal'>;

export interface Changed {
  update: MatchUpdate;
  record: string;
}

export type Started = Changed & { header: MatchHeader };

/** All that the worker holds for one client. */
interface ClientState {
  game: Promise<Game>;
  analyst?: Promise<Analyst>;
  referee?: Referee;
}

/** What a worker does. Clients number themselves and their jobs. */
export class Endpoint {
  readonly #clients = new Map<number, ClientState>();
  readonly #jobs = new Map<number, AbortController>();

  async open(id: number, source: GameSource): Promise<void> {
    const game = loadSource(source);
    this.#clients.set(id, { game });
    await game;
  }

  close(id: number): void {
    this.#clients.delete(id);
  }

  async ask(id: number, job: number, method: keyof Analyst, question: PlainQuestion) {
    const controller = new AbortController();
    this.#jobs.set(job, controller);
    const began = performance.now();
    try {
      const client = this.#client(id);
      const analyst = await (client.analyst ??= client.game.then(analystFor));
      const spentMs = performance.now() - began;
      const limitMs = question.limitMs && Math.max(1, question.limitMs - spentMs);
      const asked = { ...question, limitMs, signal: controller.signal };
      if (method === 'choose' && !analyst.choose) return (await analyst.analyse(asked))[0].action;
      return await analyst[method]?.(asked);
    } finally {
      this.#jobs.delete(job);
    }
  }

  async trials(id: number, job: RolloutJob): Promise<Trials> {
    return (await (await this.#client(id).game).rollouts!()).run(job);
  }

  async rehearse(id: number, options: MatchOptions, entry?: LogEntry): Promise<void> {
    const { rehearse } = await import('../match/referee.js');
    rehearse(await this.#client(id).game, options, entry);
  }

  cancel(job: number): void {
    this.#jobs.get(job)?.abort();
  }

  async startMatch(id: number, options: MatchOptions, log?: LogEntry[]): Promise<Started> {
    const client = this.#client(id);
    const [game, { Referee }] = await Promise.all([client.game, import('../match/referee.js')]);
    const referee = new Referee(game);
    const header = await referee.begin(options, log);
    client.referee = referee;
    return { header, update: referee.update(0), record: referee.save() };
  }

  change(id: number, knownEvents: number, change: MatchChange): Changed {
    const referee = this.#client(id).referee!;
    referee.change(...change);
    return { update: referee.update(knownEvents), record: referee.save() };
  }

  #client(id: number): ClientState {
    const client = this.#clients.get(id);
    if (!client) throw new Error('The match was closed.');
    return client;
  }
}
