import { readdirSync } from 'node:fs';

// Each folder here is a suite, run by its `run.ts`, which reads the remaining arguments.
const suites = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const [suite] = process.argv.splice(2, 1);
if (suites.includes(suite)) {
  await import(`./${suite}/run.js`);
} else {
  console.error(`Usage: npm run bench -- ${suites.join('|')} [options]`);
  process.exitCode = 2;
}
