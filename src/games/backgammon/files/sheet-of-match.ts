import { Match } from '../../../match/match.js';
import type { Variation } from '../../../match/record.js';
import { isChance, type Step } from '../../../match/step.js';
import { entriesByStep, variationOptions } from '../../../match/variation.js';
import { layoutKey, startingLayout, type Layout } from '../checkers.js';
import { parsePlay } from '../notation.js';
import { afterHops, legalPlays } from '../plays.js';
import { CENTRED_CUBE, RAISES } from '../rules.js';
import { opponent, ROLES, sideOf, turnOf } from '../state.js';
import type { BackgammonState, Cube, Side } from '../state.js';
import {
  addComment,
  type Entry,
  type Setup,
  type Sheet,
  type SheetGame,
  type SheetLine,
} from './sheet.js';

/** The sheet of all that still stands in a match. Rejected resignations leave no mark on it. */
export function sheetOf(match: Match<BackgammonState>): Sheet {
  const { steps, names, outcome, state } = match;
  const writers = [GameWriter.from(match.at(0).state, match.events[0].comment)];
  const variationsAt = variationsIn(match);
  for (const step of steps) {
    const writer = writers.at(-1)!;
    if (step.actions.length === 0)
      writer.concede(
        step,
        ROLES.map((role) => outcome!.scores[role]),
      );
    else writer.write(step, variationsAt(step));
    if (writer.game.result && step.events.some(({ type }) => type === 'start'))
      writers.push(GameWriter.from(step.after));
  }
  // A game begins as soon as the last is won, but it is not worth writing until someone moves.
  const { game: last } = writers.at(-1)!;
  if (writers.length > 1 && last.entries.length === 0 && !last.result) writers.pop();
  else if (!last.result) writers.at(-1)!.stopAt(state);

  const { matchLength, jacoby, nackgammon, beavers, cubeless } = state;
  return {
    names: [names.white ?? 'White', names.black ?? 'Black'],
    matchLength,
    jacoby,
    crawfordRule: matchLength > 0,
    rules: { nackgammon, beavers, cubeless },
    games: writers.map(({ game }) => game),
  };
}

function variationsIn(match: Match<BackgammonState>): (step: Step<BackgammonState>) => SheetLine[] {
  const entries = entriesByStep(match);
  function lineOf(start: BackgammonState, { comment, log }: Variation): SheetLine {
    const played = new Match(match.game, variationOptions(match.options, start), log);
    const writer = new GameWriter(start, start.checkers, comment);
    const variationsAt = variationsIn(played);
    for (const step of played.steps)
      if (!writer.game.result && step.actions.length > 0) writer.write(step, variationsAt(step));
    if (!writer.game.result) writer.stopAt(played.state);
    return writer.game;
  }
  return (step) => (entries.get(step)!.variations ?? []).map((one) => lineOf(step.before, one));
}

class GameWriter {
  readonly game: SheetGame;
  /** Where a reader has the checkers, from the entries so far. */
  #expected: Layout;
  /** The cube, until a reader has been told that it did not start in the middle. */
  #untoldCube?: Cube;
  /** Those of a roll, or of the choice to roll, wait for the entry that holds it. */
  readonly #variations: SheetLine[] = [];

  constructor({ score, crawford }: BackgammonState, expected: Layout, comment?: string) {
    this.game = { line: 0, score, crawford, comment, entries: [] };
    this.#expected = expected;
  }

  /** For a reader who knows only how a game usually begins. */
  static from(start: BackgammonState, comment?: string): GameWriter {
    const { phase, cube } = start;
    const writer = new GameWriter(start, startingLayout(start), comment);
    if (cube.value > 1 || cube.owner !== null) writer.#untoldCube = cube;
    if (phase.kind === 'doubled') writer.#writeOffers(start, phase.side, phase.raises ?? 0);
    return writer;
  }

  write(step: Step<BackgammonState>, variations: SheetLine[]): void {
    const { before, events } = step;
    this.#variations.push(...variations);
    const entry = entryOf(step);
    if (entry) this.#add(entry, before);
    if (entry?.kind === 'play') this.#expected = afterHops(this.#expected, entry.side, entry.hops);
    for (const event of events) {
      addComment(this.game.entries.at(-1) ?? this.game, event.comment);
      if (event.type !== 'win') continue;
      const resigned = event.reason === 'resign';
      this.game.result = { winner: sideOf(event.role), points: event.points, resigned, line: 0 };
      if (resigned) this.game.setup = this.#setup(before);
    }
  }

  /** A match that was ended from outside, as by the clock. The formats have no word for a draw. */
  concede({ before, events }: Step<BackgammonState>, scores: number[]): void {
    addComment(this.game.entries.at(-1) ?? this.game, events[0]?.comment);
    if (scores[0] === scores[1]) return;
    const winner = scores[0] > scores[1] ? 0 : 1;
    const points = Math.max(scores[winner], before.matchLength) - before.score[winner];
    this.game.result = {
      winner,
      points: Math.max(points, 1),
      resigned: true,
      endsMatch: true,
      line: 0,
    };
    this.game.setup = this.#setup(before);
  }

  stopAt(state: BackgammonState): void {
    const turn = turnOf(state);
    if (turn.kind !== 'moving') this.game.setup = this.#setup(state);
    else
      this.#add(
        { kind: 'play', side: turn.side, dice: turn.dice, hops: [], pending: true, line: 0 },
        state,
      );
  }

  /** A game that starts at an answer is written from the double on. */
  #writeOffers(start: BackgammonState, side: Side, raises: number): void {
    const value = start.cube.value / 2 ** raises;
    if (raises > 0) this.#untoldCube = value > 1 ? { value, owner: side } : CENTRED_CUBE;
    (['double', 'beaver', 'raccoon'] as const).slice(0, raises + 1).forEach((kind, turn) => {
      this.#add(
        { kind, side: turn === 1 ? opponent(side) : side, cube: value * 2 ** (turn + 1), line: 0 },
        start,
      );
    });
  }

  #add(entry: Entry, before: BackgammonState): void {
    const variations = this.#variations.splice(0);
    this.game.entries.push({ ...entry, setup: this.#setup(before), variations });
  }

  /** What a reader could not know of `state` from the entries so far. */
  #setup(state: BackgammonState): Setup | undefined {
    const { checkers, cube } = state;
    const isUntold = layoutKey(checkers) !== layoutKey(this.#expected) || this.#untoldCube;
    const turn = turnOf(state);
    const setup = {
      checkers,
      cube: this.#untoldCube ?? cube,
      onRoll: 'side' in turn ? turn.side : undefined,
    };
    this.#expected = checkers;
    this.#untoldCube = undefined;
    return isUntold ? setup : undefined;
  }
}

function entryOf(step: Step<BackgammonState>): Entry | undefined {
  const { before, after, actions, events } = step;
  const [{ role, action, unlisted }] = actions;
  const { phase, cube, checkers } = before;
  if (isChance(step) || unlisted || phase.kind === 'resigned' || action === 'roll')
    return undefined;
  const common = { side: sideOf(role!), line: 0 };
  if (action === 'take' || action === 'drop') return { kind: action, ...common };
  if (phase.kind !== 'moving') {
    const kind = action as 'double' | 'beaver' | 'raccoon';
    return { kind, cube: cube.value * (RAISES.includes(kind) ? 4 : 2), ...common };
  }
  // Die by die, as every reader understands it.
  const legal = legalPlays(checkers, phase.side, phase.dice).find(
    (play) => play.notation === action,
  );
  const hops = legal?.steps ?? parsePlay(action) ?? [];
  const gameGoesOn = !events.some(({ type }) => type === 'start');
  const result =
    events[0].illegal && (gameGoesOn ? after.checkers : afterHops(checkers, phase.side, hops));
  return { kind: 'play', dice: phase.dice, hops, result, ...common };
}
