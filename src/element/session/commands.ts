// The one table of commands. Toolbar, menu, keys and methods all read it.
import { drawWordIn } from '../../match/actions.js';
import { hasControl, type Control } from '../contracts/attributes.js';
import type { CommandName, Commands } from '../contracts/commands.js';
import { isAside, type ModeKind } from '../contracts/mode.js';
import { mayOfferDraw, personsRole, waysToResign } from './resigning.js';
import type { Session } from './session.js';

interface Command<Name extends CommandName> {
  modes: readonly ModeKind[];
  /** It changes the match or replaces it, which a read-only board never does. */
  writes?: boolean;
  /** The word of `controls` without which a visitor is not offered it. A script may still run it. */
  control?: Control;
  /** Why it cannot be done, though the mode allows it. */
  refusal?(session: Session): string | false | undefined;
  /** A control for it would do something now. A script may ask for more, and wait or be told. */
  ready?(session: Session): unknown;
  run(
    session: Session,
    ...values: Parameters<Commands[Name]>
  ): ReturnType<Commands[Name]> | Promise<ReturnType<Commands[Name]>>;
}

const PLAIN: ModeKind[] = ['playing', 'replaying', 'diagram'];
const STUDY: ModeKind[] = [...PLAIN, 'quiz'];
const ALL: ModeKind[] = [...STUDY, 'editing', 'exploring'];

const MODE_REFUSALS: Record<ModeKind, string> = {
  playing: 'The match is being played.',
  replaying: 'An earlier position is on show: play on from it first.',
  editing: 'A position is being set up: use it or cancel first.',
  exploring: 'A variation is on show.',
  quiz: 'A quiz is on show.',
  diagram: 'A position is on show: play on from it first.',
};

const needsAdvice = ({ host }: Session) => !host.advises && 'Hints are off in this room.';
const hasMoves = ({ latest }: Session) => latest.canUndo();

const COMMANDS: { [Name in CommandName]: Command<Name> } = {
  act: {
    modes: STUDY,
    refusal(session) {
      const { mode, home, page } = session;
      if (mode.kind === 'quiz') return undefined;
      if (page.element.readonly) return READ_ONLY;
      return (mode.kind !== home.kind || mode.at !== home.at) && MODE_REFUSALS.replaying;
    },
    ready: (session) => session.frame().actor,
    async run(session, action, given) {
      if (session.mode.kind === 'quiz') return (await session.addons.load('quiz')).answer(action);
      await session.table.startDice?.();
      const role = given ?? scriptsRole(session, String(action));
      if (role === undefined) throw new Error('No person has a seat: say which role acts.');
      await session.submit(role, action, 'table');
      if (session.loaded.waits) await session.resume();
      await session.shown();
    },
  },
  undo: {
    control: 'undo',
    modes: PLAIN,
    writes: true,
    ready: ({ mode, humans, snapshot, table, host }) =>
      mode.kind === 'playing' &&
      [snapshot, table.now].every((it) => it.canUndo(humans)) &&
      (host.room?.mayUndo() ?? true),
    async run(session) {
      const { humans } = session.seating;
      await session.change(() => session.table.undo(humans.length > 0 ? humans : undefined));
      session.presenter.hurry();
      await session.enter(session.home);
      await session.shown();
    },
  },
  resign: {
    control: 'resign',
    modes: ['playing'],
    ready: (session) =>
      session.humans[0] &&
      session.host.room?.isFull() !== false &&
      waysToResign(session).length > 0,
    run: async (session) => (await import('./confirm.js')).askToResign(session),
  },
  offerDraw: {
    control: 'resign',
    modes: ['playing'],
    ready: mayOfferDraw,
    run: (session) => session.change(() => session.table.act(personsRole(session)!, 'offer draw')),
  },
  hint: {
    control: 'hint',
    modes: STUDY,
    refusal: needsAdvice,
    ready({ mode, actor, addons, snapshot }) {
      if (mode.kind === 'replaying') return addons.peek('replay')?.hasDecision;
      return mode.kind === 'playing' ? actor : snapshot.toAct.length > 0;
    },
    run: async ({ addons }) => (await addons.load('hint')).open(),
  },
  toggleHint: {
    modes: STUDY,
    ready: (session) => session.addons.peek('hint')?.isOpen || session.can('hint'),
    run: async ({ addons }) => (await addons.load('hint')).toggle(),
  },
  toggleMoves: {
    control: 'moves',
    modes: PLAIN,
    run: async ({ addons }) => (await addons.load('replay')).toggle(),
  },
  toggleMenu: {
    control: 'settings',
    modes: ALL,
    run: async ({ addons }) => (await addons.load('menu')).toggle(),
  },
  toggleNewGame: {
    control: 'settings',
    modes: PLAIN,
    writes: true,
    run: async ({ addons }) => (await addons.load('newGame')).toggle(),
  },
  toggleHelp: {
    control: 'help',
    modes: ALL,
    run: async ({ addons }) => (await addons.load('help')).toggle(),
  },
  seek: {
    modes: STUDY,
    run: async ({ addons }, step) => (await addons.load('replay')).goTo(step),
  },
  show: { modes: STUDY, run: async ({ addons }, at) => (await addons.load('replay')).show(at) },
  playOn: {
    modes: PLAIN,
    writes: true,
    ready: ({ mode, home, snapshot, table, page }) =>
      mode.kind !== 'playing' &&
      (mode.at === home.at || hasControl(page.element, 'undo')) &&
      table.rewind &&
      !snapshot.outcome &&
      !snapshot.step?.events.some(({ type }) => type === 'end'),
    async run(session) {
      const { mode, home, table } = session;
      const goesBack = mode.at !== undefined && mode.at !== home.at;
      if (goesBack) await session.change(() => table.rewind?.(mode.at!));
      session.findings = undefined;
      await session.resume();
      await session.shown();
    },
  },
  review: {
    modes: STUDY,
    refusal: needsAdvice,
    // Before the end, a review is as good as a hint.
    ready: (session) =>
      hasMoves(session) &&
      !session.addons.peek('review')?.isOpen &&
      (session.table.now.outcome || !session.isLive || hasControl(session.page.element, 'hint')),
    async run({ addons }) {
      const [replay, review] = await Promise.all([addons.load('replay'), addons.load('review')]);
      replay.isOpen = true;
      return review.run();
    },
  },
  retry: {
    modes: PLAIN,
    refusal: needsAdvice,
    run: async ({ addons }, mistakes) => (await addons.load('quiz')).retry(mistakes),
  },
  explore: {
    modes: PLAIN,
    async run({ addons }, branch) {
      const [explorer] = await Promise.all([addons.load('explorer'), addons.load('result')]);
      return explorer.open(branch);
    },
  },
  edit: {
    modes: STUDY,
    // A view is no position to go on from.
    ready: ({ snapshot }) => !snapshot.view,
    run: async ({ addons }) => (await addons.load('editor')).open(),
  },
  usePosition: {
    modes: ['editing'],
    run: (session) => session.opener.again(positionOnShow(session), () => mayLose(session)),
  },
  rematch: {
    modes: PLAIN,
    writes: true,
    ready: ({ host }) => host.room?.mayRematch() ?? true,
    run: async (session, change) => (await import('./confirm.js')).rematch(session, change),
  },
  varyRematch: {
    control: 'settings',
    modes: PLAIN,
    writes: true,
    ready: ({ host }) => host.room?.mayRematch(true) ?? true,
    run: (session, change) => session.run('rematch', change),
  },
  pick: {
    modes: STUDY,
    run: (session, index) =>
      session.opener.replace(
        () => session.loaded.collection!.open(index),
        () => mayLose(session),
      ),
  },
  open: {
    control: 'settings',
    modes: [...PLAIN, 'editing', 'exploring'],
    writes: true,
    run: (session, file) => session.run('load', file),
  },
  load: { modes: ALL, run: (session, file) => session.opener.file(file, () => mayLose(session)) },
  rejoin: { modes: ALL, run: ({ page, opener }) => (page.dismiss(), opener.restart()) },
  save: {
    modes: ALL,
    async run(session, format) {
      if (!format) return session.table.save();
      if (format === 'position') return positionOnShow(session);
      return (await import('./export.js')).exportAs(format, session, positionOnShow(session));
    },
  },
  picture: {
    modes: ALL,
    run: async (session, format) =>
      (await import('../addons/picture/picture.js')).takePicture(session, format),
  },
  speak: {
    modes: STUDY,
    run(session) {
      const { facts, position } = session.snapshot;
      session.page.announce(
        session.view.describe?.(session.frame()) ?? facts?.join(', ') ?? position,
      );
    },
  },
};

const mayLose = async (session: Session) => (await import('./confirm.js')).mayLose(session);

const READ_ONLY = 'The board is read-only.';

function refusalOf(session: Session, name: CommandName): string | false | undefined {
  const { modes, writes, refusal } = COMMANDS[name];
  if (writes && session.page.element.readonly) return READ_ONLY;
  return modes.includes(session.mode.kind) ? refusal?.(session) : MODE_REFUSALS[session.mode.kind];
}

export const isInMode = ({ mode }: Session, name: CommandName): boolean =>
  COMMANDS[name].modes.includes(mode.kind);

export function isOffered(session: Session, name: CommandName): boolean {
  const { ready = () => true, control } = COMMANDS[name];
  if (control && !hasControl(session.page.element, control)) return false;
  return session.isFree && !refusalOf(session, name) && Boolean(ready(session));
}

export async function runCommand<Name extends CommandName>(
  session: Session,
  name: Name,
  values: Parameters<Commands[Name]>,
): Promise<ReturnType<Commands[Name]>> {
  const refusal = refusalOf(session, name);
  if (refusal) throw new Error(refusal);
  return (await COMMANDS[name].run(session, ...values)) as ReturnType<Commands[Name]>;
}

const positionOnShow = ({ mode, snapshot }: Session) =>
  isAside(mode) ? mode.position() : snapshot.position;

/** A script acts for the person whose turn it is, and else for a `remote` seat whose turn it is. */
function scriptsRole(session: Session, action: string): string | undefined {
  const { now } = session.table;
  const own = personsRole(session);
  const word = drawWordIn(now, own ?? '', action);
  const toAct = word ? (now.offer?.waitingFor ?? []) : now.toAct;
  const answerer = word && toAct.find((role) => session.seated.includes(role));
  if (answerer) return answerer;
  if (session.host.room || (own && toAct.includes(own))) return own;
  const { seats } = session.seating;
  return seats.find(({ kind, role }) => kind === 'remote' && toAct.includes(role))?.role ?? own;
}
