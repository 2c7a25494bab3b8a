// New worlds from old ones: one hidden choice is changed, and the rest of the match is played again.
import { pick, type Random } from '../../match/random.js';
import { pathTo, type Evidence, type Guess, type World } from './worlds.js';

/** How often a repair takes a world that fits less far than the last, to get out of a dead end. */
const SETBACK = 0.01;
/** How often it tries first the choices that share a word with the action that does not fit. */
const GUIDED = 0.6;
const MOST_RETRIES = 64;

/** By depth, the actions that led there. */
type Plan = (readonly string[])[];

const isSame = (a: readonly string[], b?: readonly string[]) =>
  a.length === b?.length && a.every((action, at) => action === b[at]);

const wordsOf = (actions: readonly string[]) =>
  actions
    .join(' ')
    .split(/[\s(),:;]+/)
    .filter(Boolean);

/** If the new choice is made later too, as a card is dealt only once, the two change places. */
function swappedIn(plan: Plan, depth: number, { actions }: Guess): Plan {
  const later = plan.findIndex((other, at) => at > depth && isSame(actions, other));
  const changed = plan.with(depth, actions);
  return later < 0 ? changed : changed.with(later, plan[depth]);
}

const logOdds = (path: World<unknown>[]) => path.reduce((sum, { odds }) => sum + Math.log(odds), 0);

/** One Metropolis step, which leaves likely worlds as likely as they were. */
export function vary<State>(evidence: Evidence<State>, last: World<State>, random: Random) {
  const path = pathTo(last);
  const open = pick(
    path.filter(({ isOpen }) => isOpen),
    random,
  );
  if (!open) return last;
  const guess = pick(evidence.guessesAfter(open.previous!), random);
  if (isSame(guess.actions, open.actions)) return last;
  let world = evidence.follow(open.previous!, guess, true);
  const plan = path.map(({ actions }) => actions);
  const swapped = swappedIn(plan, open.depth, guess);
  while (world && world.depth < last.depth) {
    const guesses = evidence.guessesAfter(world);
    const [kept] = [plan, swapped].flatMap(
      (one) => guesses.find(({ actions }) => isSame(actions, one[world!.depth + 1])) ?? [],
    );
    world = kept && evidence.follow(world, kept, guesses.length > 1);
  }
  const isTaken = world && Math.log(random()) < logOdds(pathTo(world)) - logOdds(path);
  return isTaken ? world! : last;
}

/** Plays on from a world for as long as anything fits, by the plan where that does. */
function goOn<State>(evidence: Evidence<State>, world: World<State>, plan: Plan, random: Random) {
  while (world.depth < evidence.depth && !evidence.effort.slices.expired) {
    const guesses = evidence.guessesAfter(world);
    const first = guesses.findIndex(({ actions }) => isSame(actions, plan[world.depth + 1]));
    const isOpen = guesses.length > 1;
    let next: World<State> | undefined;
    for (let tries = 0; !next && guesses.length > 0 && tries < MOST_RETRIES; tries++) {
      const at = tries === 0 && first >= 0 ? first : Math.floor(random() * guesses.length);
      next = evidence.follow(world, guesses.splice(at, 1)[0], isOpen);
    }
    if (!next) break;
    world = next;
  }
  return world;
}

/** A local search for a world that fits to the end. If time runs out, it gives its best so far. */
export async function repair<State>(
  evidence: Evidence<State>,
  start: World<State>,
  random: Random,
): Promise<World<State>> {
  const { slices } = evidence.effort;
  let [world, best] = [start, start];
  let plan: Plan = [];
  while (world.depth < evidence.depth && !slices.expired) {
    if (slices.due) await slices.rest();
    const path = pathTo(world);
    plan = [...path.map(({ actions }) => actions), ...plan.slice(path.length)];
    const open = pick(
      path.filter(({ isOpen }) => isOpen),
      random,
    );
    let trial = goOn(evidence, world, plan, random);
    if (!open && trial === world) break;
    if (trial === world) {
      const guesses = evidence.guessesAfter(open.previous!);
      const wanted = wordsOf(
        evidence.history.steps[world.depth].actions.map(({ action }) => action),
      );
      const shared = guesses.map(
        ({ actions }) => wordsOf(actions).filter((it) => wanted.includes(it)).length,
      );
      const most = random() < GUIDED ? shared.reduce((a, b) => Math.max(a, b)) : 0;
      const guess = pick(
        guesses.filter((_, at) => shared[at] >= most),
        random,
      );
      const changed = evidence.follow(open.previous!, guess, true);
      if (!changed) continue;
      trial = goOn(evidence, changed, swappedIn(plan, open.depth, guess), random);
    }
    if (trial.depth >= world.depth || random() < SETBACK) world = trial;
    if (world.depth >= best.depth) best = world;
  }
  return best;
}
