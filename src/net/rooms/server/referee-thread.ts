import { loadSource, type GameSource } from '../../../games/source.js';
import { serveThread, yieldToServer } from '../../thread.js';
import { Referee } from './referee.js';

yieldToServer();
serveThread((source: GameSource) => {
  let referee: Referee;
  return {
    async load() {
      referee = new Referee(await loadSource(source), true);
    },
    call: (method: keyof Referee, values: unknown[]) =>
      Reflect.apply(referee[method], referee, values),
  };
});
