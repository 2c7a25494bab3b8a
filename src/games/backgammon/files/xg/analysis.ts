import { layoutKey, type Layout } from '../../checkers.js';
import { legalPlays } from '../../plays.js';
import type { Dice, Side } from '../../state.js';
import type { StoredAnalysis } from '../../../../search/stored.js';
import { cubeAnalyses, rounded } from '../cube-analysis.js';
import { CUBE, MOVE, type XgRecord } from './record.js';

const MOST_CANDIDATES = 32;
const by = 'eXtreme Gammon';

const LEVELS: Record<number, string> = {
  12: '3-ply red',
  100: 'rollout',
  998: 'book',
  999: 'book',
  1000: 'XG Roller',
  1001: 'XG Roller+',
  1002: 'XG Roller++',
};

/** XG counts one ply more than GNU Backgammon does, and its own count is kept. */
const levelName = (level: number) =>
  LEVELS[level] ?? (level < 12 ? `${level + 1}-ply` : `level ${level}`);

/** Seven floats: the chances from a lost backgammon to a won one, then the equity. */
function evaluationAt(record: XgRecord, at: number) {
  const [loseBackgammon, loseGammon, , win, winGammon, winBackgammon, value] = Array.from(
    { length: 7 },
    (_, index) => rounded(record.float(at + 4 * index)),
  );
  return { value, chances: { win, winGammon, winBackgammon, loseGammon, loseBackgammon } };
}

export function playAnalysis(
  record: XgRecord,
  before: Layout,
  side: Side,
  dice: Dice,
): StoredAnalysis | undefined {
  const count = Math.min(record.integer(MOVE.candidateCount), MOST_CANDIDATES);
  if (count <= 0 || record.integer(MOVE.analysed) < 0) return undefined;
  const plays = new Map(
    legalPlays(before, side, dice).map((play) => [layoutKey(play.checkers), play.notation]),
  );
  const judgements = Array.from({ length: count }).flatMap((_, index) => {
    const after = record.board(MOVE.candidateBoards + 26 * index, side);
    const action = after && plays.get(layoutKey(after));
    const level = levelName(record.short(MOVE.candidateLevels + 4 * index));
    return action
      ? { action, ...evaluationAt(record, MOVE.candidateChances + 28 * index), level }
      : [];
  });
  return judgements.length > 0 ? { by, judgements } : undefined;
}

/** The doubler's choice, then the other side's answer. */
export function cubeAnalysesOf(record: XgRecord): StoredAnalysis[] {
  const [noDouble, doubleTake, doublePass] = [0, 4, 8].map((at) =>
    rounded(record.float(CUBE.equities + at)),
  );
  if (record.integer(CUBE.analysed) < 0 || doublePass === 0) return [];
  const { chances } = evaluationAt(record, CUBE.chances);
  const level = levelName(record.integer(CUBE.level));
  return cubeAnalyses(by, level, { noDouble, doubleTake, doublePass }, chances);
}
