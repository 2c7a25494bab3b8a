import { messageOf } from '../../../match/errors.js';
import { FileError, type Transcript } from '../../../records/format.js';
import type { LogEntry } from '../../../match/record.js';
import { overrule } from '../overrule.js';
import { offerResignation } from '../read-action.js';
import { beginTurn, carryOn, playOn, sideToAct, sortedDice, startingState } from '../rules.js';
import { opponent, ROLES, type BackgammonState, type Side } from '../state.js';
import { makeXgid, parseXgid } from '../xgid.js';
import { isClosedOut, writtenPlay } from './written-play.js';
import { BEAVER } from './sheet.js';
import type { Entry, GameResult, PlayEntry, Setup, Sheet, SheetGame } from './sheet.js';

type ActionEntry = Extract<LogEntry, { role: string }>;

/** Plays a sheet through by the rules, and gives the log of a match that does the same. */
export function transcribe(sheet: Sheet): Transcript {
  const plain = new Transcriber(sheet);
  if (sheet.matchLength > 0 || plain.disputes === 0) return plain.transcript;
  // Few files say whether the Jacoby rule was on, but the points won give it away.
  const other = new Transcriber({ ...sheet, jacoby: !sheet.jacoby });
  return (other.disputes < plain.disputes ? other : plain).transcript;
}

class Transcriber {
  /** The games for which the sheet gives other points than the rules do. */
  disputes = 0;
  readonly #log: LogEntry[] = [];
  #state: BackgammonState;
  #position?: string;
  /** The points of the game being read, once it is decided. */
  #won?: number;
  #comment?: string;
  #line = 1;

  constructor(private readonly sheet: Sheet) {
    const { matchLength, jacoby, games } = sheet;
    this.#state = startingState(matchLength, jacoby, games.length);
    try {
      games.forEach((game, index) => this.#game(game, games[index + 1]));
    } catch (error) {
      throw new FileError(this.#line, messageOf(error));
    }
  }

  get transcript(): Transcript {
    const { names, matchLength, games } = this.sheet;
    const money = matchLength === 0 ? { jacoby: this.#state.jacoby, games: games.length } : {};
    const options = { matchLength, ...money, position: this.#position };
    return { options: { ...options, names: { white: names[0], black: names[1] } }, log: this.#log };
  }

  #game(game: SheetGame, next?: SheetGame): void {
    this.#line = game.line;
    if (this.#state.phase.kind === 'over') {
      if (game.entries.length === 0) return;
      throw new Error('a game begins, though the match is over.');
    }
    this.#begin(game);
    const result = resultOf(game, next);
    game.entries.forEach((entry, index) => {
      this.#line = entry.line;
      this.#entry(entry, index === game.entries.length - 1, result !== undefined);
    });
    if (game.setup && this.#won === undefined) this.#setUp(game.setup, game.setup.onRoll ?? 0);

    this.#line = result?.line ?? next?.line ?? this.#line;
    if (result && this.#won === undefined) this.#concede(result);
    if (result && result.points !== this.#won) this.disputes++;
    if (next && this.#won === undefined) throw new Error('the game before this one has no result.');
  }

  #begin(game: SheetGame): void {
    const state = this.#state;
    const { matchLength } = state;
    const first = this.#log.length === 0;
    // Money sessions number their scores in many ways, so only the first is believed.
    const score = game.score && (first || matchLength > 0) ? game.score : state.score;
    const needOne = score.filter((points) => points === matchLength - 1).length;
    const hadOne = !first && !state.crawford && Math.max(...state.score) === matchLength - 1;
    const double = game.entries.find((entry) => entry.kind === 'double');
    const crawford =
      this.sheet.crawfordRule && needOne === 1 && !double && (game.crawford ?? !hadOne);
    // Automatic doubles show only in the value of the first real one.
    const value =
      double?.cube && !game.entries.some((entry) => entry.setup?.cube) ? double.cube / 2 : 1;
    const cube =
      value > 1 && Number.isInteger(Math.log2(value)) ? { value, owner: null } : state.cube;
    this.#amend({ ...state, score, crawford, cube });
    this.#won = undefined;
    this.#comment = game.comment;
  }

  #entry(entry: Entry, last: boolean, decided: boolean): void {
    const { side } = entry;
    if (this.#won !== undefined) {
      if (entry.kind === 'play' && entry.hops.length === 0) return;
      throw new Error('there is a move after the end of the game.');
    }
    if (entry.setup) this.#setUp(entry.setup, side);
    if (entry.kind === 'take' || entry.kind === 'drop') {
      if (this.#state.phase.kind !== 'doubled' || sideToAct(this.#state) !== side) {
        throw new Error(`${this.#name(side)} ${entry.kind}s, but has not been doubled.`);
      }
      return this.#act(side, { action: entry.kind, comment: entry.comment });
    }

    this.#giveTurn(entry);
    if (entry.kind === 'play') return this.#play(entry, last, decided);
    if (this.#state.cube.owner === opponent(side)) {
      throw new Error(`${this.#name(side)} doubles without owning the cube.`);
    }
    const illegal = this.#state.phase.kind === 'rolling' || undefined;
    this.#act(side, { action: 'double', illegal, comment: entry.comment });
  }

  /** Checks that it is the entry's side that is on turn. */
  #giveTurn(entry: Entry): void {
    const state = this.#state;
    const { phase } = state;
    if (phase.kind === 'opening') {
      const opens = entry.kind === 'play' && entry.dice[0] !== entry.dice[1];
      if (!opens) this.#amend(beginTurn(state, entry.side));
    } else if (phase.kind === 'doubled') {
      if (entry.kind === 'double' && entry.side !== phase.side) {
        throw new Error(BEAVER);
      }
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
    const { side, comment } = entry;
    const dice = sortedDice(...entry.dice);
    const play = writtenPlay(this.#state.checkers, side, entry);
    const unplayed =
      last &&
      entry.hops.length === 0 &&
      !entry.result &&
      !(play.forced && (decided || play.action === 'pass'));
    // A roll that was answered by resigning is no part of the play.
    if (unplayed && decided) return;

    if (this.#state.phase.kind === 'deciding') this.#act(side, { action: 'roll' });
    const blackOpens = this.#state.phase.kind === 'opening' && side === 1;
    const chance = (blackOpens ? dice.toReversed() : dice).join('');
    this.#log.push({ chance, comment: this.#comment });
    this.#comment = undefined;
    this.#state = playOn(this.#state, chance);
    if (unplayed) return;
    this.#act(side, { action: play.action, illegal: play.illegal, comment });
    if (entry.result && this.#won === undefined)
      this.#amend({ ...this.#state, checkers: entry.result });
  }

  /** A game that has a winner but no end was given up. */
  #concede({ winner, points }: GameResult): void {
    const loser = opponent(winner);
    const { phase, cube } = this.#state;
    if (phase.kind === 'doubled' && phase.side === winner && points <= cube.value) {
      return this.#act(loser, { action: 'drop' });
    }
    if (phase.kind === 'opening') this.#amend(beginTurn(this.#state, winner));
    // Some sites cap the points at what the winner needs, and some write absurd numbers.
    const action = `resign ${Math.min(Math.max(Math.ceil(points / cube.value), 1), 3)}`;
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
    const gain = this.#state.score[0] + this.#state.score[1] - before.score[0] - before.score[1];
    if (gain > 0) this.#won = gain;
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
    this.#state = { ...parseXgid(position), gamesLeft: state.gamesLeft };
    const last = this.#log.at(-1);
    if (!last) this.#position = position;
    else if ('role' in last) last.position = position;
    else throw new Error('the position changes between a roll and its play.');
  }

  #name(side: Side): string {
    return this.sheet.names[side] || ROLES[side];
  }
}

/** The next game's score is the surest sign of who won, and the only one in some files. */
function resultOf(game: SheetGame, next?: SheetGame): GameResult | undefined {
  const { result, score } = game;
  if (!score || !next?.score) return result;
  const gains = next.score.map((points, side) => points - score[side]);
  if (Math.min(...gains) !== 0 || Math.max(...gains) === 0) return result;
  const winner = gains[0] > 0 ? 0 : 1;
  return { points: gains[winner], line: next.line, ...result, winner };
}
