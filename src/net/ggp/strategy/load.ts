import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { runInThisContext, Script } from 'node:vm';
import type { Player } from '../../../players/player.js';
import { textOf } from '../../../records/text.js';
import type { Clocks } from '../messages.js';
import { coursePlayer, runScript, type CourseScript } from './course-player.js';
import { fileNameOf, locate, locatingFaults } from './locate.js';

const MODULE_SYNTAX =
  /^\s*(export\s*[\w{*]|import\s*[{*'"]|import\s+\w)|[;}]\s*export\s|\bmodule\.exports\b|^\s*exports\./m;

/** The text of a plain script, as the course writes them; nothing for a module. */
export async function scriptAt(url: string): Promise<string | undefined> {
  if (!url.startsWith('file:') || url.endsWith('.mjs')) return undefined;
  const text = await textOf(await readFile(new URL(url)));
  return MODULE_SYNTAX.test(text) ? undefined : text;
}

/** A strategy file as a player. It runs the file's code, so it is for that file's own thread. */
export async function loadStrategy(url: string, clocks?: Partial<Clocks>): Promise<Player> {
  const name = fileNameOf(url);
  try {
    const text = await scriptAt(url);
    const given = text === undefined ? await importStrategy(url) : evaluate(text, url);
    return locatingFaults('think' in given ? given : coursePlayer(given, clocks), name);
  } catch (cause) {
    const isMissing = (cause as NodeJS.ErrnoException).code === 'ENOENT';
    const reason = isMissing ? 'there is no such file.' : locate(cause, name);
    const place = url.startsWith('file:') ? fileURLToPath(url) : url.slice(0, 60);
    throw new Error(`The strategy ${place} failed: ${reason}`, { cause });
  }
}

function evaluate(text: string, url: string): CourseScript {
  const filename = fileURLToPath(url);
  // Compiled by itself first, so that an unclosed brace is not blamed on the code around it.
  new Script(text, { filename });
  return runScript(text, (code) => runInThisContext(code, { filename }), createRequire(url));
}

/** Its default export is a `Player` or makes one; or it exports the functions of a script. */
async function importStrategy(url: string): Promise<Player | CourseScript> {
  const module = await import(url);
  const given = typeof module.default === 'function' ? await module.default() : module.default;
  if (typeof given?.think === 'function' && typeof given.getTurn === 'function') return given;
  const script = [module, given].find((exports) => typeof exports?.play === 'function');
  if (!script) throw new Error('its default export is not a player with think and getTurn.');
  Object.assign(globalThis, (await import('../../../games/gdl/starter-pack.js')).starterPack);
  return script;
}
