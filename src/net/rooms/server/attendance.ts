import { freshSeed } from '../../../match/seed.js';
import type { Presence } from '../stores/store.js';

const HEARTBEAT_MS = 2000;
/** A server that has missed this many heartbeats is taken for dead. */
const BEATS_MISSED = 3;

type Present = Pick<Presence, 'roles' | 'spectators'>;

/** Who is connected to one room through the other servers, and telling them who is here. */
export class Attendance {
  private readonly server = freshSeed();
  private readonly others = new Map<string, Presence & { missed: number }>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private here: Present = { roles: [], spectators: 0 };

  constructor(
    private readonly publish: (presence: Presence) => void,
    private readonly changed: () => void,
  ) {
    publish({ ...this.here, server: this.server, arriving: true });
  }

  get elsewhere(): Present[] {
    return [...this.others.values()];
  }

  tell(here: Present): void {
    if (JSON.stringify(here) === JSON.stringify(this.here)) return;
    this.publish({ ...(this.here = here), server: this.server });
  }

  hear(presence: Presence): void {
    if (presence.server === this.server) return;
    this.others.set(presence.server, { ...presence, missed: 0 });
    if (presence.arriving) this.publish({ ...this.here, server: this.server });
    this.changed();
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.tell({ roles: [], spectators: 0 });
  }

  private beat(): void {
    this.publish({ ...this.here, server: this.server });
    for (const [server, other] of this.others) {
      if (++other.missed <= BEATS_MISSED) continue;
      this.others.delete(server);
      this.changed();
    }
  }
}
