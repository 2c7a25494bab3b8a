import type { Sitting } from './sitting.js';

/** The role that a person's action is for: theirs that is to act, else any of theirs. */
export function personsRole({
  seating: { humans, person },
  table: { now },
}: Sitting): string | undefined {
  const owing = [...now.deciders, ...now.toAct].find((role) => humans.includes(role));
  return person.actor ?? owing ?? humans[0];
}

export function mayOfferDraw({ table: { now }, humans, host }: Sitting): boolean {
  return Boolean(
    now.info.draws && !now.outcome && !now.offer && humans[0] && (host.room?.isFull() ?? true),
  );
}

/** None once the game on screen is decided, though the next may have begun behind it. */
export function waysToResign(session: Sitting) {
  const { table, snapshot, view, page } = session;
  const from = snapshot.event.index;
  for (let at = from; at <= table.now.event.index; at++) {
    if (['win', 'end'].includes(table.at(at).event.type)) return [];
  }
  return view.resignations?.(session.frame()) ?? [{ label: page.text('resign'), action: 'resign' }];
}

export async function askToResign(session: Sitting): Promise<void> {
  const { page, words, presenter, table } = session;
  const role = personsRole(session)!;
  const action = await session.ask(() => {
    const ways = session.humans.includes(role) ? waysToResign(session) : [];
    const disabled = !presenter.settled;
    const answers = ways.map(({ label, action: value }) => ({ label, value, disabled }));
    const text = page.text('askResign', { name: words.nameOf(role) });
    if (mayOfferDraw(session))
      answers.push({ label: page.text('offerDraw'), value: 'offer draw', disabled });
    return ways[0] && { text, answers: [...answers, { label: page.text('cancel') }] };
  });
  if (action) await session.change(() => table.act(role, action));
}
