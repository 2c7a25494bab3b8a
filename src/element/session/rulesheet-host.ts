import type { MatchOptions } from '../../match/options.js';
import type { LogEntry } from '../../match/record.js';
import type { Table } from '../../match/table.js';
import type { Analyst } from '../../search/analyst.js';
import { GameWorker } from '../../worker/client.js';
import { WorkerTable } from '../../worker/table.js';
import { MatchHost } from './match-host.js';

/** A rulesheet may be slow, so its match lives in the worker that thinks about it. */
class RulesheetHost extends MatchHost {
  constructor(
    table: Table,
    private readonly worker: GameWorker,
  ) {
    super(table, worker.source);
  }

  override async analyst(): Promise<Analyst> {
    return this.worker;
  }

  override close(): void {
    this.worker.close();
  }

  override reopen(): Promise<MatchHost> {
    const { options, log } = JSON.parse(this.save());
    return MatchHost.open(this.rules, options, log);
  }
}

export async function openRulesheet(
  rules: { gdl: string },
  options: MatchOptions,
  log?: LogEntry[],
): Promise<MatchHost> {
  const worker = new GameWorker(rules);
  try {
    return new RulesheetHost(await WorkerTable.start(worker, options, log), worker);
  } catch (error) {
    worker.close();
    throw error;
  }
}
