import { expose } from 'comlink';
import { coursePlayer, runScript } from '../../src/net/ggp/strategy/course-player.js';
import { locate, locatingFaults } from '../../src/net/ggp/strategy/locate.js';
import { Replica } from '../../src/net/ggp/strategy/replica.js';

const FILE = 'script.js';

/** The first message is the script's text. */
function begin({ data: text }: MessageEvent<string>): void {
  const replica = new Replica(async (clocks) => {
    try {
      const script = runScript(text, (code) => globalThis.eval(`${code}\n//# sourceURL=${FILE}`));
      return locatingFaults(coursePlayer(script, clocks), FILE);
    } catch (cause) {
      throw new Error(locate(cause, FILE), { cause });
    }
  });
  expose(replica);
}

addEventListener('message', begin, { once: true });
