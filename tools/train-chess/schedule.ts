export const SHIPPED_ROUNDS = 28;

/** A round plays games with the last round's net, and then fits a net to them. */
export interface Plan {
  games: number;
  /** For each move, at least. */
  nodes: number;
  /** The rounds whose games the net is fitted to, and how often it sees each position. */
  studied: number[];
  passes: number;
  /** The fit starts from the last round's net, and not from random weights. */
  refines: boolean;
  /** The largest step of the fit. */
  rate: number;
  /** How hard the weights are pulled to 0. */
  decay: number;
  /** The lead in hundredths of a pawn at which the odds of winning are e to 1. */
  oddsScale: number;
  /** The share of a position's target that comes from later positions. */
  fade: number;
}

/** Early nets improve on few games, and their games are soon not worth keeping. */
const EARLY_ROUNDS = 11;

/** Later rounds refine the last net, in stages. */
const FRESH_ROUNDS = 16;
/** Later rounds are large, since a good net gains little from a small one. */
const SMALL_ROUNDS = 26;
/** A stage studies only its own games, so it needs no file but the net that it starts from. */
const STAGES_AFTER = [FRESH_ROUNDS, SMALL_ROUNDS, SHIPPED_ROUNDS];
const MOST_STUDIED = 10;

/** With so many games, a net gains from larger steps and less decay. */
const MANY_GAMES = 200_000;
const FREE_FIT = { passes: 5, rate: 0.002, decay: 0.6 };

function gamesOf(round: number): number {
  if (round <= EARLY_ROUNDS) return Math.round(400 * 1.25 ** round);
  return round <= SMALL_ROUNDS ? 12_000 : 110_000;
}

export function planOf(round: number): Plan {
  const isEarly = round <= EARLY_ROUNDS;
  const start = STAGES_AFTER.findLast((end) => end < round);
  const refines = start !== undefined;
  const kept = refines ? Math.min(round - start, MOST_STUDIED) : Math.ceil(round / 2);
  const studied = Array.from({ length: kept }, (_, index) => round - kept + 1 + index);
  const studiedGames = studied.reduce((sum, earlier) => sum + gamesOf(earlier), 0);
  return {
    games: gamesOf(round),
    nodes: round <= 8 ? 200 : isEarly ? 500 : 250,
    studied,
    passes: isEarly ? 5 : round === FRESH_ROUNDS ? 12 : 4,
    refines,
    rate: refines ? 0.001 : 0.004,
    // With few games, a net that is left free learns them by heart.
    decay: Math.min((isEarly ? 1000 : 700) / Math.sqrt(studiedGames), 20),
    oddsScale: isEarly ? 200 : 160,
    fade: 0.7,
    ...(studiedGames > MANY_GAMES && FREE_FIT),
  };
}
