import { once } from 'node:events';
import { createServer } from 'node:http';
import { parentPort, workerData } from 'node:worker_threads';
import { startRoomServer } from '../../src/node.js';
import { openClub } from './club.js';

const { data } = workerData;
const site = createServer().listen(0, '127.0.0.1');
await once(site, 'listening');
await openClub(site, `${data}-club`);
const { port } = await startRoomServer({ server: site, data });
parentPort!.postMessage(port);
