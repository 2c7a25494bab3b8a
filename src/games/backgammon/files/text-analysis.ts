// The analysis that eXtreme Gammon and GNU Backgammon print under a position.
import type { StoredAnalysis } from '../../../search/stored.js';
import { readAction } from '../read-action.js';
import type { BackgammonState, Side } from '../state.js';
import type { Chances } from '../types.js';
import { cubeAnalyses, forOtherSide, rounded } from './cube-analysis.js';

/** No program prints more than this about one position. */
const MAX_LENGTH = 50_000;

const [XG, GNUBG] = ['eXtreme Gammon', 'GNU Backgammon'];

/** Both programs follow the computer's own decimal mark. */
const NUMBER = String.raw`([-+]?\d{1,3}[.,]\d{1,6})`;
const PLAY = new RegExp(
  String.raw`^[\s*]{0,40}\d{1,3}\.\s(.{1,200}?)\s[eé]q(\.?):\s{0,9}${NUMBER}`,
  'i',
);
const XG_CHANCES = new RegExp(String.raw`${NUMBER}%\s\(\w:\s?${NUMBER}%\s\w:\s?${NUMBER}%\)`, 'g');
const GNUBG_CHANCES = new RegExp(
  `${[NUMBER, NUMBER, NUMBER, '-', NUMBER, NUMBER, NUMBER].join(String.raw`%?\s{1,9}`)}(%?)`,
);

/** How hard the program looked. Its own names for that are much the same in every language. */
const LEVEL =
  /Analyzed in (.{1,40})|^[^\S\n]{0,80}(\S{1,20}) cubeless equity|(XG ?Roller\+{0,2}|\b\d-pl\w{1,3}|Rollout)/im;

const numberOf = (text: string) => Number(text.replace(',', '.'));

/** The first chances in the text: the side on roll's, then the other's. */
function chancesIn(text: string): Chances | undefined {
  const [own, theirs] = text.matchAll(XG_CHANCES);
  const row = GNUBG_CHANCES.exec(text);
  const written = theirs ? [...own.slice(1), ...theirs.slice(1)] : row?.slice(1, 7);
  if (!written) return undefined;
  const numbers = written.map(numberOf);
  const whole = numbers[0] + numbers[3] > 50 ? 100 : 1;
  const [win, winGammon, winBackgammon, , loseGammon, loseBackgammon] = numbers.map((share) =>
    rounded(share / whole),
  );
  return { win, winGammon, winBackgammon, loseGammon, loseBackgammon };
}

/** A line such as `1. XG Roller++ 8/5 6/5 eq:+0.166`. One whose play is not legal is passed over. */
function playAnalysisIn(
  text: string,
  state: BackgammonState,
  side: Side,
): StoredAnalysis | undefined {
  const lines = text
    .slice(0, MAX_LENGTH)
    .split('\n')
    .filter((line) => line.trim());
  const judgements: StoredAnalysis['judgements'] = [];
  let by = XG;
  lines.forEach((line, at) => {
    const [, label, dot, equity] = PLAY.exec(line) ?? [];
    if (!label) return;
    const words = label.trim().split(/\s+/);
    const first = words.findIndex((word) => word.includes('/'));
    const level = words
      .slice(0, first)
      .join(' ')
      .replace(/^Cubeful |[¹²³⁴-⁹]$/g, '');
    const below = lines.slice(at + 1, at + 3);
    const chances = PLAY.test(below[0] ?? '') ? undefined : chancesIn(below.join('\n'));
    try {
      const action = readAction(state, side, words.slice(first).join(' '));
      judgements.push({ action, value: numberOf(equity), chances, level });
      if (dot) by = GNUBG;
    } catch {
      // It belongs to some other position.
    }
  });
  return judgements.length > 0 ? { by, judgements } : undefined;
}

/** Such as `Double/Take: +0.689 (-0.109)`, or GNU Backgammon's `1. Double, take +0.689`. */
const CUBE_LINE = new RegExp(
  String.raw`^\s{0,80}(\d\.\s)?([^\d:：=(]{2,60}?)[:：]?\s{1,40}${NUMBER}(?![\d%])`,
);

/**
 * The three equities, told by their shape so that the labels may be in any language: they stand
 * together, and the label of a double names the answer too.
 */
function cubeLinesIn(text: string) {
  const lines = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => CUBE_LINE.exec(line));
  for (let at = 0; at + 3 <= lines.length; at++) {
    const three = lines.slice(at, at + 3).filter((line) => line !== null);
    const doubles = three.filter(([, , label]) => /[/,，、]/.test(label));
    if (three.length < 3 || doubles.length !== 2) continue;
    const [noDouble, first, second] = [three.find((it) => !doubles.includes(it))!, ...doubles].map(
      (line) => numberOf(line[3]),
    );
    // GNU Backgammon ranks them, and a pass is the one that is worth exactly the cube.
    const isRanked = three[0][1] !== undefined;
    const [doubleTake, doublePass] =
      isRanked && Math.abs(first) === 1 ? [second, first] : [first, second];
    return { noDouble, doubleTake, doublePass, isRanked };
  }
}

/** The doubler's choice, then the answer; none without the three equities. */
export function cubeAnalysesIn(whole: string): StoredAnalysis[] {
  const text = whole.slice(0, MAX_LENGTH);
  const found = cubeLinesIn(text);
  if (!found) return [];
  const { noDouble, doubleTake, doublePass, isRanked } = found;
  const level = LEVEL.exec(text)?.slice(1).find(Boolean)?.trim() ?? '';
  // At an answer, GNU Backgammon prints it all for the side that was doubled.
  const sign = doublePass < 0 ? -1 : 1;
  const cube = {
    noDouble: sign * noDouble,
    doubleTake: sign * doubleTake,
    doublePass: sign * doublePass,
  };
  const chances = chancesIn(text);
  return cubeAnalyses(
    isRanked ? GNUBG : XG,
    level,
    cube,
    chances && sign < 0 ? forOtherSide(chances) : chances,
  );
}

/** Of the decision that is open in `state`. */
export function analysisIn(text: string, state: BackgammonState): StoredAnalysis | undefined {
  const { phase } = state;
  if (phase.kind === 'moving') return playAnalysisIn(text, state, phase.side);
  if (phase.kind === 'deciding') return cubeAnalysesIn(text)[0];
  return phase.kind === 'doubled' && !phase.raises ? cubeAnalysesIn(text)[1] : undefined;
}
