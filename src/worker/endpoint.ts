import type { Analyst, Question } from '../search/analyst.js';
import type { Game } from '../match/game.js';
import type { Heading, News } from '../match/mirror.js';
import type { MatchOptions } from '../match/options.js';
import type { LogEntry } from '../match/record.js';
import { analystFor } from '../search/analyst-for.js';
import type { HeldMatch } from './held-match.js';
import { loadSource, type GameSource } from '../games/source.js';

export type PlainQuestion = Omit<Question<unknown>, 'signal'>;

/** All that the worker holds for one client. */
interface Desk {
  game: Promise<Game>;
  analyst?: Promise<Analyst>;
  match?: HeldMatch;
}

/** What a worker does. Clients number their own desks and jobs. */
export class Endpoint {
  private readonly desks = new Map<number, Desk>();
  private readonly jobs = new Map<number, AbortController>();

  async open(id: number, source: GameSource): Promise<void> {
    const game = loadSource(source);
    this.desks.set(id, { game });
    await game;
  }

  close(id: number): void {
    this.desks.delete(id);
  }

  async ask(id: number, job: number, method: keyof Analyst, question: PlainQuestion) {
    const controller = new AbortController();
    this.jobs.set(job, controller);
    const began = performance.now();
    try {
      const desk = this.desk(id);
      const analyst = await (desk.analyst ??= desk.game.then(analystFor));
      const spentMs = performance.now() - began;
      const limitMs = question.limitMs && Math.max(1, question.limitMs - spentMs);
      const asked = { ...question, limitMs, signal: controller.signal };
      if (method === 'choose' && !analyst.choose) return (await analyst.analyse(asked))[0].action;
      return await analyst[method]?.(asked);
    } finally {
      this.jobs.delete(job);
    }
  }

  cancel(job: number): void {
    this.jobs.get(job)?.abort();
  }

  async startMatch(id: number, options: MatchOptions, log?: LogEntry[]): Promise<[Heading, News]> {
    const desk = this.desk(id);
    const [game, { HeldMatch }] = await Promise.all([desk.game, import('./held-match.js')]);
    desk.match = new HeldMatch(game, options, log);
    return desk.match.opening;
  }

  act(id: number, known: number, role: string, action: string): News {
    return this.desk(id).match!.act(known, role, action);
  }

  undo(id: number, known: number, roles?: readonly string[]): News {
    return this.desk(id).match!.undo(known, roles);
  }

  rewind(id: number, known: number, index: number): News {
    return this.desk(id).match!.rewind(known, index);
  }

  save(id: number): string {
    return this.desk(id).match!.save();
  }

  private desk(id: number): Desk {
    const desk = this.desks.get(id);
    if (!desk) throw new Error('The match was closed.');
    return desk;
  }
}
