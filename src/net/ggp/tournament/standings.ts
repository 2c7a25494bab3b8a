import { FAULT_KINDS, type RecordedFault } from '../manager.js';

export type FaultCounts = Record<RecordedFault['kind'], number>;

/** One finished match. */
export interface Result {
  /** Its place in the schedule, from 1. */
  number: number;
  game: string;
  /** The name of its record's file. */
  record: string;
  seats: { player: string; role: string; goal: number; points: number; faults: FaultCounts }[];
}

export interface Standing extends FaultCounts {
  player: string;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  /** The share of the points, and its 95% interval. */
  share: number;
  low: number;
  high: number;
  meanGoal: number;
}

export const countFaults = (faults: readonly RecordedFault[]) =>
  Object.fromEntries(
    FAULT_KINDS.map((kind) => [kind, faults.filter((fault) => fault.kind === kind).length]),
  ) as FaultCounts;

/** Those with the top goal share one point. Alone, a player gets its goal out of 100. */
export function pointsOf(goals: readonly number[]): number[] {
  if (goals.length === 1) return [Math.min(Math.max(goals[0] / 100, 0), 1)];
  const top = Math.max(...goals);
  const sharing = goals.filter((goal) => goal === top).length;
  return goals.map((goal) => (goal === top ? 1 / sharing : 0));
}

/** Wilson's interval, which stays honest after few matches and at 0% or 100%. */
export function interval(share: number, count: number): [number, number] {
  if (count === 0) return [0, 1];
  const weight = 1.96 ** 2 / count;
  const centre = (share + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

export function standingsOf(players: readonly string[], results: readonly Result[]): Standing[] {
  const everySeat = results.flatMap(({ seats }) => seats);
  const standings = players.map((player) => {
    const seats = everySeat.filter((seat) => seat.player === player);
    const sum = (of: (seat: (typeof seats)[number]) => number | boolean) =>
      seats.reduce((total, seat) => total + Number(of(seat)), 0);
    const played = seats.length;
    const [won, lost] = [sum(({ points }) => points === 1), sum(({ points }) => points === 0)];
    const share = sum(({ points }) => points) / (played || 1);
    const [low, high] = interval(share, played);
    return {
      player,
      played,
      won,
      drawn: played - won - lost,
      lost,
      share,
      low,
      high,
      meanGoal: sum(({ goal }) => goal) / (played || 1),
      illegal: sum(({ faults }) => faults.illegal),
      late: sum(({ faults }) => faults.late),
      missing: sum(({ faults }) => faults.missing),
    };
  });
  return standings.sort((a, b) => b.share - a.share || b.meanGoal - a.meanGoal);
}
