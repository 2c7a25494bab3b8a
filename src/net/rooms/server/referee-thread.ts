import { loadSource, type GameSource } from '../../../games/source.js';
import { serveThread, yieldToServer } from '../../../threads/thread.js';
import { RoomReferee } from './referee.js';

yieldToServer();
serveThread((source: GameSource) => {
  let referee: RoomReferee;
  return {
    async load() {
      referee = new RoomReferee(await loadSource(source), true);
    },
    call: (method: keyof RoomReferee, values: unknown[]) =>
      Reflect.apply(referee[method], referee, values),
  };
});
