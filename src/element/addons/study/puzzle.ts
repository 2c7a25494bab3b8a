import { BareMatch } from '../../../match/bare-match.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { Step } from '../../../match/step.js';
import { isUnset } from '../../contracts/attributes.js';
import type { AddonHost } from '../addon.js';

/** The moves to find, and the replies: a record that starts from a position, in a game without chance. */
export function lineOf({ table, page }: AddonHost): Step[] {
  if (!(table instanceof BareMatch) || table.game.chance?.(table.at(0).state)) return [];
  if (!table.options.position || !isUnset(page.element.step)) return [];
  const steps = table.now.steps.filter(({ actions }) => actions.some(({ unlisted }) => !unlisted));
  return steps.every(({ actions }) => actions.length === 1 && actions[0].role) ? steps : [];
}

/** Another action is as good as the line's if it wins at once. */
export function solves(
  { rules, state }: MatchSnapshot,
  { actions: [wanted] }: Step,
  action: string,
): boolean {
  const scores = rules!.scores(rules!.next(state, action));
  const wins =
    scores &&
    Object.entries(scores).every(
      ([role, score]) => role === wanted.role || score < scores[wanted.role!],
    );
  return action === wanted.action || Boolean(wins);
}
