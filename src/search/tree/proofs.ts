import { CHILD, CHOOSER, DISTANCE, EDGE, FLOOR, LEAD, SEVERAL, type Nodes } from './nodes.js';

/** Works out which nodes have a certain result, from their children's. */
export class Proofs {
  constructor(
    private readonly nodes: Nodes,
    readonly topScore?: number,
  ) {}

  /** Nothing could be better for the seat than this proved node: the top score, or else a win. */
  isWin(node: number, seat: number): boolean {
    const { doubles, roles } = this.nodes;
    const values = this.nodes.valuesOf(node);
    if (this.topScore !== undefined) return doubles[values + seat] >= this.topScore;
    for (let other = 0; other < roles; other++) {
      if (other !== seat && doubles[values + other] >= doubles[values + seat]) return false;
    }
    return roles > 1;
  }

  /** Of two proved nodes with equal scores it takes the quicker win, and the slower anything else. */
  prefers(seat: number, node: number, other: number): boolean {
    const { nodes } = this;
    const wins = this.isWin(node, seat);
    if (wins !== this.isWin(other, seat)) return wins;
    const gain =
      nodes.doubles[nodes.valuesOf(node) + seat] - nodes.doubles[nodes.valuesOf(other) + seat];
    if (gain !== 0) return gain > 0;
    const delay = nodes.ints[node + DISTANCE] - nodes.ints[other + DISTANCE];
    return wins ? delay < 0 : delay > 0;
  }

  /** Takes account of all the node's proved children, and proves it if they settle it. */
  settle(node: number): void {
    const { nodes } = this;
    const { ints } = nodes;
    const seat = ints[node + CHOOSER];
    if (seat === SEVERAL) return;
    let floor = 0;
    let isWhole = true;
    const end = nodes.edgesOf(node, seat + 1);
    for (let edge = nodes.edgesOf(node, seat); edge < end; edge += EDGE) {
      let child = ints[edge + CHILD];
      if (child > 0 && nodes.isProved(child)) ints[edge + CHILD] = child = -child;
      if (child >= 0) isWhole = false;
      else if (floor === 0 || this.prefers(seat, -child, floor)) floor = -child;
    }
    ints[node + FLOOR] = floor;
    if (floor === 0 || !(isWhole || this.isWin(floor, seat))) return;
    const { doubles, floats, roles } = nodes;
    const [from, to] = [nodes.valuesOf(floor), nodes.valuesOf(node)];
    for (let at = 0; at < 2 * roles; at++) doubles[to + at] = doubles[from + at];
    floats[node + LEAD] = floats[floor + LEAD];
    ints[node + DISTANCE] = ints[floor + DISTANCE] + 1;
  }

  /** Makes a node an end of the game. */
  end(node: number, scores: ArrayLike<number>): void {
    const { ints, floats, doubles, roles } = this.nodes;
    const values = this.nodes.valuesOf(node);
    for (let role = 0; role < roles; role++) {
      doubles[values + role] = scores[role];
      doubles[values + roles + role] = winShare(scores, 0, roles, role);
    }
    floats[node + LEAD] = roles === 2 ? scores[0] - scores[1] : 0;
    ints[node + DISTANCE] = 0;
  }
}

/** Those with the highest of the scores from `scores[at]` on share one win. */
export function winShare(scores: ArrayLike<number>, at: number, roles: number, role: number) {
  let sharing = 0;
  for (let other = 0; other < roles; other++) {
    if (scores[at + other] > scores[at + role]) return 0;
    if (scores[at + other] === scores[at + role]) sharing++;
  }
  return 1 / sharing;
}
