import { LONGEST_PLAYOUT } from '../../search/model.js';
import { pick, seededRandom } from '../../match/random.js';
import { Slices } from '../../match/slices.js';
import { GdlError, problem, type Problem } from './problem.js';
import { StateMachine } from './state-machine.js';
import { checkProgram } from './rules/check.js';
import { placeOf, programOf } from './rules/program.js';
import { playersOf, stateProblems } from './state.js';
import { parseSheet, type Dialect } from './syntax/sheet.js';

export interface CheckOptions {
  /** The most random games to play, and the time for them. Default: 200, and 2000. */
  playouts?: number;
  timeMs?: number;
  seed?: number;
}

export interface RulesReport {
  problems: Problem[];
  /** These are missing when an error kept the sheet from being read that far. */
  dialect?: Dialect;
  roles?: string[];
  /** The random games that were played to their end. */
  playouts: number;
}

const SHOWN_MOVES = 12;

const routeOf = (moves: string[]) =>
  moves.length === 0
    ? 'This is the initial state.'
    : `Reached by: ${moves.length > SHOWN_MOVES ? '… ' : ''}${moves.slice(-SHOWN_MOVES).join(', ')}.`;

async function playRandomly(
  stateMachine: StateMachine,
  report: RulesReport,
  options: CheckOptions,
) {
  const { playouts = 200, timeMs = 2000, seed = 1 } = options;
  const random = seededRandom(seed);
  const slices = new Slices(timeMs);
  const reported = new Set<string>();
  for (; report.playouts < playouts; report.playouts++) {
    const route: string[] = [];
    let facts = stateMachine.initial();
    for (let legal; (legal = stateMachine.ruling(facts).legal).some((moves) => moves.length > 0);) {
      if (slices.expired) return;
      if (slices.due) await slices.rest();
      const moves = legal.map((options) => pick(options, random));
      facts = stateMachine.next(facts, moves);
      if (route.push(moves.filter(Boolean).join(' ')) < LONGEST_PLAYOUT) continue;
      const cause = `a random game did not end within ${LONGEST_PLAYOUT} steps.`;
      report.problems.push(problem('warning', placeOf(stateMachine.program, 'terminal/0'), cause));
      return;
    }
    for (const found of stateProblems(stateMachine, facts)) {
      if (reported.has(found.cause)) continue;
      reported.add(found.cause);
      report.problems.push({ ...found, cause: `${found.cause} ${routeOf(route)}` });
    }
  }
}

/** Everything that is found wrong with a rulesheet, by reading it and by playing it at random. */
export async function checkRules(text: string, options: CheckOptions = {}): Promise<RulesReport> {
  const report: RulesReport = { problems: [], playouts: 0 };
  try {
    const program = programOf(parseSheet(text));
    report.dialect = program.dialect;
    report.problems = checkProgram(program);
    if (report.problems.some(({ severity }) => severity === 'error')) return report;
    const stateMachine = new StateMachine(program);
    report.roles = playersOf(stateMachine);
    await playRandomly(stateMachine, report, options);
  } catch (error) {
    if (!(error instanceof GdlError)) throw error;
    report.problems.push(error.problem);
  }
  return report;
}
