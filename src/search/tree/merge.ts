import type { Judgement } from '../analyst.js';

/** One list from those of several trees of the same position, as if all visits had been one tree's. */
export function mergeJudgements(lists: readonly Judgement[][]): Judgement[] {
  const byAction = new Map<string, Judgement[]>();
  for (const judgement of lists.flat()) {
    byAction.set(judgement.action, [...(byAction.get(judgement.action) ?? []), judgement]);
  }
  const merged = [...byAction.values()].map(combine);
  // A tree that is sure of its best action has already put the quickest win first.
  const sure = lists.find(([best]) => best?.error === 0 && best.winChance === 1)?.[0].action;
  const first = (judgement: Judgement) => Number(judgement.action === sure);
  const proved = merged.filter(({ error }) => error === 0);
  const open = merged.filter(({ error }) => error !== 0);
  proved.sort((a, b) => b.value - a.value || first(b) - first(a));
  open.sort((a, b) => b.samples! - a.samples!);
  const isBetter = ({ value, winChance }: Judgement, other: Judgement) =>
    value > other.value || (value === other.value && winChance !== 0);
  return descending(interleave(proved, open, isBetter));
}

function combine(all: Judgement[]): Judgement {
  const samples = all.reduce((sum, { samples = 0 }) => sum + samples, 0);
  const proved = all.find(({ error }) => error === 0);
  if (proved || samples === 0) return { ...(proved ?? all[0]), samples };
  const mean = (of: (judgement: Judgement) => number) =>
    all.reduce((sum, judgement) => sum + of(judgement) * judgement.samples!, 0) / samples;
  return {
    ...all.reduce((most, judgement) => (judgement.samples! > most.samples! ? judgement : most)),
    value: mean(({ value }) => value),
    winChance: mean(({ winChance }) => winChance!),
    error: Math.sqrt(mean(({ error, samples }) => error! ** 2 * samples!) / samples),
    samples,
  };
}

/** Keeps the order of both lists, and puts each proved item before the first open one that it beats. */
export function interleave<Item>(
  proved: readonly Item[],
  open: readonly Item[],
  isBetter: (proved: Item, open: Item) => boolean,
): Item[] {
  const ranked: Item[] = [];
  let taken = 0;
  for (const item of open) {
    while (taken < proved.length && isBetter(proved[taken], item)) ranked.push(proved[taken++]);
    ranked.push(item);
  }
  return [...ranked, ...proved.slice(taken)];
}

/** An action that was tried less must not look better for it. */
export function descending(judgements: Judgement[]): Judgement[] {
  for (const [at, judgement] of judgements.entries()) {
    const above = judgements[at - 1];
    if (!above || judgement.value <= above.value) continue;
    judgement.value = above.value;
    judgement.winChance = Math.min(judgement.winChance!, above.winChance!);
  }
  return judgements;
}
