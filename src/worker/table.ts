import { Mirror, type Heading, type News } from '../match/mirror.js';
import type { Table } from '../match/table.js';
import type { GameWorker } from './client.js';
import { loadSource } from '../games/source.js';

/** A match that lives in a worker, so that no rulesheet can stall the page. */
export class WorkerTable extends Mirror implements Table {
  constructor(
    private readonly worker: GameWorker,
    heading: Heading,
    news: News,
  ) {
    super(heading, news);
  }

  async act(role: string, action: string): Promise<void> {
    const { id, call } = this.worker;
    this.update(await call((endpoint) => endpoint.act(id, this.eventCount, role, action)));
  }

  async undo(roles?: readonly string[]): Promise<void> {
    const { id, call } = this.worker;
    this.update(await call((endpoint) => endpoint.undo(id, this.eventCount, roles)));
  }

  async rewind(index: number): Promise<void> {
    const { id, call } = this.worker;
    this.update(await call((endpoint) => endpoint.rewind(id, this.eventCount, index)));
  }

  save(): Promise<string> {
    return this.worker.call((endpoint) => endpoint.save(this.worker.id));
  }

  /** Loads the rules on the page too. Await it before seating a host's player, who may look ahead. */
  async loadRules(): Promise<void> {
    this.rules ??= await loadSource(this.worker.source);
  }
}
