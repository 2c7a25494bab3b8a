import { GAME_IDS, loadGame } from '../games/registry.js';
import type { Game } from '../match/game.js';
import { Slices } from '../match/slices.js';
import type { Format, Listing, Transcript } from './format.js';
import { tellingPart } from './text.js';

export type WrittenFormat = Required<
  Pick<Format, 'name' | 'label' | 'extension' | 'holds' | 'write'>
>;

/** The formats in which a match of this game can be written. */
export async function formatsOf(game: Game): Promise<WrittenFormat[]> {
  const formats = (await game.formats?.()) ?? [];
  return formats.flatMap((format) => {
    if (!('write' in format)) return [];
    const { name, label = name.toUpperCase(), extension = name, holds = 'match' } = format;
    return { name, label, extension, holds, write: format.write!.bind(format) };
  });
}

/**
 * Has a file read by the format that recognises it. The given game is asked first, and a built-in
 * one is loaded only when its turn comes.
 */
export async function readFile(
  content: string | Uint8Array,
  given?: Game,
): Promise<[Game, Transcript | Listing[]] | undefined> {
  const doubtful: [Game, Format][] = [];
  const slices = new Slices();
  for (const source of given ? [given, ...GAME_IDS] : GAME_IDS) {
    const game = await loadGame(source);
    for (const format of (await game.formats?.()) ?? []) {
      if (slices.due) await slices.rest();
      if ('binary' in format) {
        if (typeof content !== 'string' && format.recognises(content))
          return [game, await format.read(content, game)];
      } else if (typeof content === 'string' && format.recognises(tellingPart(content))) {
        if (!format.doubt || game === given) return [game, await format.read(content, game)];
        doubtful.push([game, format]);
      }
    }
  }
  const [likeliest] = doubtful.sort(([, a], [, b]) => a.doubt! - b.doubt!);
  if (!likeliest) return undefined;
  const [game, format] = likeliest;
  return [game, await format.read(content as string, game)];
}
