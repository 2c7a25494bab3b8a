// eXtreme Gammon's matches (.xg) and positions (.xgp), which differ only in how much they hold.
import type { Game } from '../../../../match/game.js';
import { Match } from '../../../../match/match.js';
import { atLine, inSlices, type Transcript } from '../../../../records/format.js';
import { layoutKey, STARTING_LAYOUT, startingLayout, type Layout } from '../../checkers.js';
import type { Hop } from '../../notation.js';
import { afterHops } from '../../plays.js';
import { MAX_CUBE, sortedDice } from '../../rules.js';
import { BAR, OFF, opponent, type HouseRules, type Side } from '../../state.js';
import { addComment, cubeLimitNotices, variantRules } from '../sheet.js';
import type { Entry, Sheet, SheetGame } from '../sheet.js';
import type { StoredAnalysis } from '../../../../search/stored.js';
import { transcribe } from '../transcribe.js';
import { cubeAnalysesOf, playAnalysis } from './analysis.js';
import { refuse, unpack } from './archive.js';
import { parseComments } from './comments.js';
import { CUBE, GAME, GAME_END, MATCH, MOVE, RECORD_BYTES, XgRecord } from './record.js';

const MAGIC = 0x494c4d44;
const UNLIMITED = 99999;
const VARIANTS = ['backgammon', 'nackgammon', 'hypergammon', 'longgammon'];
/** The first version with names in Unicode, and the first with automatic doubles. */
const [WIDE_NAMES, AUTOMATIC_DOUBLES] = [24, 26];
const UNIT = 'record';

export async function readXg(file: Uint8Array, game: Game): Promise<Transcript> {
  const files = await unpack(file);
  const bytes = files.get('temp.xg') ?? refuse('it holds no match');
  const [head, ...records] = Array.from(
    { length: Math.floor(bytes.length / RECORD_BYTES) },
    (_, index) =>
      new XgRecord(bytes.subarray(index * RECORD_BYTES, (index + 1) * RECORD_BYTES), index + 1),
  );
  if (head?.kind !== 'match' || head.integer(MATCH.magic) !== MAGIC)
    refuse('it does not begin as a match does');
  const comments = parseComments(files.get('temp.xgc'));
  const reader = atLine(head.number, () => new XgReader(head, comments), UNIT);
  await inSlices(records, (record) => atLine(record.number, () => reader.read(record), UNIT));
  const sheet = reader.finish();
  const { options, log } = await transcribe(sheet);
  const analysed = { ...options, analysis: reader.waiting };
  if (!isPosition(sheet)) return { options: analysed, log };
  const { position } = new Match(game, { ...options, dice: 'manual' }, log);
  const words = [options.comment, sheet.games[0].entries[0]?.comment].filter(Boolean);
  return { options: { ...analysed, position, comment: words.join('\n') || undefined } };
}

/** Nothing is played in it. */
function isPosition({ games: [{ entries, result }, more] }: Sheet): boolean {
  return !more && !result && entries.every((entry) => entry.kind === 'play' && entry.pending);
}

class XgReader {
  readonly #games: SheetGame[] = [];
  readonly #version: number;
  readonly #rules: HouseRules;
  #game?: SheetGame;
  /** Where the entries so far have left the checkers and the cube. */
  #checkers = STARTING_LAYOUT;
  #cube = 0;
  #automaticDoubles = 0;
  #closingComment?: string;
  /** Of a cube decision that no entry shows: a choice not to double, or a double's answer to come. */
  #unplayed?: { analysis?: StoredAnalysis; comment?: string };

  constructor(
    private readonly head: XgRecord,
    private readonly comments: readonly string[],
  ) {
    this.#version = head.integer(MATCH.version);
    const variant = VARIANTS[head.integer(MATCH.variant)] ?? 'an unknown variant';
    this.#rules = { ...variantRules(variant), beavers: head.flag(MATCH.beavers) };
  }

  /** The analysis of the decision at which the file stops. */
  get waiting(): StoredAnalysis | undefined {
    const last = this.#game?.entries.at(-1);
    if (this.#game?.result) return undefined;
    return last?.kind === 'play' && last.pending ? last.analysis : this.#unplayed?.analysis;
  }

  read(record: XgRecord): void {
    const { kind } = record;
    if (kind === 'game') return this.#beginGame(record);
    if (kind !== 'cube' && kind !== 'move' && kind !== 'gameEnd') return;
    const game = this.#game;
    if (!game) throw new Error('it belongs to no game.');
    if (kind === 'cube') this.#readCube(record, game);
    else if (kind === 'move') this.#readMove(record, game);
    else {
      const points = record.integer(GAME_END.points);
      if (points > 0)
        game.result = { winner: record.side(GAME_END.winner), points, line: record.number };
    }
  }

  finish(): Sheet {
    const { head } = this;
    const games = this.#games;
    if (games.length === 0) refuse('it holds no game');
    // A match that has no closing comment may give the first comment's number for it.
    this.#endGame(this.comments[head.integer(MATCH.lastComment) || -1]);
    const length = head.integer(MATCH.length);
    const matchLength = length === UNLIMITED ? 0 : length;
    const limit = matchLength === 0 ? head.integer(MATCH.cubeLimit) : 0;
    const [white, black] = [0, 1].map(
      (side) =>
        (this.#version >= WIDE_NAMES && head.wideText(MATCH.names[side])) ||
        head.shortText(MATCH.shortNames[side]),
    );
    return {
      names: [white, black],
      matchLength,
      jacoby: head.flag(MATCH.jacoby),
      crawfordRule: head.flag(MATCH.crawford),
      rules: this.#rules,
      games,
      notices: cubeLimitNotices(limit > 0 ? 2 ** limit : MAX_CUBE),
      unit: UNIT,
    };
  }

  #comment(record: XgRecord, at: number): string | undefined {
    const index = record.integer(at);
    // A position that was saved out of a match keeps the number that its one comment had there.
    return (
      this.comments[index] ||
      (index > 0 && this.comments.length === 1 ? this.comments[0] : undefined)
    );
  }

  #beginGame(record: XgRecord): void {
    this.#endGame();
    const score = [record.integer(GAME.score), record.integer(GAME.score + 4)] as const;
    this.#game = { line: record.number, score, crawford: record.flag(GAME.crawford), entries: [] };
    if (this.#games.push(this.#game) === 1)
      addComment(this.#game, this.#comment(this.head, MATCH.comment));
    addComment(this.#game, this.#comment(record, GAME.comment));
    this.#closingComment = this.#comment(record, GAME.lastComment);
    this.#automaticDoubles =
      this.#version >= AUTOMATIC_DOUBLES ? record.integer(GAME.automaticDoubles) : 0;
    this.#checkers = startingLayout(this.#rules);
    this.#cube = this.#automaticDoubles > 0 ? NaN : 0;
    this.#unplayed = undefined;
  }

  #endGame(comment?: string): void {
    const about = this.#game?.entries.at(-1) ?? this.#game ?? {};
    for (const text of [this.#unplayed?.comment, this.#closingComment, comment])
      addComment(about, text);
  }

  /** `cube` is the power of its value, negative when black owns it. */
  #setUp(game: SheetGame, checkers: Layout | undefined, cube: number, onRoll: Side): Layout {
    if (!checkers) throw new Error('the board is empty.');
    if (layoutKey(checkers) !== layoutKey(this.#checkers) || cube !== this.#cube) {
      const owner = cube === 0 ? null : cube > 0 ? 0 : 1;
      const value = 2 ** (Math.abs(cube) + this.#automaticDoubles);
      game.setup = { checkers, cube: { value, owner }, onRoll };
    }
    this.#cube = cube;
    return (this.#checkers = checkers);
  }

  #add(game: SheetGame, entry: Entry): void {
    game.entries.push({ ...entry, setup: game.setup });
    game.setup = this.#unplayed = undefined;
  }

  #readCube(record: XgRecord, game: SheetGame): void {
    const side = record.side(CUBE.side);
    const line = record.number;
    this.#setUp(game, record.board(CUBE.board, 0), record.integer(CUBE.cube), side);
    const [analysis, answerAnalysis] = cubeAnalysesOf(record);
    const comment = this.#comment(record, CUBE.comment);
    if (record.integer(CUBE.doubled) !== 1) return void (this.#unplayed = { analysis, comment });

    this.#add(game, { kind: 'double', side, line, comment, analysis });
    // Each answer is 0 for a drop, 1 for a take, or 2 to double again.
    for (const [turn, at] of CUBE.answers.entries()) {
      const kind = (['drop', 'take', 'beaver'] as const)[record.integer(at)];
      if (!kind)
        return void (this.#unplayed = turn === 0 ? { analysis: answerAnalysis } : undefined);
      const answerer = turn === 1 ? side : opponent(side);
      this.#add(game, {
        kind,
        side: answerer,
        line,
        analysis: turn === 0 ? answerAnalysis : undefined,
      });
      this.#cube = (Math.abs(this.#cube) + 1) * (side === 0 ? -1 : 1);
      if (kind !== 'beaver') return;
    }
  }

  #readMove(record: XgRecord, game: SheetGame): void {
    const side = record.side(MOVE.side);
    const dice = sortedDice(record.integer(MOVE.dice), record.integer(MOVE.dice + 4));
    if (dice[0] > 6 || dice[1] < 1) {
      // A game that waits for its roll ends with such a record.
      if (!record.board(MOVE.boardAfter, side)) return;
      throw new Error(`${dice.join('-')} is not a roll of two dice.`);
    }
    const before = this.#setUp(game, record.board(MOVE.board, 0), record.integer(MOVE.cube), side);
    const after = record.board(MOVE.boardAfter, side);
    const hops = after ? hopsOf(record) : [];
    const explained = !after || layoutKey(afterHops(before, side, hops)) === layoutKey(after);
    const entry: Entry = {
      kind: 'play',
      side,
      line: record.number,
      dice,
      hops,
      pending: after ? undefined : true,
      result: explained ? undefined : after,
      comment: this.#unplayed?.comment,
      analysis: playAnalysis(record, before, side, dice),
      rollAnalysis: this.#unplayed?.analysis,
    };
    addComment(entry, this.#comment(record, MOVE.comment));
    this.#add(game, entry);
    this.#checkers = after ?? before;
  }
}

/** Up to four pairs of points, counted from 0. A start of -1 ends them, and a negative end is off. */
function hopsOf(record: XgRecord): Hop[] {
  const hops: Hop[] = [];
  for (let at = MOVE.steps; hops.length < 4; at += 8) {
    const [from, to] = [record.integer(at) + 1, Math.max(record.integer(at + 4) + 1, OFF)];
    if (from <= to || from > BAR) break;
    hops.push({ from, to, hit: false });
  }
  return hops;
}
