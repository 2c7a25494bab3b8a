import type { GdlState } from '../../games/gdl/state.js';
import { messageOf, quote } from '../../match/errors.js';
import type { MatchView, Player } from '../../players/player.js';
import { JointMoves } from './joint-moves.js';
import { makeAbort, makeStart, makeStep, makeTurn, readTerm, type Notation } from './messages.js';
import { postByFetch, type Post } from './post.js';
import { Rulesheet } from './rulesheet.js';

export interface GgpPlayerOptions {
  /** The seconds that the program is told it has. Default: 10 to start, and 5 for a move. */
  startClock?: number;
  playClock?: number;
  /** Hears every message and its reply. */
  onMessage?(direction: 'sent' | 'received', text: string): void;
  /** How a message travels. Default: `fetch`. */
  post?: Post;
}

/** How long the reply to `stop` or `abort` is waited for. */
const STOP_MS = 2000;
const RESTART_MS = 10_000;

/** One match as the program knows it. */
interface RemoteMatch {
  id: string;
  sheet: Rulesheet;
  notation: Notation;
  moves: JointMoves;
  /** It has had its first `play`. */
  playing: boolean;
  /** In GDL-II: the number of the next message. */
  turn: number;
}

/** A program that answers the GGP protocol at a URL, as a player for one seat of a GDL match. */
export function ggpPlayer(url: string, options: GgpPlayerOptions = {}): Player {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new Error(`A GGP player's address is an http(s) URL, not ${quote(url)}.`);
  }
  const { post = postByFetch } = options;
  const deliver = (message: string, signal: AbortSignal) =>
    post(url, message, signal).catch((cause) => {
      throw new Error(`no answer from ${url}: ${messageOf(cause)}`, { cause });
    });
  return protocolPlayer(url, deliver, options);
}

/** Whatever answers the protocol's messages, as a player. */
export function protocolPlayer(
  name: string,
  deliver: (message: string, signal: AbortSignal) => Promise<string>,
  options: Omit<GgpPlayerOptions, 'post'>,
): Player {
  const { onMessage } = options;
  let current: RemoteMatch | undefined;
  let restart: Promise<void> | undefined;
  let choice = '';

  async function send(message: string, signal: AbortSignal): Promise<string> {
    onMessage?.('sent', message);
    const reply = await deliver(message, signal);
    onMessage?.('received', reply);
    return reply.trim();
  }

  async function begin(view: MatchView, startClock: number, signal: AbortSignal): Promise<void> {
    const { game, state, steps, role } = view;
    if (game.gdl === undefined) {
      throw new Error(`a GGP player needs a GDL rulesheet, and ${quote(game.id)} has none.`);
    }
    const sheet = new Rulesheet(game.gdl);
    if ((state as GdlState).isPosed)
      throw new Error('a GGP player cannot be told a position that has secrets.');
    // In GDL-II it is told every turn from the first, since that is all that it knows.
    const isInitial = game.observe || game.position!(game.initial({})) === view.position;
    // Every player reads KIF, but the operations dialect has no such spelling.
    const notation = sheet.takesTurns ? 'infix' : 'kif';
    const id = `m${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
    const moves = await JointMoves.after(sheet, steps);
    signal.throwIfAborted();
    current = { id, sheet, notation, moves, playing: false, turn: 0 };
    const rules = isInitial ? sheet.rules : sheet.rulesFrom(game.facts!(state));
    const clocks = [startClock, options.playClock || 5];
    const reply = await send(makeStart(notation, id, sheet.read(role), rules, clocks), signal);
    if (/^busy$/i.test(reply)) throw new Error(`${name} is busy.`);
  }

  /** Sends every step that the program has not heard of, and gives the reply to the last. */
  async function catchUp(
    match: RemoteMatch,
    view: MatchView,
    last: 'play' | 'stop',
    signal: AbortSignal,
  ) {
    if (view.info.hasSecrets) return tellTurns(match, view, last, signal);
    const steps = [...(match.playing ? [] : [[]]), ...match.moves.take(view.steps)];
    match.playing = true;
    const final = steps.pop() ?? [];
    for (const step of steps) await send(makeStep(match.notation, 'play', match.id, step), signal);
    return send(makeStep(match.notation, last, match.id, final), signal);
  }

  async function tellTurns(
    match: RemoteMatch,
    view: MatchView,
    last: 'play' | 'stop',
    signal: AbortSignal,
  ) {
    const { notation, id, sheet, moves } = match;
    const turns = [[], ...(view.state as GdlState).turns![0]];
    moves.passOver(view.steps);
    let reply = '';
    while (match.turn < turns.length) {
      const seen = turns[match.turn].map((text) => sheet.read(text || 'nil'));
      const kind = match.turn === turns.length - 1 ? last : 'play';
      reply = await send(makeTurn(notation, kind, id, match.turn++, seen), signal);
    }
    return reply;
  }

  async function abort(): Promise<void> {
    if (!current) return;
    const message = makeAbort(current.notation, current.id);
    current = undefined;
    await send(message, AbortSignal.timeout(STOP_MS)).catch(() => {});
  }

  return {
    start: (view) => begin(view, options.startClock || 10, view.signal),
    async think(view) {
      await restart;
      // The protocol has no undo, so the program gets a new match from the position reached.
      if (current?.moves.outdatedBy(view.steps)) await abort();
      if (!current) {
        const begun = begin(view, 1, AbortSignal.timeout(RESTART_MS));
        restart = begun.catch(() => {});
        // It gets ready while the others think, if it can, and not on its own clock.
        [choice] = view.legal();
        if (view.legal().length === 1) return true;
        await begun;
      }
      const match = current!;
      choice = actionOf(match, await catchUp(match, view, 'play', view.signal));
      return true;
    },
    getTurn: () => choice,
    async stop(view) {
      await restart;
      const match = current;
      const finished = view.info.hasSecrets
        ? view.outcome?.reason === undefined
        : view.game.scores(view.state) !== undefined;
      if (!match || !finished || match.moves.outdatedBy(view.steps)) return abort();
      current = undefined;
      await catchUp(match, view, 'stop', AbortSignal.timeout(STOP_MS)).catch(() => {});
    },
    abort: () => (restart ? restart.then(abort) : abort()),
  };
}

/** The match judges the move; a reply that is no term at all goes to it as it came. */
function actionOf({ sheet, notation }: RemoteMatch, reply: string): string {
  try {
    const action = sheet.print(readTerm(/^\w+\(/.test(reply) ? 'infix' : notation, reply));
    // Bare, this would end the match; in the protocol it is a move like any other.
    return /^resigns?$/i.test(action) ? `(${action})` : action;
  } catch {
    return reply;
  }
}
