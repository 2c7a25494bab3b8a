import { messageOf } from '../../match/errors.js';
import { readHead, type Head } from './messages.js';
import { ServedMatch, type PlayerSource, type Resources } from './served-match.js';
import { ServerLoad } from './server-load.js';

export interface ResponderSettings extends Omit<Resources, 'load'> {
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
  private readonly matches = new Map<string, ServedMatch>();
  private readonly closing = new Set<Promise<void>>();
  private readonly load = new ServerLoad();

  constructor(
    private readonly source: PlayerSource,
    private readonly settings: ResponderSettings,
  ) {}

  get matchCount(): number {
    return this.matches.size;
  }

  /**
   * Rejects with the reason when the message cannot be followed. `receiver` is the manager's name
   * for the seat: nothing else tells apart two seats of one match that both come to this server.
   */
  async answer(message: string, receiver = ''): Promise<string> {
    const head = readHead(message);
    const { notation, kind } = head;
    const own = `${head.id} ${receiver}`;
    const key = kind === 'start' ? own : this.find(own, head.id);
    const match = this.matches.get(key);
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
        return this.start(head, key, message);
      case 'play':
        return (await match?.play(notation, message)) ?? 'busy';
      case 'stop':
      case 'abort':
        this.end(key, match?.close(notation, kind === 'stop' ? message : undefined));
        if (!isKif) return 'done';
        return !match ? 'busy' : kind === 'stop' ? 'done' : 'aborted';
    }
  }

  /** Drops the matches whose manager has gone silent. */
  expire(): void {
    for (const [key, match] of this.matches) {
      if (match.idleMs > this.settings.idleMs) this.end(key, match.close());
    }
  }

  async close(): Promise<void> {
    for (const [key, match] of this.matches) this.end(key, match.close());
    await Promise.all(this.closing);
  }

  private get isFull(): boolean {
    return this.matches.size >= this.settings.mostMatches;
  }

  private find(key: string, id: string): string {
    if (this.matches.has(key)) return key;
    return [...this.matches.keys()].find((other) => other.startsWith(`${id} `)) ?? key;
  }

  private async start({ notation, id }: Head, key: string, message: string): Promise<string> {
    // Whoever tries a player by hand uses the same id again and again.
    this.end(key, this.matches.get(key)?.close());
    if (this.isFull) return 'busy';
    const onFault = (error: unknown) => this.settings.onFault(`Match ${id}: ${messageOf(error)}`);
    const { strategyMegabytes, threads } = this.settings;
    const resources = { load: this.load, strategyMegabytes, threads };
    const match = new ServedMatch(this.source, resources, notation, message, onFault);
    this.load.matches = this.matches.set(key, match).size;
    let isReady = false;
    try {
      isReady = await match.start();
    } finally {
      if (!isReady && this.matches.get(key) === match) this.end(key, match.close());
    }
    return this.matches.get(key) === match ? 'ready' : 'busy';
  }

  private end(key: string, closed: Promise<void> | undefined): void {
    if (!closed) return;
    this.matches.delete(key);
    this.load.matches = this.matches.size;
    this.closing.add(closed);
    void closed.finally(() => this.closing.delete(closed));
  }
}
