import { RULESET, withTextOnly } from '../../../games/gdl/course-rules.js';
import { starterPack } from '../../../games/gdl/starter-pack.js';
import { IDLE, type Term } from '../../../games/gdl/terms.js';
import type { Player } from '../../../players/player.js';
import { printTerm, readHead, readMoves, readStart, type Clocks } from '../messages.js';
import { protocolPlayer } from '../remote-player.js';
import { Rulesheet } from '../rulesheet.js';

type Handler = (...parts: unknown[]) => unknown;

/** What a script for Stanford's course defines. */
export interface CourseScript {
  start?: Handler;
  play: Handler;
  stop?: Handler;
  abort?: Handler;
}

/**
 * Runs the text of a script, with the starter pack as globals, and gives the functions that it
 * defines. It is for a thread that runs nothing else. `evaluate` runs code in sloppy mode.
 */
export function runScript(
  text: string,
  evaluate: (code: string) => unknown,
  require?: unknown,
): CourseScript {
  Object.assign(globalThis, starterPack);
  const found = ['start', 'play', 'stop', 'abort'].map(
    (name) => `${name}: typeof ${name} === 'function' ? ${name} : undefined`,
  );
  // In a function, the script's own `process` or `performance` hides ours and does not replace it.
  const body = `${text.replace(/^#!/, '//')}\n;return { ${found.join(', ')} };`;
  const script = (evaluate(`(function (require) {${body}})`) as Handler).call(globalThis, require);
  if ((script as CourseScript).play) return script as CourseScript;
  throw new Error('it neither exports a Player nor defines a function play.');
}

/** Either generation of the course's scripts, as a player of either dialect. */
export function coursePlayer(script: CourseScript, clocks: Partial<Clocks> = {}): Player {
  let rules: Term[] = [];
  let state: Term[] = [];
  let hasIds = true;
  let takesTurns = false;
  let role = '';

  async function answer(message: string): Promise<string> {
    const { notation, kind, id } = readHead(message);
    const call = (handler?: Handler, ...parts: unknown[]) =>
      handler?.(...(hasIds ? [id] : []), ...parts);
    if (kind === 'start') {
      const start = readStart(notation, message);
      ({ rules, takesTurns } = new Rulesheet(start.rules));
      role = String(start.role);
      state = starterPack.findinits(rules);
      hasIds = takesIds(script, takesTurns);
      const given = hasIds ? [...rules] : [RULESET, ...rules];
      await call(script.start, role, given, start.startClock, start.playClock);
      return 'ready';
    }
    const move = kind === 'abort' ? [] : [follow(readMoves(notation, message))];
    const reply = await call(script[kind as keyof CourseScript], ...move);
    if (kind !== 'play') return 'done';
    if (reply === false || reply === undefined || reply === null) {
      // Today's scripts are silent out of turn, where classic GDL wants the one legal action.
      const legal = starterPack.findlegals(role, state, rules);
      if (legal.length === 1) return printTerm(notation, legal[0]);
      throw new Error(`play gave ${reply} and not an action.`);
    }
    const action = withTextOnly(reply);
    return printTerm(notation, action[0] === 'does' && action.length === 3 ? action[2] : action);
  }

  /** Keeps the state, and gives the move in the form that the script expects. */
  function follow(moves: readonly Term[]): Term {
    if (moves.length === 0) return starterPack.nil;
    const roles = starterPack.findroles(rules);
    const seat = roles.indexOf(starterPack.findcontrol(state, rules));
    const joint = takesTurns ? roles.map((_, at) => (at === seat ? moves[0] : IDLE)) : moves;
    const choosers = roles.filter((any) => starterPack.findlegals(any, state, rules).length > 1);
    state = starterPack.findnexts(roles, joint, state, rules);
    return hasIds || choosers.length > 1 ? joint : joint[seat];
  }

  const player = protocolPlayer('The script', answer, clocks);
  const refuse = () => Promise.reject(new Error('the starter pack knows no percepts (GDL-II).'));
  return {
    ...player,
    start: (view) => (view.info.hasSecrets ? refuse() : player.start!(view)),
    think: (view) => (view.info.hasSecrets ? refuse() : player.think(view)),
  };
}

/** `play(id, move)` is the older form, and `play(move)` today's. */
function takesIds({ start, play }: CourseScript, takesTurns: boolean): boolean {
  if (play.length > 1 || start?.length === 5) return true;
  return start?.length === 4 ? false : !takesTurns;
}
