import { expose } from 'comlink';
import { Endpoint } from './endpoint.js';

expose(new Endpoint());
// Comlink's call to a worker that never started waits for ever, so the client waits for this.
postMessage('ready');
