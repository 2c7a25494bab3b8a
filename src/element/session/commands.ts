// What the toolbar's buttons and the element's methods do to a match.
import { standingEvents } from '../../match/events.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Session } from './session.js';

/** The role whose decision a position is. */
export function decider(snapshot: MatchSnapshot): string | undefined {
  const { toAct } = snapshot;
  return toAct.find((role) => snapshot.legal(role).length > 1) ?? toAct[0];
}

function refuseIfReadonly({ controller: { element } }: Session): void {
  if (element.readonly) throw new Error('The board is read-only.');
}

/** The role that a person's action is for: theirs that is to act, else any of theirs. */
export function personRole({ seating, table }: Session): string | undefined {
  const { humans, person } = seating;
  const { now } = table;
  const owing = humans.filter((role) => now.toAct.includes(role));
  return person.actor ?? owing.find((role) => now.legal(role).length > 1) ?? owing[0] ?? humans[0];
}

export async function act(session: Session, action: string, given?: string): Promise<void> {
  const { presenter, table, addons, seating } = session;
  const quiz = addons.peek('quiz');
  if (quiz?.asking) return quiz.answer(action);
  refuseIfReadonly(session);
  if (presenter.browsing) throw new Error('An earlier position is on show: play on from it first.');
  const remote = seating.seats.find(
    ({ kind, role }) =>
      kind === 'remote' && !session.venue.isRoom && table.now.toAct.includes(role),
  );
  const own = personRole(session);
  const role = given ?? (own && table.now.toAct.includes(own) ? own : (remote?.role ?? own));
  if (role === undefined) throw new Error('No person has a seat: say which role acts.');
  await session.submit(role, action, 'table');
  session.paused = false;
  session.refresh();
  await presenter.shown();
}

export function canUndo({ seating: { humans }, snapshot }: Session): boolean {
  const isChoice = (event: (typeof snapshot.events)[number]) =>
    !['roll', 'win'].includes(event.type) &&
    'role' in event &&
    humans.includes(event.role!) &&
    !(event.type === 'move' && event.forced);
  return standingEvents(snapshot.events).some(isChoice);
}

export async function undo(session: Session): Promise<void> {
  const { presenter, seating, table } = session;
  refuseIfReadonly(session);
  await table.undo(seating.humans.length > 0 ? seating.humans : undefined);
  presenter.hurry();
  presenter.resume();
  await presenter.shown();
}

export function askToResign(session: Session): void {
  const { text, controller, view } = session;
  const role = personRole(session)!;
  const close = () => {
    session.question = undefined;
    void controller.redraw();
  };
  const ways = view.resignations?.(session.frame()) ?? [
    { label: text('resign'), action: 'resign' },
  ];
  const choices = ways.map(({ label, action }) => ({
    label,
    run() {
      close();
      session.presenter.hurry();
      controller.attempt(() => session.table.act(role, action));
    },
  }));
  session.question = {
    text: text('askResign', { name: session.nameOf(role) }),
    dialog: true,
    choices: [...choices, { label: text('cancel'), run: close }],
    cancel: close,
  };
  void controller.redraw();
}
