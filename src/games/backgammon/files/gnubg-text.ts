// GNU Backgammon's text export: a diagram with its ID for each decision, and under that a starred
// line such as "* Ann moves 8/5 6/5". The IDs tell the rolls and the cube in any language.
import { atLine } from '../../../records/format.js';
import { layoutKey, rulesStartingAt, startingLayout } from '../checkers.js';
import { parseGnubgId } from '../gnubg-id.js';
import { parsePlay, type Hop } from '../notation.js';
import { afterHops } from '../plays.js';
import { sideToAct, startingState } from '../rules.js';
import type { BackgammonState } from '../state.js';
import { gnubgNames, type FoundId } from './ids.js';
import type { Entry, GameResult, Sheet, SheetGame } from './sheet.js';
import { analysisIn, cubeAnalysesIn } from './text-analysis.js';

const ACTION_LINE = /^[^\S\n]{0,80}\* (?!\s|\d+\. )(.{1,400})/m;
const WINS = /^(.{1,200}) wins (\d+) points?\s*$/im;

interface Diagram extends FoundId {
  state: BackgammonState;
  /** Its starred line; empty if it has none. */
  said: string;
}

/** A single diagram is a position, unless the game ends there. */
export function isGameText(found: readonly FoundId[]): boolean {
  const played = found.slice(0, 2).filter(({ after }) => ACTION_LINE.test(after));
  return (
    played.length === 2 || (played.length === 1 && found.length === 1 && WINS.test(found[0].after))
  );
}

/** A name may look like anything, so the play is taken from the line's end. */
function hopsIn(said: string): Hop[] {
  const words = said.trim().split(/\s+/);
  return (
    parsePlay(words.slice(words.findLastIndex((word) => !word.includes('/')) + 1).join(' ')) ?? []
  );
}

function entryOf({ state, said, line }: Diagram, next: Diagram | undefined): Entry | undefined {
  const { phase } = state;
  if (!('side' in phase) || phase.kind === 'resigned') return undefined;
  const { side } = phase;
  if (phase.kind === 'moving')
    return { kind: 'play', side, line, dice: phase.dice, hops: hopsIn(said) };
  if (phase.kind !== 'doubled') {
    const doubles = next?.state.phase.kind === 'doubled' || /doubles\s*$/i.test(said);
    return doubles ? { kind: 'double', side, line } : undefined;
  }
  const answer = { side: sideToAct(state)!, line };
  if (next?.state.phase.kind === 'doubled') return { kind: 'beaver', ...answer };
  if (next || /(accepts|takes)\s*$/i.test(said)) return { kind: 'take', ...answer };
  return said ? { kind: 'drop', ...answer } : undefined;
}

function resultIn({ after, line }: Diagram, names: readonly string[]): GameResult | undefined {
  const [, name, points] = WINS.exec(after) ?? [];
  const winner = names.indexOf(name?.trim());
  return winner < 0 ? undefined : { winner: winner === 0 ? 0 : 1, points: Number(points), line };
}

function gameOf(diagrams: Diagram[], names: readonly string[]): SheetGame {
  const [{ state: first, line }] = diagrams;
  const entries: Entry[] = [];
  let expected = startingLayout(rulesStartingAt(first.checkers) ?? {});
  diagrams.forEach((diagram, index) => {
    const entry = entryOf(diagram, diagrams[index + 1]);
    if (!entry) return;
    const { state, after } = diagram;
    const { checkers, cube } = state;
    if (entry.kind === 'play') [entry.rollAnalysis] = cubeAnalysesIn(after);
    entry.analysis = analysisIn(after, state);
    const isSetUp = layoutKey(checkers) !== layoutKey(expected) || (index === 0 && cube.value > 1);
    entries.push({ ...entry, setup: isSetUp ? { checkers, cube } : undefined });
    expected = entry.kind === 'play' ? afterHops(checkers, entry.side, entry.hops) : checkers;
  });
  const { score, crawford } = first;
  return { line, score, crawford, entries, result: resultIn(diagrams.at(-1)!, names) };
}

export function parseGameText(found: readonly FoundId[]): Sheet {
  const games: Diagram[][] = [];
  for (const one of found) {
    const state = atLine(one.line, () => parseGnubgId(one.id, startingState(0, false, 1)));
    const last = games.at(-1)?.at(-1);
    // It shows the last roll twice when a resignation followed that.
    if (last?.id === one.id && !WINS.test(last.after)) games.at(-1)!.pop();
    else if (!last || WINS.test(last.after) || String(last.state.score) !== String(state.score))
      games.push([]);
    games.at(-1)!.push({ ...one, state, said: ACTION_LINE.exec(one.after)?.[1] ?? '' });
  }
  const [white, black] = gnubgNames(found[0]);
  const { matchLength, jacoby } = games[0][0].state;
  return {
    names: [white, black],
    matchLength,
    jacoby,
    crawfordRule: true,
    rules: rulesStartingAt(games[0][0].state.checkers) ?? {},
    games: games.map((diagrams) => gameOf(diagrams, [white, black])),
  };
}
