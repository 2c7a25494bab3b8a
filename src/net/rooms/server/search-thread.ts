import { loadGame } from '../../../games/registry.js';
import type { Question } from '../../../search/analyst.js';
import { analystFor } from '../../../search/analyst-for.js';
import { serveThread, yieldToServer } from '../../thread.js';

const searches = {
  async ask(id: string, method: 'choose' | 'analyse', question: Question<unknown>) {
    return (await analystFor(await loadGame(id)))[method]?.(question);
  },
};

export type Searches = typeof searches;

yieldToServer();
serveThread(() => searches);
