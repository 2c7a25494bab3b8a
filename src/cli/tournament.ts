import { join, parse } from 'node:path';
import type { Game } from '../match/game.js';
import type { Entrant } from '../net/ggp/manager.js';
import type { Result } from '../net/ggp/tournament/standings.js';
import { faultsText, standingsText } from '../net/ggp/tournament/tables.js';
import { playTournament } from '../net/ggp/tournament/tournament.js';
import { UsageError, type Command } from './command.js';
import { CONTEST_OPTIONS, CONTEST_USAGE } from './contest.js';
import { contestSettings, gameOptionsFor, openRules, readEntrants } from './contest.js';
import { countOption } from './options.js';
import { interruptible, oneLine } from './terminal.js';

const tournament: Command = {
  usage: `Usage: board-game tournament RULES PLAYER... [options]

Plays a round robin in which every player meets every other in each role. It writes the standings
(as text, CSV and a page that replays each match) and the records.
After an interruption the same command resumes it.

${CONTEST_USAGE}
  --game RULES      one more game; may be repeated
  --rounds N        how often the round robin is played (default 1)
  --out DIR         the folder for the results (default tournament)`,

  options: {
    ...CONTEST_OPTIONS,
    game: { type: 'string', multiple: true },
    rounds: { type: 'string' },
    out: { type: 'string', default: 'tournament' },
  },

  async run([rules, ...players], options, output) {
    if (players.length === 0) throw new UsageError('Name the rules and the players.');
    const rounds = countOption(options, 'rounds');
    const folder = String(options.out);
    const contest = contestSettings(options, output);
    const entrants = await readEntrants(players, contest);
    const games = await openGames([rules, ...((options.game ?? []) as string[])], entrants);
    const settings = {
      ...contest,
      games,
      gameOptions: gameOptionsFor(Object.values(games), options),
      players: entrants,
      rounds,
      folder,
      onProgress(done: number, total: number, result?: Result) {
        if (result) output.log(oneLine(`[${done}/${total}] ${describe(result)}`));
        else
          output.log(
            done > 0 ? `Resuming after ${done} of ${total} matches.` : `${total} to play.`,
          );
      },
    };
    const standings = await interruptible((signal) =>
      playTournament({ ...settings, signal }).catch((cause) => {
        if (!signal.aborted) throw cause;
        throw new Error('Interrupted. Run the same command to resume.', { cause });
      }),
    );
    output.log(`\n${standingsText(standings)}\n\nThe tables and records are in ${folder}.`);
    output.log(`Open ${join(folder, 'index.html')} to step through any match.`);
    return 0;
  },
};

async function openGames(operands: string[], entrants: Entrant[]): Promise<Record<string, Game>> {
  const games = new Map<string, Game>();
  for (const operand of operands) {
    const { name } = parse(operand);
    games.set(games.has(name) ? operand : name, await openRules(operand, entrants));
  }
  return Object.fromEntries(games);
}

function describe({ game, seats }: Result): string {
  const goals = seats.map(({ player, goal, faults }) => {
    const remark = faultsText(faults);
    return `${player} ${goal}${remark && ` (${remark})`}`;
  });
  return `${game}: ${goals.join(', ')}`;
}

export default tournament;
