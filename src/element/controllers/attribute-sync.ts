import { quote } from '../../match/errors.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import { isStill, isUnset } from '../contracts/attributes.js';
import { isAside } from '../contracts/mode.js';
import type { Session } from '../session/session.js';
import type { Arrow } from '../views/view.js';

/** Carries out what the attributes ask of a running match: seats, mode, addons, step and arrows. */
export class AttributeSync {
  /** The state that the author opened the match at. */
  #authored: unknown;
  #seatsFailed = false;

  constructor(private readonly session: Session) {
    session.authored = (snapshot) => ({ bottom: this.#bottom, arrows: this.#arrows(snapshot) });
  }

  /**
   * `isAuthored`: the attributes named this very match, so `step` and `editor` are about it.
   * `former` is the same match, as it was when the element left the page.
   */
  async begin(isAuthored: boolean, former?: AttributeSync): Promise<void> {
    const { session } = this;
    const { addons, host, loaded, page, table } = session;
    this.#seat();
    this.#checkOrientation();
    if (table.now.info.hasSecrets) await addons.load('secrets');
    const [decider] = table.now.deciders;
    const isPersonsChoice = session.seating.humans.includes(decider) && table.now.legal(decider)[1];
    // Nothing moves by itself there, so there is nothing to wait for.
    if (isPersonsChoice && !loaded.isRecord) session.loaded = { ...loaded, waits: false };
    if (!session.loaded.waits && !isStill(page.element)) await table.startDice?.();
    this.#authored = former ? former.#authored : table.now.state;
    if (table.now.step || table.now.outcome) await addons.load('result');
    if (table.now.warnings.length > 0) await addons.load('warnings');
    if (host.room) await addons.load('room');
    if (table.now.timeControl) await addons.load('clock');
    if (loaded.collection) await addons.load('collection');
    if (loaded.isRecord) (await addons.load('replay')).isOpen = true;
    await session.enter(session.home);
    await this.#equip(Boolean(loaded.isRecord && table.now.canUndo()) && !former, isAuthored);
  }

  /** Gives a promise when there is something to wait for. */
  follow(changed: (...names: string[]) => boolean): Promise<void> | undefined {
    if (changed('players', 'level')) this.#seat();
    if (changed('orientation')) this.#checkOrientation();
    this.session.refresh();
    if (!changed('readonly', 'quiz', 'tutor', 'sound', 'analysis', 'editor', 'step'))
      return undefined;
    const rehomed = changed('readonly', 'quiz') ? this.#goHome() : Promise.resolve();
    return rehomed.then(() => this.#equip(changed('step'), changed('editor')));
  }

  /** A player may be registered after the markup that names it has been read. */
  retrySeats(): void {
    if (!this.#seatsFailed) return;
    this.session.page.dismiss();
    this.#seat();
    this.session.refresh();
  }

  /** The role that `orientation` names. */
  get #bottom(): string | undefined {
    const { table, page } = this.session;
    const wanted = page.element.orientation?.trim().toLowerCase();
    return table.now.roles.find((role) => role.toLowerCase() === wanted);
  }

  /** They belong to the position that the author opened, and go when the reader leaves it. */
  #arrows(snapshot: MatchSnapshot): Arrow[] {
    const { page, table } = this.session;
    const { arrows } = page.element;
    if (!arrows || snapshot.state !== this.#authored) return [];
    const mover = () =>
      table.now.steps
        .slice((snapshot.step?.index ?? -1) + 1)
        .flatMap(({ actions }) => actions[0]?.role ?? [])[0];
    const role = snapshot.deciders[0] ?? mover() ?? snapshot.roles[0];
    return arrows.split(',').map((action) => ({ role, action: action.trim() }));
  }

  /** The moment on screen stays there, and so does a position that is not the match's. */
  async #goHome(): Promise<void> {
    const { session } = this;
    const { mode, home, loaded, page, table } = session;
    const at = mode.at;
    const isPast = at !== undefined && at < table.now.event.index;
    const kind = home.kind === 'quiz' ? 'quiz' : 'replaying';
    const entered = session.enter(
      isAside(mode) ? { ...mode, from: home } : isPast ? { kind, at } : home,
    );
    if (!loaded.waits && !isStill(page.element)) await table.startDice?.();
    await entered;
  }

  async #equip(followStep: boolean, followEditor: boolean): Promise<void> {
    const { session } = this;
    const { addons, page } = session;
    const { editor, step } = page.element;
    for (const flag of ['tutor', 'sound', 'analysis'] as const) {
      if (page.element[flag]) await addons.load(flag);
    }
    const { mode } = session;
    if (followEditor && !editor && mode.kind === 'editing') await session.enter(mode.from);
    if (followStep && !isUnset(step)) {
      await session.run('seek', step!).catch((error) => page.fail(error));
      this.#authored = session.snapshot.state;
    }
    if (followEditor && editor && !isAside(mode)) await session.run('edit');
    void page.redraw();
  }

  #seat(): void {
    try {
      this.#seatsFailed = false;
      this.session.reseat();
    } catch (error) {
      this.#seatsFailed = true;
      this.session.page.fail(error);
    }
  }

  #checkOrientation(): void {
    const { page, table } = this.session;
    const { orientation } = page.element;
    if (!orientation || this.#bottom) return;
    const roles = table.now.roles.join(' or ');
    page.fail(`The attribute orientation must be ${roles}, not ${quote(orientation)}.`);
  }
}
