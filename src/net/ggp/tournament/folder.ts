import { existsSync } from 'node:fs';
import { appendFile, copyFile, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Game } from '../../../match/game.js';
import { moduleOfGame } from '../game-source.js';
import { packageFile } from '../package-file.js';
import { ELEMENT_SCRIPT, replayPathOf, replayScript, resultsPage } from './page.js';
import type { Result, Standing } from './standings.js';
import { matchesCsv, standingsCsv, standingsText } from './tables.js';

const PLAN = 'tournament.json';
const RESULTS = 'results.jsonl';

/** A tournament on disk. A match counts once its line is in the results, which only grow. */
export class TournamentFolder {
  constructor(private readonly path: string) {}

  /** Gives the results so far. It refuses a folder that was begun with another plan. */
  async open(plan: Record<string, unknown>): Promise<Result[]> {
    await mkdir(join(this.path, 'records'), { recursive: true });
    const stored = await this.read(PLAN);
    if (stored) this.compare(plan, parse(stored) ?? {});
    else await this.replace(PLAN, `${JSON.stringify(plan, null, 2)}\n`);

    const lines = await this.read(RESULTS);
    // An interruption may have torn the last line; that match is played again.
    const results: Result[] = lines.split('\n').flatMap((line) => parse(line) ?? []);
    await this.replace(RESULTS, results.map(lineOf).join(''));
    return results;
  }

  async add(result: Result, record: string): Promise<void> {
    await this.replace(result.record, record);
    await appendFile(join(this.path, RESULTS), lineOf(result));
  }

  async publish(
    standings: readonly Standing[],
    results: readonly Result[],
    games: Readonly<Record<string, Game>>,
  ): Promise<void> {
    await this.replace('standings.txt', `${standingsText(standings)}\n`);
    await this.replace('standings.csv', standingsCsv(standings));
    await this.replace('matches.csv', matchesCsv(results));
    await this.replace('index.html', resultsPage(standings, results));
    await this.publishReplays(results, games);
  }

  /** A page that is opened from the disk can load scripts and nothing else. */
  private async publishReplays(results: readonly Result[], games: Readonly<Record<string, Game>>) {
    await mkdir(join(this.path, 'replays'), { recursive: true });
    const element = packageFile('dist/board-game.single.js');
    if (existsSync(element)) await copyFile(element, join(this.path, ELEMENT_SCRIPT));
    for (const result of results) {
      const module = games[result.game] && moduleOfGame(games[result.game]);
      const rules = module && (await readFile(new URL(module), 'utf8'));
      await this.replace(replayPathOf(result), replayScript(await this.read(result.record), rules));
    }
  }

  private compare(plan: Record<string, unknown>, stored: Record<string, unknown>): void {
    const differs = (key: string) => JSON.stringify(plan[key]) !== JSON.stringify(stored[key]);
    const changed = Object.keys(plan).filter(differs);
    if (changed.length === 0) return;
    throw new Error(
      `${this.path} holds another tournament: its ${changed.join(' and ')} differ. ` +
        'Repeat that command to resume it, or choose another folder.',
    );
  }

  private async read(name: string): Promise<string> {
    return readFile(join(this.path, name), 'utf8').catch((error) => {
      if (error.code === 'ENOENT') return '';
      throw error;
    });
  }

  private async replace(name: string, text: string): Promise<void> {
    const path = join(this.path, name);
    await writeFile(`${path}.tmp`, text);
    await rename(`${path}.tmp`, path);
  }
}

const lineOf = (result: Result) => `${JSON.stringify(result)}\n`;

function parse(text: string) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
