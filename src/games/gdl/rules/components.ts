/**
 * The strongly connected components that `roots` reach, each after those it points to (Tarjan).
 * Nodes are numbered from 0. It keeps its own stack, because a chain can be very long.
 */
export function* components(
  size: number,
  roots: Iterable<number>,
  edgesOf: (node: number) => ArrayLike<number>,
): Generator<number[]> {
  const FINISHED = 2 ** 31 - 1;
  const order = new Int32Array(size);
  const open: number[] = [];
  const path: { node: number; edges: ArrayLike<number>; next: number; low: number }[] = [];
  let count = 0;
  const enter = (node: number) => {
    order[node] = ++count;
    open.push(node);
    path.push({ node, edges: edgesOf(node), next: 0, low: count });
  };
  for (const root of roots) {
    if (order[root] === 0) enter(root);
    while (path.length > 0) {
      const top = path[path.length - 1];
      if (top.next < top.edges.length) {
        const target = top.edges[top.next++];
        if (order[target] === 0) enter(target);
        else top.low = Math.min(top.low, order[target]);
        continue;
      }
      path.pop();
      if (top.low === order[top.node]) {
        const component = open.splice(open.lastIndexOf(top.node));
        for (const node of component) order[node] = FINISHED;
        yield component;
      } else {
        const parent = path[path.length - 1];
        parent.low = Math.min(parent.low, top.low);
      }
    }
  }
}
