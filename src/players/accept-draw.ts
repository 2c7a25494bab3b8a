import type { Judgement, Question } from '../search/analyst.js';
import type { MatchView } from './player.js';

/** The computer takes a draw when its chance is below these: early on only if it stands worse. */
const DRAW = { early: 0.4, late: 0.53, earlySteps: 40, timeMs: 300 };

type Analyse = (
  view: MatchView,
  role: string,
  more: Partial<Question<unknown>>,
) => Promise<Judgement[]>;

export async function acceptsDraw(view: MatchView, analyse: Analyse): Promise<boolean> {
  const { deciders, roles, step } = view.snapshot;
  const role = deciders.includes(view.role) ? view.role : deciders[0];
  if (role !== view.role && (roles.length > 2 || view.info.hasSecrets)) return false;
  const [{ winChance = 0.5 }] = await analyse(view, role, { level: 'expert', timeMs: DRAW.timeMs });
  const own = (role === view.role ? winChance : 1 - winChance) * (roles.length / 2);
  return own < ((step?.index ?? 0) < DRAW.earlySteps ? DRAW.early : DRAW.late);
}
