import { parentPort, workerData } from 'node:worker_threads';
import { startRoomServer } from '../../src/net/rooms/server/server.js';

const { port } = await startRoomServer({ port: 0, ...workerData });
parentPort!.postMessage(port);
