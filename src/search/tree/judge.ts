import type { Judgement } from '../analyst.js';
import { jointOf } from './descent.js';
import { descending, interleave } from './merge.js';
import { ACTION, CHILD, CHOOSER, EDGE, EDGE_VISITS, GUESS } from './nodes.js';
import { SAMPLES, SEVERAL, TOTAL, type Nodes } from './nodes.js';
import type { Tree } from './tree.js';

/** Following every action far would take a noticeable part of a short clock. */
const LONGEST_LINE = { best: 24, others: 4 };
/** Among more joint actions than this no pair of actions is tried often enough to fall into step. */
const MOST_JOINTS = 256;

/** What the tree knows of one action. */
interface Candidate {
  edge: number;
  visits: number;
  value: number;
  /** Its node, if that is proved. */
  proof: number;
}

/** The seat's actions at the root, best first. */
export function judgeRoot(tree: Tree, seat: number): Judgement[] {
  const { root, range } = tree;
  const judgements = rank(tree, root, seat).map(({ edge, visits, value, proof }, place) => {
    // The largest variance that scores in the range can have at this mean, which wins and losses
    // reach. One middling visit is added, or a few lucky ones would look certain.
    const offset = ((value - range.middle) * visits) / (visits + 1);
    const variance = Math.max(range.spread ** 2 / 4 - offset ** 2, 0);
    return {
      action: nameOf(tree, root, seat, edge),
      value,
      winChance: winChanceOf(tree, seat, edge, value),
      samples: visits,
      error: proof ? 0 : Math.sqrt(variance / Math.max(visits, 1)),
      line: lineAfter(tree, seat, edge, place === 0 ? LONGEST_LINE.best : LONGEST_LINE.others),
    };
  });
  return descending(judgements);
}

/** The seat's share of the wins after an action at the root. Alone, its share of the top score. */
function winChanceOf(
  { nodes, root, range, proofs }: Tree,
  seat: number,
  edge: number,
  value: number,
) {
  const { ints, doubles, roles } = nodes;
  if (roles === 1) {
    const share = proofs.topScore
      ? value / proofs.topScore
      : 0.5 + (value - range.middle) / range.spread;
    return Math.min(Math.max(share, 0), 1);
  }
  const shareIn = (node: number) => doubles[nodes.valuesOf(node) + roles + seat];
  const chooser = ints[root + CHOOSER];
  if (chooser !== SEVERAL && chooser !== seat)
    return ints[root + SAMPLES] > 0 ? shareIn(root) : 1 / roles;
  if (chooser === seat)
    return ints[edge + CHILD] ? shareIn(Math.abs(ints[edge + CHILD])) : 1 / roles;
  return meanAgainstOthers(nodes, root, seat, edge, roles + seat) ?? 1 / roles;
}

/**
 * One of the values after a seat's action where several choose, with each joint action as likely as
 * its other parts. The edge's own mean is not that: seats that pick at once fall into step, so that
 * an action can look good only because the others have mostly been kind when it was tried.
 */
function meanAgainstOthers(nodes: Nodes, node: number, seat: number, edge: number, which: number) {
  const { ints, floats, doubles, roles } = nodes;
  let total = 0;
  let weights = 0;
  for (const [joint, child] of nodes.joints.get(node) ?? []) {
    let weight = 1;
    for (let mover = roles, rest = joint; mover >= 0 && weight > 0; mover--) {
      const count = choicesOf(nodes, node, mover);
      if (count === 0) continue;
      const taken = nodes.edgesOf(node, mover) + EDGE * (rest % count);
      rest = Math.floor(rest / count);
      if (mover === seat) weight *= Number(taken === edge);
      else weight *= mover === roles ? floats[taken + GUESS] : ints[taken + EDGE_VISITS];
    }
    total += weight * doubles[nodes.valuesOf(child) + which];
    weights += weight;
  }
  return weights > 0 ? total / weights : undefined;
}

/** The most visited come first, and a proved action before the first that is worth less. */
function rank({ nodes, proofs, range, root }: Tree, node: number, seat: number): Candidate[] {
  const { ints, doubles } = nodes;
  const isFairer = node === root && (nodes.joints.get(node)?.size ?? Infinity) <= MOST_JOINTS;
  const open: Candidate[] = [];
  const proved: Candidate[] = [];
  for (let edge = nodes.edgesOf(node, seat); edge < nodes.edgesOf(node, seat + 1); edge += EDGE) {
    const visits = ints[edge + EDGE_VISITS];
    const child = Math.abs(ints[edge + CHILD]);
    if (child !== 0 && nodes.isProved(child)) {
      proved.push({ edge, visits, value: doubles[nodes.valuesOf(child) + seat], proof: child });
    } else {
      const total = doubles[(edge + TOTAL) >> 1];
      const fair = isFairer ? meanAgainstOthers(nodes, node, seat, edge, seat) : undefined;
      const value = fair ?? (visits > 0 ? total / visits : range.middle);
      open.push({ edge, visits, value, proof: 0 });
    }
  }
  // Where several choose, visits say less than a mean that rests on enough of them.
  const merit = ({ visits, value }: Candidate) =>
    ints[node + CHOOSER] === SEVERAL ? value - (2 * range.spread) / Math.sqrt(visits + 1) : visits;
  open.sort((a, b) => merit(b) - merit(a) || b.value - a.value);
  const prefers = (a: Candidate, b: Candidate) => Number(proofs.prefers(seat, a.proof, b.proof));
  proved.sort((a, b) => prefers(b, a) - prefers(a, b));

  const isBetter = ({ proof, value }: Candidate, other: Candidate) =>
    proofs.isWin(proof, seat) || (value >= other.value && value > range.lowest);
  return interleave(proved, open, isBetter);
}

const nameOf = ({ nodes, expander }: Tree, node: number, seat: number, edge: number) =>
  expander.actionName(nodes.stateOf(node), seat, nodes.ints[edge + ACTION]);

const choicesOf = (nodes: Nodes, node: number, seat: number) =>
  (nodes.edgesOf(node, seat + 1) - nodes.edgesOf(node, seat)) / EDGE;

/** The choices that the search expects after an action at the root, until chance has one. */
function lineAfter(tree: Tree, seat: number, edge: number, length: number): string[] {
  const { nodes, root } = tree;
  const line: string[] = [];
  const passed = new Set<number>();
  for (let node = root; node !== 0 && !passed.has(node) && line.length < length;) {
    passed.add(node);
    const chooser = nodes.ints[node + CHOOSER];
    const edges: number[] = [];
    for (let mover = 0; mover <= nodes.roles; mover++) {
      edges.push(node === root && mover === seat ? edge : nodes.edgesOf(node, mover));
      if (node === root && mover === seat) continue;
      if (mover !== chooser && choicesOf(nodes, node, mover) < 2) continue;
      if (mover === nodes.roles) return line;
      const [best] = rank(tree, node, mover);
      if (best.visits === 0 && !best.proof) return line;
      edges[mover] = best.edge;
      if (choicesOf(nodes, node, mover) > 1) line.push(nameOf(tree, node, mover, best.edge));
    }
    node =
      chooser === SEVERAL
        ? (nodes.joints.get(node)?.get(jointOf(nodes, node, edges, 0)) ?? 0)
        : Math.abs(nodes.ints[edges[chooser] + CHILD]);
  }
  return line;
}
