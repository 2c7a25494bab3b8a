// Trains the reversi evaluation by self-play, and rewrites src/games/reversi/trained.ts after
// each round. Usage: npm run train:reversi
import { writeFileSync } from 'node:fs';
import { Evaluation, makeWeights } from '../../src/games/reversi/weights.js';
import { seededRandom } from '../../src/match/random.js';
import { Learner } from './learner.js';
import { playGames, type Lesson } from './self-play.js';

const ROUNDS = [
  { games: 2000, depth: 1, batches: 700 },
  { games: 3000, depth: 1, batches: 1200 },
  { games: 5000, depth: 2, batches: 2500 },
  { games: 8000, depth: 2, batches: 4000 },
  { games: 10000, depth: 3, batches: 6000 },
  { games: 10000, depth: 4, batches: 20000 },
];

const random = seededRandom(1);
const learner = new Learner(random);
let earlier: Lesson[] = [];
for (const { games, depth, batches } of ROUNDS) {
  const lessons = await playGames(new Evaluation(learner.weights), games, depth, random);
  const error = learner.fit(lessons.concat(earlier), batches);
  earlier = lessons;
  console.log(`${games} games at depth ${depth}: error ${error.toFixed(2)} discs`);
  writeFileSync(
    new URL('../../src/games/reversi/trained.ts', import.meta.url),
    `// Written by \`npm run train:reversi\`.\nexport default ${JSON.stringify(makeWeights(learner.weights))};\n`,
  );
}
