import { quote } from '../../match/errors.js';
import { decider } from '../session/commands.js';
import type { Opening } from '../opening/open-match.js';
import type { Session } from '../session/session.js';
import type { Arrow } from '../views/view.js';

/** Carries out what the attributes ask of a running match: seats, addons, step and arrows. */
export class Wishes {
  /** The state that the author opened the match at. */
  #authored: unknown;
  #seatsFailed = false;

  constructor(private readonly session: Session) {}

  /** The role that `orientation` names. */
  get bottom(): string | undefined {
    const { table, controller } = this.session;
    const wanted = controller.element.orientation?.trim().toLowerCase();
    return table.game.roles.find((role) => role.toLowerCase() === wanted);
  }

  /** They belong to the position that the author opened, and go when the reader leaves it. */
  get arrows(): Arrow[] {
    const { snapshot, controller, table } = this.session;
    const { arrows } = controller.element;
    if (!arrows || snapshot.state !== this.#authored) return [];
    const next = table.now.events.slice(snapshot.event.index + 1).find((event) => 'role' in event);
    const role =
      decider(snapshot) ?? (next && 'role' in next ? next.role : undefined) ?? snapshot.roles[0];
    return arrows.split(',').map((action) => ({ role, action: action.trim() }));
  }

  /** `former` is the same match, as it was when the element left the page. */
  async begin({ replay }: Opening, former?: Session): Promise<void> {
    const { session } = this;
    this.#authored = former ? former.wishes.#authored : session.table.now.state;
    this.#seat();
    this.#checkOrientation();
    if (session.venue.isRoom) await session.addons.load('room');
    if (replay) (await session.addons.load('replay')).open();
    await this.#equip(Boolean(replay) && !former);
  }

  /** Gives a promise when there is something to load. */
  follow(changed: (...names: string[]) => boolean): Promise<void> | undefined {
    if (changed('players', 'level')) this.#seat();
    if (changed('orientation')) this.#checkOrientation();
    this.session.refresh();
    return changed('tutor', 'sound', 'quiz', 'editor', 'step')
      ? this.#equip(changed('step'))
      : undefined;
  }

  /** A player may be registered after the markup that names it has been read. */
  retrySeats(): void {
    if (!this.#seatsFailed) return;
    this.session.controller.notice = undefined;
    this.#seat();
    this.session.refresh();
  }

  async #equip(seek: boolean): Promise<void> {
    const { addons, controller } = this.session;
    const { tutor, sound, quiz, editor, step } = controller.element;
    if (tutor && this.session.venue.advises) await addons.load('tutor');
    if (sound) await addons.load('sound');
    if (seek && (step || step === 0)) {
      await (await addons.load('replay')).goTo(step).catch((error) => controller.fail(error));
      this.#authored = this.session.snapshot.state;
    }
    if (quiz) await addons.load('quiz');
    if (editor) await (await addons.load('editor')).open();
    void controller.redraw();
  }

  #seat(): void {
    try {
      this.#seatsFailed = false;
      this.session.seating.reseat();
    } catch (error) {
      this.#seatsFailed = true;
      this.session.controller.fail(error);
    }
  }

  #checkOrientation(): void {
    const { controller, table } = this.session;
    const { orientation } = controller.element;
    if (!orientation || this.bottom) return;
    const roles = table.game.roles.join(' or ');
    controller.fail(`The attribute orientation must be ${roles}, not ${quote(orientation)}.`);
  }
}
