import { Match } from '../../match/match.js';
import { parseRecord } from '../../match/parse-record.js';
import { exportMatch } from '../../records/export.js';
import { formatsOf } from '../../records/formats.js';
import type { CommandHost } from './command-host.js';

/** A position is written as it is on screen; a match as a whole. */
export async function exportAs(
  format: string,
  { host, table, words }: CommandHost,
  position: string,
): Promise<string> {
  const name = String(format).trim().toLowerCase();
  if (name === 'json') return table.save();
  if (table.now.info.hasSecrets && !table.now.outcome)
    throw new Error('Until its end, a match with secrets can be saved only as a record.');
  const { game } = host.table;
  if (game.gdl !== undefined)
    throw new Error('A match of a rulesheet can be saved only as its record.');
  const { options, log } = parseRecord(await host.save());
  const names = game.roles.map((role) => words.givenName(role) ?? '');
  const { holds } = (await formatsOf(game)).find((known) => known.name === name) ?? {};
  const match =
    holds === 'position'
      ? new Match(game, { ...options, names, position, dice: 'manual' })
      : await Match.replay(game, { ...options, names, dice: 'manual' }, log);
  return exportMatch(match, name);
}
