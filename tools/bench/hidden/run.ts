// The computer in games with secrets, beside a plain information-set tree search with the same time.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { computerPlayer, loadGame, Match, playMatch } from '../../../src/engine.js';
import type { Game, Player } from '../../../src/engine.js';
import { report, runParts } from '../report.js';
import { repeat, RUNS, Sample } from '../sample.js';
import { plainSearch } from './baseline.js';
import { exploitability, policyOf } from './kuhn.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** Milliseconds a move. */
    time: { type: 'string', default: '300' },
    games: { type: 'string', default: '60' },
    /** The folder of the GDL-II rulesheets. */
    sheets: { type: 'string', default: '../shared/gdl/hidden' },
  },
});
const games = Number(values.games);
const KUHN = { draws: 400, timeMs: 5 };

type Contestant = (seed: number, timeMs?: number) => Player;
const ours: Contestant = (seed, timeMs = Number(values.time)) => computerPlayer({ seed, timeMs });
const plain: Contestant = (seed, timeMs = Number(values.time)) =>
  computerPlayer({ seed, timeMs, analyst: plainSearch });
const BOTH = Object.entries({ computer: ours, 'plain search': plain });

const sheet = (name: string) => loadGame({ gdl: readFileSync(`${values.sheets}/${name}`, 'utf8') });
const demo = async (name: string): Promise<Game> =>
  (await import(`../../../demo/games/${name}.js`)).default;

async function play(game: Game, seed: number, players: Player[]): Promise<Match> {
  const match = new Match(game, { seed });
  const seated = Object.fromEntries(game.roles.map((role, seat) => [role, players[seat]]));
  await playMatch(match, seated, {
    onFault(fault) {
      throw fault;
    },
  });
  return match;
}

async function alone(file: string, what: string, counts: (match: Match) => boolean) {
  const game = await sheet(file);
  for (const [name, contestant] of BOTH) {
    let count = 0;
    for (let seed = 0; seed < games; seed++)
      count += Number(counts(await play(game, seed, [contestant(seed)])));
    report(`${what}: ${name}`, `${count} of ${games}`);
  }
}

/** Ours takes each seat in turn with the same deal, and the plain search takes the others. */
async function against(name: string, game: Game) {
  const lead = new Sample();
  const { length } = game.roles;
  for (let deal = 0; deal < games / length; deal++) {
    let sum = 0;
    for (const [seat, role] of game.roles.entries()) {
      const players = game.roles.map((_, at) => (at === seat ? ours : plain)(deal * length + at));
      const { scores } = (await play(game, deal, players)).outcome!;
      const others = Object.values(scores).reduce((a, b) => a + b) - scores[role];
      sum += scores[role] - others / (length - 1);
    }
    lead.add(sum / length);
  }
  report(`${name}: lead over the plain search`, `${lead.describe(2)} a game, in ${games}`);
}

await runParts(
  {
    async kuhn() {
      for (const [name, contestant] of BOTH) {
        const policies = await repeat((run) =>
          policyOf((seed) => contestant(RUNS * seed + run, KUHN.timeMs), KUHN.draws),
        );
        const lost = Sample.of(policies, exploitability);
        report(`Kuhn poker, lost to the best reply: ${name}`, `${lost.spread(3)} a hand`);
      }
    },
    monty: () =>
      alone('MontyHall.gdl', 'Monty Hall, switched', ({ log }) =>
        log.some((entry) => 'action' in entry && entry.action === 'switch'),
      ),
    mastermind: () =>
      alone(
        'mastermind448.gdl',
        'Mastermind, solved',
        (match) => match.outcome!.scores.player === 100,
      ),
    cards: async () => against('Oh Hell', await demo('oh-hell')),
    battleship: async () => against('Battleship', await demo('battleship')),
    krieg: async () => against('Krieg tic-tac-toe', await sheet('kriegtictactoe.gdl')),
  },
  positionals,
);
