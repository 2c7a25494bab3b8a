// A module's rules run on the page, where a loop could not be stopped. So a worker, which can be,
// tries each action first.
import { isUnlisted } from '../../match/actions.js';
import type { MatchOptions } from '../../match/options.js';
import type { LogEntry } from '../../match/record.js';
import { GameWorker } from '../../worker/client.js';
import type { MatchHost } from './match-host.js';
import { PageMatch } from './page-match.js';

/** Any other failure is the page's to meet, or is no fault of the rules. */
const unlessStuck = (error: Error) =>
  error.name === 'TimeoutError' ? Promise.reject(error) : undefined;

const rehearse = (worker: GameWorker, options: MatchOptions, entry?: LogEntry) =>
  worker.call((it) => it.rehearse(worker.id, options, entry)).catch(unlessStuck);

export async function rehearseStart(source: { module: string }, options: MatchOptions) {
  const worker = new GameWorker(source);
  await rehearse(worker, options).finally(() => worker.close());
}

export function rehearseActions(host: MatchHost): void {
  const match = host.table;
  if (!(match instanceof PageMatch)) return;
  const act = match.act.bind(match);
  host.table.act = async (role, action) => {
    if (isUnlisted(match.now, role, String(action))) return act(role, action);
    const { state: startState, options } = match;
    const from = { ...options, startState, position: undefined, clock: undefined };
    await rehearse((await host.analyst()) as GameWorker, from, { role, action });
    if (match.state !== startState) throw new Error('The match moved on before that action.');
    return act(role, action);
  };
}
