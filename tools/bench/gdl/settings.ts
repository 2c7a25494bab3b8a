import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** The flags that the usage in `run.ts` describes. */
export interface Settings {
  data: string;
  peer: string;
  baseline?: string;
  only?: string[];
  seconds: number;
  games: number;
  moveMs: number;
  /** Whether `--only` lets this rulesheet in. */
  wants(name: string): boolean;
}

export const sheetPath = ({ data }: Settings, name: string) =>
  resolve(data, 'games', `${name}.kif`);

export const readSheet = (settings: Settings, name: string) =>
  readFileSync(sheetPath(settings, name), 'utf8');
