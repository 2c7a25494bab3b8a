import { messageOf } from '../../../match/errors.js';
import { FileError, leftOut, type Transcript } from '../../../records/format.js';
import type { LogEntry } from '../../../match/record.js';
import { Slices } from '../../../match/slices.js';
import { movedTo, overrule } from '../overrule.js';
import { offerResignation } from '../read-action.js';
import {
  beginTurn,
  carryOn,
  legalActions,
  MAX_MATCH_LENGTH,
  playOn,
  RAISES,
  sideToAct,
  sortedDice,
  startingState,
  underRules,
} from '../rules.js';
import { opponent, ROLES, type BackgammonState, type Side } from '../state.js';
import { makeXgid } from '../xgid.js';
import { isClosedOut, writtenPlay } from './written-play.js';
import { disputeOver, isForfeit, multipleFor, resultOf, type Win } from './results.js';
import { addComment } from './sheet.js';
import type { Entry, GameResult, PlayEntry, Setup, Sheet, SheetGame, SheetLine } from './sheet.js';

type ActionEntry = Extract<LogEntry, { role: string }>;

const MOST_DISPUTES_TOLD = 5;

/** SGF writes a beaver as a double that answers one. */
const hasBeaver = ({ entries }: SheetGame) =>
  entries.some(
    (entry, at) =>
      entries[at - 1]?.kind === 'double' && !['take', 'drop', 'play'].includes(entry.kind),
  );

function startOf({ matchLength, jacoby, games, rules }: Sheet): BackgammonState {
  const beavers = rules.beavers || games.some(hasBeaver);
  return underRules(startingState(matchLength, jacoby, games.length), { ...rules, beavers });
}

const actionOf = (entry?: LogEntry) =>
  entry && ('chance' in entry ? entry.chance : 'role' in entry && entry.action);

const remarksOf = ({ comment, analysis }: Entry) => ({ comment, analysis });

/** Plays a sheet through by the rules, and gives the log of a match that does the same. */
export async function transcribe(sheet: Sheet): Promise<Transcript> {
  const plain = await new Transcriber(sheet).run();
  if (sheet.matchLength > 0 || plain.disputes.length === 0) return plain.transcript;
  // Few files say whether the Jacoby rule was on, but the points won give it away.
  const other = await new Transcriber({ ...sheet, jacoby: !sheet.jacoby }).run();
  return (other.disputes.length < plain.disputes.length ? other : plain).transcript;
}

class Transcriber {
  /** Where the sheet says otherwise than the rules do. */
  readonly disputes: string[] = [];
  readonly #log: LogEntry[] = [];
  #state: BackgammonState;
  #position?: string;
  /** The game being read, once it is decided. */
  #won?: Win;
  #comment?: string;
  #line = 1;

  /** `lost` gathers the lines of the variations that cannot be played. */
  constructor(
    private readonly sheet: Sheet,
    start = startOf(sheet),
    private readonly lost: number[] = [],
  ) {
    this.#state = start;
  }

  async run(): Promise<this> {
    const { games, unit, matchLength } = this.sheet;
    const slices = new Slices();
    try {
      if (!(matchLength >= 0 && matchLength <= MAX_MATCH_LENGTH))
        throw new Error(`a match has at most ${MAX_MATCH_LENGTH} points, not ${matchLength}.`);
      for (const index of games.keys()) {
        if (slices.due) await slices.rest();
        this.#game(index);
      }
    } catch (error) {
      throw new FileError(this.#line, messageOf(error), unit);
    }
    return this;
  }

  get transcript(): Transcript {
    const { names, matchLength, games, notices = [] } = this.sheet;
    const money = matchLength === 0 ? { jacoby: this.#state.jacoby, games: games.length } : {};
    const { beavers, cubeless, nackgammon } = this.#state;
    const more = this.disputes.length - MOST_DISPUTES_TOLD;
    const disputes = this.disputes.slice(0, MOST_DISPUTES_TOLD);
    if (more > 0) disputes.push(`The file and the rules disagree in ${more} more places.`);
    const options = {
      matchLength,
      ...money,
      ...(beavers && { beavers }),
      ...(cubeless && { cube: false }),
      ...(nackgammon && { variant: 'nackgammon' }),
      position: this.#position,
      names: { white: names[0], black: names[1] },
      comment: games[0].comment,
      notices: [...notices, ...leftOut('variation', this.lost), ...disputes],
    };
    return { options, log: this.#log };
  }

  #game(index: number): void {
    const [game, next] = this.sheet.games.slice(index, index + 2) as [SheetGame, SheetGame?];
    this.#line = game.line;
    if (this.#state.phase.kind === 'over') {
      if (game.entries.length === 0) return;
      throw new Error('a game begins, though the match is over.');
    }
    const { score: before } = this.#state;
    this.#begin(game);
    const { score, matchLength } = this.#state;
    const dispute = (what?: string) => what && this.disputes.push(`Game ${index + 1}: ${what}`);
    if (index > 0) {
      this.#comment = game.comment;
      if (String(score) !== String(before))
        dispute(
          `the file begins it at ${score.join('-')}, but the games before end at ${before.join('-')}.`,
        );
    }
    const result = resultOf(game, next);
    game.entries.forEach((entry, at) => {
      this.#line = entry.line;
      this.#entry(entry, at === game.entries.length - 1, result !== undefined);
    });
    if (game.setup && !this.#won) this.#setUp(game.setup, game.setup.onRoll ?? 0);

    this.#line = result?.line ?? next?.line ?? this.#line;
    if (next && !result && !this.#won) throw new Error('the game before this one has no result.');
    if (!result) return;
    if (!this.#won && !next && isForfeit(this.#state, result)) return this.#forfeit(result);
    if (!this.#won) this.#concede(result);
    const needed = matchLength > 0 ? matchLength - score[result.winner] : Infinity;
    const stated = game.result && !game.result.unsure ? game.result : result;
    dispute(disputeOver(stated, this.#won!, needed, (side) => this.#name(side), !next));
  }

  #begin(game: SheetGame): void {
    const state = this.#state;
    const { matchLength } = state;
    const first = this.#log.length === 0;
    // Money sessions number their scores in many ways, so only the first is believed.
    const score = game.score && (first || matchLength > 0) ? game.score : state.score;
    const needOne = score.filter((points) => points === matchLength - 1).length;
    const hadOne = !first && !state.crawford && Math.max(...state.score) === matchLength - 1;
    const double = game.entries.find((entry) => entry.kind === 'double') as
      { cube?: number } | undefined;
    const crawford =
      this.sheet.crawfordRule && needOne === 1 && !double && (game.crawford ?? !hadOne);
    // Automatic doubles show only in the value of the first real one.
    const value =
      double?.cube && !game.entries.some((entry) => entry.setup?.cube) ? double.cube / 2 : 1;
    const cube =
      value > 1 && Number.isInteger(Math.log2(value)) ? { value, owner: null } : state.cube;
    this.#amend({ ...state, score, crawford, cube });
    this.#won = undefined;
  }

  #entry(entry: Entry, last: boolean, decided: boolean): void {
    const { side } = entry;
    if (this.#won) {
      if (entry.kind === 'play' && entry.hops.length === 0) return;
      throw new Error('there is a move after the end of the game.');
    }
    const { phase } = this.#state;
    const raises = phase.kind === 'doubled' ? (phase.raises ?? 0) : undefined;
    // Some programs do not write that a beaver was taken.
    if (raises && entry.kind === 'play') this.#act(sideToAct(this.#state)!, { action: 'take' });
    if (entry.setup) this.#setUp(entry.setup, side);
    if (entry.kind !== 'play' && (entry.kind !== 'double' || raises !== undefined)) {
      if (this.#state.phase.kind !== 'doubled' || sideToAct(this.#state) !== side) {
        throw new Error(`${this.#name(side)} ${entry.kind}s, but has not been doubled.`);
      }
      const action = entry.kind === 'take' || entry.kind === 'drop' ? entry.kind : RAISES[raises!];
      if (!legalActions(this.#state).includes(action))
        throw new Error('beavers are played only for money, and end with a raccoon.');
      return this.#withVariations(entry, () => this.#act(side, { action, ...remarksOf(entry) }));
    }

    this.#giveTurn(entry);
    if (entry.kind === 'play')
      return this.#withVariations(entry, () => this.#play(entry, last, decided));
    if (this.#state.cube.owner === opponent(side)) {
      throw new Error(`${this.#name(side)} doubles without owning the cube.`);
    }
    const illegal = this.#state.phase.kind === 'rolling' || undefined;
    this.#withVariations(entry, () =>
      this.#act(side, { action: 'double', illegal, ...remarksOf(entry) }),
    );
  }

  /** One entry of a sheet is up to three of a log. A variation goes on the first that it changes. */
  #withVariations({ variations = [] }: Entry, enter: () => void): void {
    const [start, from] = [this.#state, this.#log.length];
    enter();
    const own = this.#log.slice(from);
    for (const variation of variations) {
      const log =
        own.length > 0 && new Transcriber(this.sheet, start, this.lost).#variation(variation);
      if (!log) {
        this.lost.push(variation.line);
        continue;
      }
      const most = Math.min(own.length, log.length) - 1;
      const isShared = (at: number) =>
        actionOf(own[at]) === actionOf(log[at]) && !log[at].variations;
      let shared = 0;
      while (shared < most && isShared(shared)) shared++;
      (own[shared].variations ??= []).push({ comment: variation.comment, log: log.slice(shared) });
    }
  }

  #variation({ entries }: SheetLine): LogEntry[] | undefined {
    const { phase } = this.#state;
    try {
      entries.forEach((entry, at) => this.#entry(entry, at === entries.length - 1, false));
    } catch {
      return undefined;
    }
    // SGF has no move for not doubling, so words alone in place of a double mean that.
    if (entries.length === 0 && phase.kind === 'deciding')
      this.#act(phase.side, { action: 'roll' });
    return this.#position === undefined ? this.#log : undefined;
  }

  /** Checks that it is the entry's side that is on turn. */
  #giveTurn(entry: Entry): void {
    const state = this.#state;
    const { phase } = state;
    if (phase.kind === 'opening') {
      const opens = entry.kind === 'play' && entry.dice[0] !== entry.dice[1];
      if (!opens) this.#amend(beginTurn(state, entry.side));
    } else if (phase.kind === 'doubled') {
      throw new Error('the double before this has no answer.');
    } else if ('side' in phase && phase.side !== entry.side) {
      // Over the board, a side that is closed out does not bother to roll.
      if (!isClosedOut(state.checkers, phase.side)) {
        throw new Error(`it is ${this.#name(phase.side)}'s turn, not ${this.#name(entry.side)}'s.`);
      }
      this.#amend(beginTurn(state, entry.side));
    }
  }

  #play(entry: Entry & PlayEntry, last: boolean, decided: boolean): void {
    const { side } = entry;
    const dice = sortedDice(...entry.dice);
    const play = writtenPlay(this.#state.checkers, side, entry);
    const unplayed =
      last &&
      entry.hops.length === 0 &&
      !entry.result &&
      !(play.forced && (decided || play.action === 'pass'));
    // A roll that was answered by resigning is no part of the play.
    if (unplayed && decided) return this.#remarkOnLast(entry.comment);

    if (this.#state.phase.kind === 'deciding')
      this.#act(side, { action: 'roll', analysis: entry.rollAnalysis });
    const blackOpens = this.#state.phase.kind === 'opening' && side === 1;
    const chance = (blackOpens ? dice.toReversed() : dice).join('');
    this.#log.push({ chance, comment: this.#comment });
    this.#comment = undefined;
    this.#state = playOn(this.#state, chance);
    if (unplayed) return this.#remarkOnLast(entry.comment);
    this.#act(side, { action: play.action, illegal: play.illegal, ...remarksOf(entry) });
    if (entry.result && !this.#won) this.#amend({ ...this.#state, checkers: entry.result });
  }

  #remarkOnLast(comment: string | undefined): void {
    const last = this.#log.at(-1);
    if (last && !('undo' in last)) addComment(last, comment);
  }

  #forfeit({ winner, points }: GameResult): void {
    const { score, matchLength } = this.#state;
    const [white, black] = score.with(winner, Math.max(score[winner] + points, matchLength));
    this.#log.push({
      end: { scores: { white, black }, reason: 'forfeit' },
      comment: this.#comment,
    });
  }

  /** A game that has a winner but no end was given up. */
  #concede({ winner, points }: GameResult): void {
    const loser = opponent(winner);
    const { phase, cube } = this.#state;
    if (phase.kind === 'doubled' && sideToAct(this.#state) === loser && points <= cube.value) {
      return this.#act(loser, { action: 'drop' });
    }
    if (phase.kind === 'opening') this.#amend(beginTurn(this.#state, winner));
    const action = `resign ${multipleFor(points, cube)}`;
    this.#state = offerResignation(this.#state, loser, action);
    this.#log.push({ role: ROLES[loser], action });
    this.#act(winner, { action: 'accept' });
  }

  #act(side: Side, entry: Omit<ActionEntry, 'role'>): void {
    const before = this.#state;
    this.#state = entry.illegal
      ? overrule(before, side, entry.action)
      : carryOn(before, playOn(before, entry.action));
    this.#log.push({ role: ROLES[side], ...entry });
    for (const winner of [0, 1] as const) {
      const points = this.#state.score[winner] - before.score[winner];
      if (points > 0) this.#won = { winner, points };
    }
  }

  #setUp({ checkers, cube }: Setup, side: Side): void {
    const state = this.#state;
    const changed = { ...state, checkers: checkers ?? state.checkers, cube: cube ?? state.cube };
    const same = makeXgid(changed) === makeXgid(state);
    if (state.phase.kind === 'doubled') this.#amend(changed);
    else if (!same || state.phase.kind !== 'opening') this.#amend(beginTurn(changed, side));
  }

  /** Notes that the match stood otherwise than the rules had it. */
  #amend(state: BackgammonState): void {
    const position = makeXgid(state);
    if (position === makeXgid(this.#state)) return;
    this.#state = movedTo(state, position);
    const last = this.#log.at(-1);
    if (!last) this.#position = position;
    else if ('role' in last) last.position = position;
    else throw new Error('the position changes between a roll and its play.');
  }

  #name(side: Side): string {
    return this.sheet.names[side] || ROLES[side];
  }
}
