import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Table } from '../../match/table.js';

/** Between two turns nobody has a choice: this finds the nearest event at which someone had. */
export function nearestDecision(table: Table, snapshot: MatchSnapshot): number | undefined {
  const { index, type } = snapshot.event;
  if (snapshot.toAct.length > 0) return index;
  const way = type === 'start' || !snapshot.step ? 1 : -1;
  for (let at = index + way; at >= 0 && at <= table.now.event.index; at += way) {
    if (table.at(at).event.type === 'turn') return at;
  }
}
