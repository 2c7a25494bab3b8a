import type { CommandHost } from './command-host.js';

/** The role that a person's action is for: theirs that is to act, else any of theirs. */
export function personsRole({
  seating: { humans, person },
  table: { now },
}: CommandHost): string | undefined {
  const owing = [...now.deciders, ...now.toAct].find((role) => humans.includes(role));
  return person.actor ?? owing ?? humans[0];
}

export function mayOfferDraw({ table: { now }, humans, host }: CommandHost): boolean {
  return Boolean(
    now.info.draws && !now.outcome && !now.offer && humans[0] && (host.room?.isFull() ?? true),
  );
}

/** None once the game on screen is decided, though the next may have begun behind it. */
export function waysToResign(session: CommandHost) {
  const { table, snapshot, view, page } = session;
  const from = snapshot.event.index;
  for (let at = from; at <= table.now.event.index; at++) {
    if (['win', 'end'].includes(table.at(at).event.type)) return [];
  }
  return view.resignations?.(session.frame()) ?? [{ label: page.text('resign'), action: 'resign' }];
}
