import { messageOf } from '../../match/errors.js';
import { Engagement, type PlayerSource } from './engagement.js';
import { readHead, type Head } from './messages.js';

export interface ResponderSettings {
  name: string;
  mostMatches: number;
  idleMs: number;
  onFault(message: string): void;
}

/**
 * The protocol from the player's side, for any number of matches. KIF gets ggp-base's replies,
 * and infix gets those of Stanford's course.
 */
export class Responder {
  private readonly matches = new Map<string, Engagement>();
  private readonly closing = new Set<Promise<void>>();

  constructor(
    private readonly source: PlayerSource,
    private readonly settings: ResponderSettings,
  ) {}

  get matchCount(): number {
    return this.matches.size;
  }

  /** Rejects with the reason when the message cannot be followed. */
  async answer(message: string): Promise<string> {
    const head = readHead(message);
    const { notation, kind, id } = head;
    const match = this.matches.get(id);
    const isKif = notation === 'kif';
    switch (kind) {
      case 'info': {
        if (!isKif) return this.isFull ? 'busy' : 'ready';
        const name = this.settings.name.replace(/[^!-~]|[();]/g, '_');
        return `( ( name ${name} ) ( status ${this.isFull ? 'busy' : 'available'} ) )`;
      }
      case 'ping':
      case 'preview':
        return this.isFull ? 'busy' : 'ready';
      case 'start':
        return this.start(head, message);
      case 'play':
        return (await match?.play(notation, message)) ?? 'busy';
      case 'stop':
      case 'abort':
        this.end(id, match?.close(notation, kind === 'stop' ? message : undefined));
        if (!isKif) return 'done';
        return !match ? 'busy' : kind === 'stop' ? 'done' : 'aborted';
    }
  }

  /** Drops the matches whose manager has gone silent. */
  expire(): void {
    for (const [id, match] of this.matches) {
      if (match.idleMs > this.settings.idleMs) this.end(id, match.close());
    }
  }

  async close(): Promise<void> {
    for (const [id, match] of this.matches) this.end(id, match.close());
    await Promise.all(this.closing);
  }

  private get isFull(): boolean {
    return this.matches.size >= this.settings.mostMatches;
  }

  private async start({ notation, id }: Head, message: string): Promise<string> {
    // Whoever tries a player by hand uses the same id again and again.
    this.end(id, this.matches.get(id)?.close());
    if (this.isFull) return 'busy';
    const onFault = (error: unknown) => this.settings.onFault(`Match ${id}: ${messageOf(error)}`);
    const match = new Engagement(this.source, notation, message, onFault);
    this.matches.set(id, match);
    try {
      await match.start();
    } catch (error) {
      if (this.matches.get(id) === match) this.end(id, match.close());
      throw error;
    }
    return this.matches.get(id) === match ? 'ready' : 'busy';
  }

  private end(id: string, closed: Promise<void> | undefined): void {
    if (!closed) return;
    this.matches.delete(id);
    this.closing.add(closed);
    void closed.finally(() => this.closing.delete(closed));
  }
}
