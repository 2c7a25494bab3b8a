import { parseRecord } from '../../match/record.js';
import { loadText, recordIn } from '../../records/load.js';
import type { BoardElement, FileContent } from '../contracts/attributes.js';
import type { LoadedMatch } from '../session/loaded-match.js';
import { loadRules, MatchHost, rulesOf } from '../session/match-host.js';
import { namedRules, openNew } from './named-rules.js';
import { readText } from './read-file.js';

/** It declares a role outside any comment, in KIF or in an infix dialect, and is no SGF. */
function isRulesheet(text: string): boolean {
  return /^[^;%\n[{"]{0,200}?(\(\s{0,9}role\s|\brole\s?\()/im.test(text) && !/\bGM\[\d/.test(text);
}

/** Opens a match, a position or a rulesheet, whichever the file holds. */
export async function openFile(
  element: BoardElement,
  file: FileContent,
  signal: AbortSignal,
): Promise<LoadedMatch> {
  const text = await readText(file);
  const record = recordIn(text);
  const saved = record ? parseRecord(record) : undefined;
  if (saved && 'gdl' in saved.game)
    return { host: await MatchHost.open(saved.game, saved.options, saved.log), origin: 'saved' };
  if (!record && isRulesheet(text)) return openNew(element, { gdl: text }, {});

  // Only the host's own attributes can bring in code; a file never does.
  const bringsCode = element.module || typeof element.game === 'object';
  const own = bringsCode ? await namedRules(element, signal) : undefined;
  const given = own && !('gdl' in own) ? await loadRules(own) : undefined;
  const { match, kind } = await loadText(text, { game: given });
  const rules = match.game === given ? own! : await rulesOf(match.game);
  if (kind === 'position')
    return {
      ...(await openNew(element, rules, { position: match.at(0).position })),
      origin: 'saved',
    };
  const isTranscript = kind === 'transcript';
  const host = new MatchHost(match, rules);
  return { host, origin: 'saved', waits: isTranscript, isRecord: isTranscript };
}
