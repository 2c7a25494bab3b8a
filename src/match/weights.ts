/** The outcome on which `fraction` falls when the weights are laid end to end from 0 to 1. */
export function weightedOutcome(weights: Record<string, number>, fraction: number): string {
  const outcomes = Object.entries(weights).filter(([, weight]) => weight > 0);
  if (outcomes.length === 0) throw new Error('Chance is to act, but no outcome has any weight.');
  let rest = fraction * outcomes.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [outcome, weight] of outcomes) {
    rest -= weight;
    if (rest < 0) return outcome;
  }
  return outcomes[outcomes.length - 1][0];
}
