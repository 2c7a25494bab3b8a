import { messageOf } from '../../match/errors.js';
import { parseRecord } from '../../match/parse-record.js';
import { VIEW_FORMAT } from '../../match/record.js';
import { nextTask } from '../../match/slices.js';
import { listContent, recordIn, type Loaded } from '../../records/load.js';
import { contentOf, tellingPart } from '../../records/text.js';
import { isStill, type BoardElement, type FileContent } from '../contracts/attributes.js';
import type { LoadedMatch } from '../session/loaded-match.js';
import { loadRules, MatchHost, rulesOf, type Rules } from '../session/match-host.js';
import { namedRules, openNew } from './named-rules.js';
import { readData } from './read-file.js';

/** So many damaged games at the head of a file are passed over. */
const MOST_PASSED_OVER = 20;

/** It declares a role outside any comment, in KIF or in an infix dialect, and is no SGF. */
function isRulesheet(text: string): boolean {
  return /^[^;%\n[{"]{0,200}?(\(\s{0,9}role\s|\brole\s?\()/im.test(text) && !/\bGM\[\d/.test(text);
}

/** What a visitor opens is there to be looked at. What a script opens goes on by itself. */
export async function openGiven(
  element: BoardElement,
  file: FileContent,
  signal: AbortSignal,
  byVisitor: boolean,
): Promise<LoadedMatch> {
  const loaded = await openFile(element, file, signal);
  const isPosition = !loaded.host.table.now.step;
  return {
    ...loaded,
    isRecord: loaded.isRecord || (isStill(element) && !isPosition),
    waits: loaded.waits || (byVisitor && isPosition && loaded.origin === 'saved'),
  };
}

/** Opens a match, a position or a rulesheet, whichever the file holds. */
export async function openFile(
  element: BoardElement,
  file: FileContent,
  signal: AbortSignal,
): Promise<LoadedMatch> {
  const content = await contentOf(await readData(file));
  const text = typeof content === 'string' ? content : '';
  const record = recordIn(text);
  await nextTask();
  if (record?.slice(0, 200).includes(`"${VIEW_FORMAT}"`))
    return (await import('./open-view.js')).openView(element, record, signal);
  const saved = record?.includes('"gdl"') ? parseRecord(record) : undefined;
  if (saved && 'gdl' in saved.game)
    return { host: await MatchHost.open(saved.game, saved.options, saved.log), origin: 'saved' };
  if (!record && isRulesheet(tellingPart(text))) return openNew(element, { gdl: text }, {});

  // Only the host's own attributes can bring in code; a file never does.
  const bringsCode = element.module || typeof element.game === 'object';
  const own = bringsCode ? await namedRules(element, signal) : undefined;
  const given = own && !('gdl' in own) ? await loadRules(own) : undefined;
  const listed = await listContent(content, { game: given, dice: 'manual' });
  const collection = { titles: listed.map(({ title }) => title), open };

  async function open(index: number, notices?: string[]): Promise<LoadedMatch> {
    // Listing, playing through and drawing get a task each.
    await nextTask();
    const found = await listed[index].open(notices);
    await nextTask();
    const rules = found.match.game === given ? own! : await rulesOf(found.match.game);
    const loaded = await hosted(element, found, rules);
    return listed.length > 1 ? { ...loaded, collection: { ...collection, index } } : loaded;
  }

  const faults: unknown[] = [];
  for (const index of listed.slice(0, MOST_PASSED_OVER).keys()) {
    try {
      return await open(
        index,
        faults.map((fault, at) => `Game ${at + 1} does not open. ${messageOf(fault)}`),
      );
    } catch (error) {
      faults.push(error);
    }
  }
  throw faults[0];
}

async function hosted(
  element: BoardElement,
  { match, kind }: Loaded,
  rules: Rules,
): Promise<LoadedMatch> {
  if (kind === 'position') {
    const { names, ...told } = match.options;
    const own = { ...told, seed: element.seed || undefined, position: match.at(0).position };
    const named = Object.keys(names ?? {}).length > 0 ? { ...own, names } : own;
    return { ...(await openNew(element, rules, named)), origin: 'saved' };
  }
  const isTranscript = kind === 'transcript';
  return {
    host: new MatchHost(match, rules),
    origin: 'saved',
    waits: isTranscript,
    isRecord: isTranscript,
  };
}
