import { messageOf } from '../../../match/errors.js';
import type { Player } from '../../../players/player.js';

export const fileNameOf = (url: string) =>
  url.startsWith('file:') ? decodeURIComponent(url.slice(url.lastIndexOf('/') + 1)) : 'the module';

export const outOfMemory = (megabytes: number) =>
  `it ran out of memory, at the limit of ${megabytes} MB.`;

/** The error's message, with the line of the strategy's file through which it came. */
export function locate(error: unknown, fileName: string): string {
  const isNamed = error instanceof Error && error.name !== 'Error';
  const message = isNamed ? `${error.name}: ${error.message}` : messageOf(error);
  const stack = String((error as Error | undefined)?.stack ?? '');
  const names = [fileName, encodeURI(fileName)].map((name) => name.replace(/\W/g, '\\$&'));
  const [, line] = new RegExp(`(?:^|[\\s(/\\\\@])(?:${names.join('|')}):(\\d+)`).exec(stack) ?? [];
  return line ? `${message} (${fileName}:${line})` : message;
}

/** The same player, whose exceptions say where they came from. */
export function locatingFaults(player: Player, fileName: string): Player {
  const located =
    <Parts extends unknown[], Answer>(call: (...parts: Parts) => Answer) =>
    async (...parts: Parts): Promise<Awaited<Answer>> => {
      try {
        return await call(...parts);
      } catch (cause) {
        throw new Error(locate(cause, fileName), { cause });
      }
    };
  return {
    start: located((view) => player.start?.(view)),
    think: located((view) => player.think(view)),
    getTurn: located((view) => player.getTurn(view)),
    stop: located((view) => player.stop?.(view)),
    abort: located(() => player.abort?.()),
  };
}
