// A game of two roles who take turns, as a file has it. Formats are read into this and written from it.
import { messageOf, quote } from '../match/errors.js';
import type { Game, GameOptions } from '../match/game.js';
import { Match } from '../match/match.js';
import { atLine, FileError, type Transcript } from './format.js';

export interface WrittenMove {
  text: string;
  line: number;
  /** Where the file says who made it. */
  role?: string;
  comment?: string;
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

export interface Scoresheet {
  names?: Record<string, string | undefined>;
  setup?: { position: string; line: number };
  /** Before the first move. */
  comment?: string;
  moves: WrittenMove[];
  result?: StatedResult;
  notices?: string[];
}

/** Plays a sheet through by the rules. It may leave out the forced passes. */
export function playSheet(game: Game, sheet: Scoresheet, rules?: GameOptions): Transcript {
  const { setup, comment, moves, result } = sheet;
  const names = game.roles.map((role) => [role, sheet.names?.[role] ?? '']);
  const options = {
    ...rules,
    names: Object.fromEntries(names),
    position: setup?.position,
    comment,
  };
  const match = atLine(setup?.line ?? 1, () => new Match(game, options));
  for (const move of moves) {
    try {
      play(match, move);
    } catch (error) {
      throw new FileError(move.line, `${move.text.slice(0, 60)}: ${messageOf(error)}`);
    }
  }
  const notices = [...(sheet.notices ?? [])];
  if (result && !match.outcome) conclude(match, result);
  else if (result && !agrees(match, result)) {
    const scores = Object.values(match.outcome!.scores).join('-');
    notices.push(
      `The file gives the result ${quote(result.text)}, but its moves end in ${scores}.`,
    );
  }
  return { options: { ...options, notices }, log: [...match.log] };
}

function play(match: Match, { text, role, comment }: WrittenMove): void {
  const isPass = /^(p[as]|--)/i.test(text);
  // Some programs let both sides pass before they see that the game is over.
  if (isPass && match.outcome) return;
  const [first] = match.toAct;
  if (first && !isPass && match.legal(first).join() === 'pass') match.act(first, 'pass');
  match.apply({ role: role ?? match.toAct[0] ?? match.roles[0], action: text, comment });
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
  for (const { actions, events } of steps) {
    const [played] = actions;
    if (played && !played.unlisted) moves.push({ text: played.action, role: played.role, line: 0 });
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
