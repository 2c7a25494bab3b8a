// The questions before a match is resigned, or given up for another.
import '../text/addon-words.js';
import type { Choices } from '../contracts/commands.js';
import { keepChoices } from './choices.js';
import type { CommandHost } from './command-host.js';
import { mayOfferDraw, personsRole, waysToResign } from './resigning.js';

/** Asks before a room is left, or a match that a person has begun or annotated is given up. */
export async function mayLose(session: CommandHost, forNewMatch = false): Promise<boolean> {
  const { host, table, seating, loaded, page } = session;
  const isBegun = !loaded.waits && !table.now.outcome && table.now.canUndo(seating.humans);
  const hasNotes = session.addons.peek('replay')?.isAnnotated;
  if (!host.room && !isBegun && !hasNotes) return true;
  const [question, yes] = host.room
    ? (['askLeave', 'leave'] as const)
    : hasNotes
      ? (['askLoseNotes', 'giveUp'] as const)
      : forNewMatch
        ? (['askNewMatch', 'newMatch'] as const)
        : (['askReplace', 'giveUp'] as const);
  const agreed = session.ask(() => ({
    text: page.text(question),
    answers: [{ label: page.text(yes), value: true }, { label: page.text('cancel') }],
  }));
  void page.reveal('.prompt');
  return (await agreed) ?? false;
}

export async function rematch(session: CommandHost, change: Choices = {}): Promise<void> {
  const { host, table, page, opener, choices } = session;
  const { room } = host;
  if (room) return opener.replace((signal) => room.rematch(signal, Boolean(change.shift)));
  if (!(await mayLose(session, true))) return;
  if (Object.keys(change).length > 0)
    keepChoices(page.element, table.now.info, { ...choices, ...change });
  await opener.again();
}

export async function askToResign(session: CommandHost): Promise<void> {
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
