// Strategy files as students write them, in a folder that is gone after the tests.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'board-game-class-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function strategyFile(name, text) {
  writeFileSync(join(folder, name), text);
  return pathToFileURL(join(folder, name));
}

/** The course's older form. `inPlay` runs on line 12, before it answers with its first legal action. */
export const classicScript = (inPlay = '') => `var matchid, role, library, roles, state, turn = 0;
function info () { return 'ready' }
function start (id, r, rules, startclock, playclock) {
  matchid = id; role = r; library = definemorerules(seq(), rules);
  roles = findroles(library); state = findinits(library);
  return 'ready';
}
function play (id, move) {
  if (id !== matchid) throw new Error('That is another match.');
  if (move !== 'nil') state = findnexts(roles, move, state, library);
  turn++;
  ${inPlay}
  return findlegalx(role, state, library);
}
function stop (id, move) { return 'done' }`;

/** Today's form. It leaves out `var` and has a function called `process`, as the course's own do. */
export const TODAYS_SCRIPT = `function ping () { return 'ready' }
function start (r, rs, sc, pc) {
  role = r; library = definemorerules([], rs.slice(1)); state = findinits(library);
  return 'ready';
}
function process (move) { if (move !== nil) compexecute(move, state, library) }
function play (move) {
  process(move);
  if (findcontrol(state, library) !== role) return false;
  return findlegals(state, library)[0];
}`;
