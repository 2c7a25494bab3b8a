import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { Table } from '../../../match/table.js';

/** In a view, only its viewer's actions are known. */
const hasActions = (at: MatchSnapshot) => at.roles.some((role) => at.legal(role).length > 0);

/** Between two turns nobody has a choice: this finds the nearest event at which someone had. */
export function nearestDecision(table: Table, snapshot: MatchSnapshot): number | undefined {
  const { index, type } = snapshot.event;
  if (hasActions(snapshot)) return index;
  const way = type === 'start' || !snapshot.step ? 1 : -1;
  for (let at = index + way; at >= 0 && at <= table.now.event.index; at += way) {
    if (table.at(at).event.type === 'turn' && hasActions(table.at(at))) return at;
  }
}
