import { builtInPlayer } from '../../players/built-in.js';
import { serveThread } from '../thread.js';
import { Seat } from './seat.js';
import { importPlayer, pondering } from './strategies.js';

export type Strategy = { word: string } | { module: string };

serveThread(
  (strategy: Strategy) =>
    new Seat(() => {
      if ('module' in strategy) return importPlayer(strategy.module);
      const player = builtInPlayer(strategy.word);
      return /^computer/i.test(strategy.word) ? pondering(player) : player;
    }),
);
