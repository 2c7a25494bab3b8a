import type { Level } from '../../../search/analyst.js';
import { seededRandom } from '../../../match/random.js';
import { BAR } from '../state.js';
import type { Option } from './decisions.js';
import { hashOf, OTHER, OWN, rearOf, type Position } from './position.js';

interface Skill {
  depth: number;
  /** The scale, in equity, of the level's misjudgements. */
  noise: number;
}

export const SKILLS: Record<Level, Skill> = {
  beginner: { depth: 0, noise: 0.16 },
  intermediate: { depth: 0, noise: 0.097 },
  advanced: { depth: 0, noise: 0.048 },
  expert: { depth: 2, noise: 0 },
};

/**
 * The options as a weaker player sees them. Like a person, it fears blots too much and likes
 * hitting too well, by its mood of the moment, and is a little vague besides. All of that is
 * bounded, so it errs between reasonable plays and never picks a wild one.
 */
export function misjudged(options: Option[], noise: number, before: Position, seed = 0): Option[] {
  if (noise === 0) return options;
  const random = seededRandom(hashOf(before, seed));
  const fear = random();
  const aggression = random() - 0.3;
  return options
    .map((option) => {
      const { position } = option;
      const taste = position ? aggression * position[OWN + BAR] - fear * blotsLeft(position) : 0;
      const vagueness = 2 * (random() - random());
      // Even a beginner knows what a drop costs.
      const error = option.action === 'drop' ? 0 : noise * (taste / 2 + vagueness);
      return { ...option, equity: option.equity + error };
    })
    .sort((a, b) => b.equity - a.equity);
}

/** The blots that the side which has just played leaves within the other's reach. */
function blotsLeft(position: Position): number {
  let blots = 0;
  for (let point = BAR - rearOf(position, OWN) + 1; point < BAR; point++) {
    if (position[OTHER + point] === 1) blots++;
  }
  return blots;
}
