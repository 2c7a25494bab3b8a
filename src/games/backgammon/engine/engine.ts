import { Slices } from '../../../match/slices.js';
import { Bearoff } from './bearoff.js';
import { Judge } from './judge.js';
import { fastestKernel, type Kernel } from './kernel.js';
import { Network } from './network.js';
import { Scout } from './scout.js';
import { loadWeights, type Weights } from './weights.js';

/** How many of the scout's plays the judge may be shown, inside the search. */
const SHORTLIST = 4;

export interface Engine {
  judge: Judge;
  scout: Scout;
}

export async function createEngine(
  weights: Weights | Promise<Weights>,
  makeKernel: (words: number) => Kernel | Promise<Kernel> = fastestKernel,
): Promise<Engine> {
  const [{ judge, scout }, bearoff] = await Promise.all([weights, Bearoff.compute(new Slices())]);
  return {
    judge: new Judge(await Network.create(judge, makeKernel), bearoff),
    scout: new Scout(await Network.create(scout, makeKernel), SHORTLIST),
  };
}

let shared: Promise<Engine> | undefined;

/** One engine serves the whole thread. If it fails to load, the next call tries again. */
export function sharedEngine(): Promise<Engine> {
  return (shared ??= createEngine(loadWeights()).catch((error: unknown) => {
    shared = undefined;
    throw error;
  }));
}
