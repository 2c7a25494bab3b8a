import { serveThread } from '../../../threads/thread.js';
import { loadStrategy } from './load.js';
import { Replica } from './replica.js';

serveThread((url: string) => new Replica((clocks) => loadStrategy(url, clocks)));
