// The baseline: a bare `ws` server that sends back what it gets.
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

const server: WebSocketServer = new WebSocketServer(
  { host: '127.0.0.1', port: 0, backlog: 4096 },
  () => console.log(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
server.on('connection', (socket) => socket.on('message', (data) => socket.send(data)));
