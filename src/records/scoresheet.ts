// A game of two roles who take turns, as a file has it. Formats are read into this and written from it.
import { messageOf, quote } from '../match/errors.js';
import type { Game, GameOptions } from '../match/game.js';
import { Match } from '../match/match.js';
import type { LogEntry, Variation } from '../match/record.js';
import { entriesByStep, variationOptions } from '../match/variation.js';
import { atLine, FileError, inSlices, type Transcript } from './format.js';

export interface WrittenMove {
  text: string;
  line: number;
  /** Where the file says who made it. */
  role?: string;
  comment?: string;
  glyphs?: string[];
  /** What might have been played in its place. */
  variations?: WrittenLine[];
}

export interface WrittenLine {
  /** Before the first move. */
  comment?: string;
  moves: WrittenMove[];
}

/** What a file says of how a game ended. */
export interface StatedResult {
  /** As the file has it. */
  text: string;
  /** None for a draw. */
  winner?: string;
  /** Where the file gives the margin too. */
  scores?: Record<string, number>;
  /** As `outcome.reason`, where the file gives one. */
  reason?: string;
}

export interface Scoresheet extends WrittenLine {
  names?: Record<string, string | undefined>;
  setup?: { position: string; line: number };
  result?: StatedResult;
  notices?: string[];
}

/** Plays a sheet through by the rules. It may leave out the forced passes. */
export async function playSheet(
  game: Game,
  sheet: Scoresheet,
  rules?: GameOptions,
): Promise<Transcript> {
  const { setup, comment, moves, result } = sheet;
  const names = game.roles.map((role) => [role, sheet.names?.[role] ?? '']);
  const options = {
    ...rules,
    names: Object.fromEntries(names),
    position: setup?.position,
    comment,
  };
  const match = atLine(setup?.line ?? 1, () => new Match(game, options));
  const unplayable: WrittenMove[] = [];
  await inSlices(moves, (move) => {
    try {
      play(match, move, unplayable);
    } catch (error) {
      throw new FileError(move.line, `${move.text.slice(0, 60)}: ${messageOf(error)}`);
    }
  });
  const notices = [...(sheet.notices ?? []), ...unplayableNotice(unplayable)];
  if (result && !match.outcome) conclude(match, result);
  else if (result && !agrees(match, result)) {
    const scores = Object.values(match.outcome!.scores).join('-');
    notices.push(
      `The file gives the result ${quote(result.text)}, but its moves end in ${scores}.`,
    );
  }
  return { options: { ...options, notices }, log: [...match.log] };
}

/** `unplayable` gathers the move at which each faulty variation stops. */
function play(match: Match, move: WrittenMove, unplayable: WrittenMove[]): void {
  const { text, role, comment, glyphs } = move;
  const isPass = /^(p[as]|--)/i.test(text);
  // Some programs let both sides pass before they see that the game is over.
  if (isPass && match.outcome) return;
  const [first] = match.toAct;
  if (first && !isPass && match.legal(first).join() === 'pass') match.act(first, 'pass');
  const variations = move.variations?.map((line) => playVariation(match, line, unplayable));
  const notes = { comment, ...(glyphs && { glyphs }), ...(variations && { variations }) };
  match.apply({ role: role ?? match.toAct[0] ?? match.roles[0], action: text, ...notes });
}

/** From a move that the rules refuse, such as a null move, it is kept as it was written. */
function playVariation(parent: Match, line: WrittenLine, unplayable: WrittenMove[]): Variation {
  const { game, options, state, roles } = parent;
  const match = new Match(game, variationOptions(options, state));
  const fault = line.moves.findIndex((move) => {
    try {
      return void play(match, move, unplayable);
    } catch {
      return unplayable.push(move);
    }
  });
  const rest = fault < 0 ? [] : line.moves.slice(fault);
  const seat = Math.max(roles.indexOf(match.toAct[0]), 0);
  return { comment: line.comment, log: [...match.log, ...asWritten(rest, roles, seat)] };
}

function asWritten(moves: WrittenMove[], roles: readonly string[], seat: number): LogEntry[] {
  return moves.map(({ text, role, comment, glyphs, variations }, at) => ({
    role: role ?? roles[(seat + at) % 2],
    action: text,
    comment,
    glyphs,
    variations: variations?.map((line) => ({
      comment: line.comment,
      log: asWritten(line.moves, roles, seat + at),
    })),
  }));
}

function unplayableNotice([first, ...more]: readonly WrittenMove[]): string[] {
  if (!first) return [];
  const others = more.length > 0 ? `, and so do ${more.length} more` : '';
  return [
    `A variation stops at line ${first.line}, where ${quote(first.text)} cannot be played${others}.`,
  ];
}

/** What an entry says beside its comment, as a sheet has it. */
function notesOf(entry: LogEntry): Pick<WrittenMove, 'glyphs' | 'variations'> {
  const variations = entry.variations?.map(({ comment, log }) => ({
    comment,
    moves: log.flatMap((it) =>
      'role' in it
        ? { text: it.action, role: it.role, line: 0, comment: it.comment, ...notesOf(it) }
        : [],
    ),
  }));
  return { glyphs: 'role' in entry ? entry.glyphs : undefined, variations };
}

function conclude(match: Match, { winner, scores: stated, reason: given }: StatedResult): void {
  const { roles, game } = match;
  const reason = given ?? (!winner ? 'agreement' : stated ? 'stated' : 'resign');
  const loser = roles.find((role) => role !== winner)!;
  if (winner && reason === 'resign') return match.act(loser, 'resign');
  const scoreOf = (role: string) => (winner ? Number(role === winner) : 0.5) * (game.topScore ?? 1);
  const scores = stated ?? Object.fromEntries(roles.map((role) => [role, scoreOf(role)]));
  match.apply({ end: { scores, reason } });
}

function agrees({ outcome, roles }: Match, { winner, scores }: StatedResult): boolean {
  const sameScores = !scores || roles.every((role) => scores[role] === outcome!.scores[role]);
  return outcome!.winners[0] === winner && sameScores;
}

/** The sheet of all that still stands in a match. Its result has a reason if the rules gave none. */
export function sheetOf(match: Match): Scoresheet {
  const { names, steps, outcome, game } = match;
  const moves: WrittenMove[] = [];
  const opening = { comment: match.events[0].comment };
  const entries = entriesByStep(match);
  for (const step of steps) {
    const { actions, events } = step;
    const [played] = actions;
    if (played && !played.unlisted)
      moves.push({
        text: played.action,
        role: played.role,
        line: 0,
        ...notesOf(entries.get(step)!),
      });
    const about = moves.at(-1) ?? opening;
    about.comment = joined([about.comment, ...events.map(({ comment }) => comment)]);
  }
  const { position } = match.at(0);
  const setup = position === new Match(game).position ? undefined : { position, line: 0 };
  const result = outcome && {
    text: Object.values(outcome.scores).join('-'),
    winner: outcome.winners[0],
    scores: outcome.scores,
    reason: game.scores(match.state) ? undefined : outcome.reason,
  };
  return { names, setup, ...opening, moves, result };
}

export const joined = (comments: readonly (string | undefined)[]): string | undefined =>
  comments.filter(Boolean).join(' ') || undefined;
