import { loadGame } from '../../games/registry.js';
import { loadSource, sourceOf, type GameSource } from '../../games/source.js';
import type { Game } from '../../match/game.js';
import type { MatchOptions } from '../../match/options.js';
import type { LogEntry, RecordOptions } from '../../match/record.js';
import type { Table } from '../../match/table.js';
import type { Analyst } from '../../search/analyst.js';
import type { GameWorker } from '../../worker/client.js';
import type { PlayersSetting } from '../contracts/attributes.js';
import { PageMatch } from './page-match.js';

/** A game that a worker can load too, or a host's own object, which stays on the page. */
export type Rules = GameSource | { own: Game };

/** What a room has the last word on. */
export interface RoomRules {
  seat(players: PlayersSetting | undefined): PlayersSetting;
  names(): readonly string[];
  readonly allowsUndo: boolean;
  /** An undo may be asked for now. */
  mayUndo(): boolean;
  /** Whoever asks first sets the terms. */
  mayRematch(onOtherTerms?: boolean): boolean;
  /** Every seat is taken. */
  isFull(): boolean;
  /** Joins the room of the next match. */
  rematch(
    signal: AbortSignal,
    swapped?: boolean,
  ): Promise<{ host: MatchHost; origin: 'new' | 'saved' }>;
}

async function joinWorker(source: GameSource): Promise<GameWorker> {
  return new (await import('../../worker/client.js')).GameWorker(source);
}

export async function rulesOf(game: string | Game): Promise<Rules> {
  return typeof game === 'string' ? { id: game } : ((await sourceOf(game)) ?? { own: game });
}

export function loadRules(rules: Rules): Promise<Game> {
  return 'own' in rules ? loadGame(rules.own) : loadSource(rules);
}

/** Where one match is held and thought about. No worker starts until one is needed. */
export class MatchHost {
  readonly room?: RoomRules;
  #worker?: Promise<GameWorker>;

  constructor(
    readonly table: Table,
    readonly rules: Rules,
  ) {}

  /** Dice wait for `startDice`. */
  static async open(rules: Rules, given: MatchOptions, log?: LogEntry[]): Promise<MatchHost> {
    const options: MatchOptions = { ...given, dice: 'manual' };
    if ('gdl' in rules)
      return (await import('./rulesheet-host.js')).openRulesheet(rules, options, log);
    return new MatchHost(await PageMatch.open(await loadRules(rules), options, log), rules);
  }

  /** Hints, the tutor and the review may be used. */
  get advises(): boolean {
    return true;
  }

  /** A room may give only a view, which saves as no record and has the public options alone. */
  get options(): RecordOptions {
    return JSON.parse(this.save()).options ?? this.table.now.view?.options ?? {};
  }

  async analyst(): Promise<Analyst> {
    const { rules } = this;
    if ('own' in rules) return (await import('../../search/analyst-for.js')).analystFor(rules.own);
    return (this.#worker ??= joinWorker(rules)).catch((error) => {
      this.#worker = undefined;
      throw error;
    });
  }

  save(): string {
    return this.table.save();
  }

  /** Gives the worker back. The match can go on through `reopen`. */
  close(): void {
    this.#worker?.then((worker) => worker.close()).catch(() => {});
    this.#worker = undefined;
  }

  async reopen(): Promise<MatchHost> {
    return this;
  }
}
