import { expose } from 'comlink';
import { forwardWarnings } from '../match/warnings.js';
import { Endpoint } from './endpoint.js';

forwardWarnings((topic, message) => postMessage({ topic, message }));
expose(new Endpoint());
// Comlink's call to a worker that never started waits for ever, so the client waits for this.
postMessage('ready');
