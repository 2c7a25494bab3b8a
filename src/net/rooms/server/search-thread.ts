import { loadGame } from '../../../games/table.js';
import type { Question } from '../../../match/analyst.js';
import { analystFor } from '../../../search/analyst.js';
import { serveThread, yieldToServer } from '../../thread.js';

const searches = {
  async ask(id: string, method: 'choose' | 'analyse', question: Question<unknown>) {
    return (await analystFor(await loadGame(id)))[method]?.(question);
  },
};

export type Searches = typeof searches;

yieldToServer();
serveThread(() => searches);
